import { describe, expect, it } from "vitest";
import { cardText, speakerOf } from "../../../src/foundry/applications/cards/public.ts";
import { character, ego, PISTOL, shotAtEgo, tableOf } from "../play/table.js";
import { useWords, viewAt, viewerAt, wordsOf } from "./reading.js";

useWords();

const HIDES = {
  token: (table) => (table.actor("Thug").hidden = true),
  row: (table) => (table.encounter.combatants("Thug")[0].hidden = true),
};
const names = (view) => view.rows.map(({ name }) => name);

async function duel() {
  const table = await tableOf([
    ego("Vera", { side: "players", weapons: [PISTOL] }),
    ego("Thug", { weapons: [PISTOL] }),
  ]);
  table.actor("Thug").showsName = false;
  await table.turn("start");
  return table;
}

describe.each(Object.entries(HIDES))("hiding a fighter's %s", (_, hide) => {
  it("takes its row off an earlier card", async () => {
    const table = await duel();
    const card = await table.harm(["Vera", "Thug"], 3);
    expect(names(viewAt(table, card, "Player 1"))).toEqual(["Vera", "Foe 1"]);
    hide(table);
    expect(names(viewAt(table, card, "Player 1"))).toEqual(["Vera"]);
  });

  it("takes its name out of a refusal", async () => {
    const table = await duel();
    table.actor("Thug").showsName = true;
    hide(table);
    await expect(table.attack("Thug", "Vera", { as: "Player 1" })).rejects.toThrow(/^Someone is not your fighter/);
  });

  it("leaves its attack with no speaker", async () => {
    const table = await duel();
    hide(table);
    expect(speakerOf(table.world, table.card(await table.attack("Thug", "Vera", { rolls: shotAtEgo(7) })))).toBeNull();
  });
});

it("a player's hidden fighter is hidden from the other players only", async () => {
  const table = await duel();
  table.actor("Vera").hidden = true;
  const card = await table.harm(["Vera", "Thug"], 3);
  expect(["Player 1", "Player 2"].map((user) => names(viewAt(table, card, user)))).toEqual([
    ["Vera", "Foe 1"],
    ["Foe 1"],
  ]);
});

it("the GM sees the number that players know a fighter by", async () => {
  const table = await duel();
  expect(viewAt(table, await table.harm("Thug", 3)).rows[0]).toMatchObject({ name: "Thug", playersName: "Foe 1" });
});

describe("world time", () => {
  async function bleeding(...bleeders) {
    const wounds = [{ kind: "heart", location: "chest", damage: 5 }];
    const cast = [character("Kit", { side: "players" }), character("Near"), character("Far")];
    const fighters = cast.map((each) => (bleeders.includes(each.name) ? { ...each, hp: 60, state: { wounds } } : each));
    const table = await tableOf(fighters, { encounter: false, seed: 1 });
    for (const name of ["Kit", "Far"]) table.actor(name).onScene = false;
    return table;
  }

  it("tells a player only of fighters that they own or can see", async () => {
    const table = await bleeding("Kit", "Near", "Far");
    const card = await table.advanceWorldTime(15);
    expect(["Gamemaster", "Player 1", "Player 2"].map((user) => names(viewAt(table, card, user)))).toEqual([
      ["Kit", "Near", "Far"],
      ["Kit", "Near"],
      ["Near"],
    ]);
  });

  it.each([
    ["leaves", [true, false]],
    ["comes onto", [false, true]],
  ])("tells a player only what they saw of a fighter who %s the scene", async (_, seen) => {
    const table = await bleeding("Far");
    for (const onScene of seen) {
      table.actor("Far").onScene = onScene;
      await table.advanceWorldTime(15);
    }
    expect(table.world.cardIds().map((card) => viewAt(table, card, "Player 1") !== null)).toEqual(seen);
  });

  it("shows a player no card when all its news is of others", async () => {
    const table = await bleeding("Far");
    expect(viewAt(table, await table.advanceWorldTime(15), "Player 1")).toBeNull();
  });

  it("reads the same to a player after Pass time, whether or not someone bleeds out of sight", async () => {
    const passed = async (table) =>
      viewAt(table, await table.passTime(15, { encounter: null, force: true }), "Player 1");
    expect(await passed(await bleeding("Far"))).toEqual(await passed(await bleeding()));
  });
});

describe("beyond the card", () => {
  it("the speaker is the attacker as players know it, with its weapon and targets", async () => {
    const table = await duel();
    const card = table.card(await table.attack("Thug", "Vera", { rolls: shotAtEgo(7) }));
    expect(speakerOf(table.world, card)).toEqual({ key: "Thug", alias: "Foe 1", item: "Pistol", targets: ["Vera"] });
  });

  it("a GM's export tells a private attack's result, in players' names", async () => {
    const table = await duel();
    const card = table.card(await table.attack("Thug", "Vera", { mode: "gm", rolls: shotAtEgo(7) }));
    expect(cardText(viewerAt(table, "Gamemaster"), card).split("\n").slice(0, 3)).toEqual([
      "Foe 1 attacks, Pistol",
      "Vera: Hit, 7 damage",
      "  −7 Guts (40 → 33)",
    ]);
    expect(wordsOf(cardText(viewerAt(table, "Player 2"), card))).toBe("A private roll");
  });
});
