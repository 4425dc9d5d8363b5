import { describe, expect, it } from "vitest";
import { builtInRow } from "../../../src/engine/condition-rows.ts";
import { giveCondition } from "../../../src/engine/given.ts";
import { character, ego, persona, PISTOL, shotAtEgo, shotInHeart, tableOf } from "../play/table.js";
import { notesOf, stepOf, useWords, viewAt } from "./reading.js";

useWords();

const PLAYERS = { side: "players", weapons: [PISTOL] };
const firstRow = (...reading) => viewAt(...reading).rows[0];

/** Vera uses a piece of gear with this `use` on herself, and this gives the row of its effect. */
async function used(table, use, rolls) {
  table.actor("Vera").give({ name: "Flask", type: "gear", system: { slot: "equipped", use } });
  return viewAt(table, await table.use("Vera", "Flask", "Vera", { rolls })).rows.at(-1);
}

describe("a term that a player may not see", () => {
  it("is marked in a save that it decided", async () => {
    const table = await tableOf([ego("Vera", PLAYERS), character("Brute", { hp: 60, sdc: 0, me: 30 })]);
    const card = await table.attack("Vera", "Brute", { rolls: shotInHeart(13, 8) });
    expect(stepOf(firstRow(table, card, "Player 1"), "Pain")).toBe(
      "8 with a hidden modifier, needing 13 or more: succeeds",
    );
  });

  it("is marked where it is the number to beat", async () => {
    const table = await tableOf([ego("Vera", PLAYERS), ego("Thug", { weapons: [PISTOL] })]);
    const card = await table.attack("Thug", "Vera", { rolls: { strike: 99 } });
    expect(stepOf(firstRow(table, card, "Player 1"), "Strike")).toBe("99, against a hidden number: fails");
  });
});

describe("healing", () => {
  const FLASK = { effect: "heal", amount: "1d6" };

  it("is headed by what the pool gained", async () => {
    const table = await tableOf([ego("Vera", PLAYERS)]);
    await table.harm("Vera", 2);
    expect((await used(table, FLASK, { damage: 6 })).headline).toMatchObject({ text: "Healed", amount: "2 healing" });
  });

  it("does not say Healed of a pool that was full", async () => {
    const row = await used(await tableOf([ego("Vera", PLAYERS)]), FLASK, { damage: 6 });
    expect([row.headline, ...notesOf(row)]).toEqual([null, "No change to Guts"]);
  });

  it("by rest leaves out a pool that was full", async () => {
    const table = await tableOf([ego("Vera", PLAYERS)], { encounter: false });
    await table.harm("Vera", 2);
    const card = await table.gmAction("Vera", { name: "rest", days: 1 });
    expect(notesOf(firstRow(table, card))).toEqual(["+2 Guts from rest"]);
  });
});

describe("a timed modifier", () => {
  const boost = (key) => ({ seconds: 30, modifiers: [{ key, amount: 20 }] });

  it("says how long it lasts", async () => {
    const row = await used(await tableOf([ego("Vera", PLAYERS)]), boost("Meat"));
    expect(notesOf(row)).toEqual(["+20 Meat for 30 seconds"]);
  });

  it.each(["Meat", "Armour"])("says that it has no effect on a persona, who has no %s", async (key) => {
    const row = await used(await tableOf([persona("Vera", PLAYERS)]), boost(key));
    expect(notesOf(row).map((text) => text.toLowerCase())).toEqual([
      `+20 ${key.toLowerCase()} has no effect on this fighter`,
    ]);
  });

  it("has a subject as it wears off, though it has no name", async () => {
    const table = await tableOf([ego("Vera", PLAYERS)], { encounter: false });
    table.actor("Vera").system.modifiers.push({ id: "m", source: "", key: "meat", amount: 5, seconds: 10 });
    const card = await table.passTime(20, { encounter: null });
    expect(notesOf(firstRow(table, card))).toEqual(["A modifier wears off."]);
  });
});

describe("a card", () => {
  it("that says blood loss stops has also ended a Bleeding that the GM set", async () => {
    const table = await tableOf([character("Kit")]);
    await table.gmAction("Kit", { name: "condition", condition: "bleeding", active: true });
    const row = firstRow(table, await table.gmAction("Kit", { name: "treat" }));
    expect([...notesOf(row), row.chips[0].name]).toEqual(["Treated: any blood loss stops.", "No longer bleeding"]);
  });

  it("lists every point that a wait of two melees recovered", async () => {
    const table = await tableOf([character("Kit", { level: 2 })], { encounter: false });
    table.actor("Kit").system.body.pain.ps = 6;
    const card = await table.passTime(30, { encounter: null });
    expect(notesOf(firstRow(table, card))).toEqual(["Pain eases: +4 PS."]);
  });

  it.each([{ name: "treat" }, { name: "rest" }, { name: "heal", pool: "life", amount: 5 }])(
    "says that $name has no effect on the dead",
    async (tool) => {
      const table = await tableOf([ego("Thug")]);
      await table.harm("Thug", 500);
      expect(notesOf(firstRow(table, await table.gmAction("Thug", tool)))).toEqual(["No effect."]);
    },
  );

  it.each([
    ["an arm", { location: 33 }, ["Left arm disabled."]],
    ["the chest", { location: 20 }, []],
  ])("says of %s that it is disabled only if it is a limb", async (_, where, said) => {
    const table = await tableOf([ego("Vera", PLAYERS), character("Kit", { hp: 40, sdc: 0 })], { seed: 1 });
    const card = await table.attack("Vera", "Kit", {
      rolls: { strike: 12, defence: 1, damage: 20, deep: 1, ...where },
    });
    expect(table.card(card).parts[0].events.map(({ type }) => type)).toContain("disabled");
    expect(notesOf(firstRow(table, card)).filter((text) => text.endsWith("disabled."))).toEqual(said);
  });
});

describe("no card is empty", () => {
  const duel = (settings) => tableOf([ego("Vera", PLAYERS), ego("Thug")], { settings });

  it("a blind attack tells its player what they did, and that the GM has the result", async () => {
    const table = await duel();
    const card = await table.attack("Vera", "Thug", { as: "Player 1", mode: "blind", rolls: shotAtEgo(7) });
    expect(viewAt(table, card, "Player 1")).toMatchObject({
      title: { text: "Vera attacks", details: ["Pistol"] },
      message: "Only the GM sees the result.",
      rows: [],
    });
  });

  it("a player who attacks a token whose row is hidden gets the dice and the result", async () => {
    const table = await duel();
    table.encounter.combatants("Thug")[0].hidden = true;
    const card = await table.attack("Vera", "Thug", { as: "Player 1", rolls: shotAtEgo(7) });
    const { name, headline, dice } = firstRow(table, card, "Player 1");
    expect([name, headline.amount, dice.length]).toEqual(["Someone", "7 damage", 3]);
  });

  it("the GM sees the result of a Self-only attack that the GM must confirm", async () => {
    const table = await duel({ automation: "confirm" });
    const card = await table.attack("Vera", "Thug", { as: "Player 1", mode: "self", rolls: shotAtEgo(7) });
    expect(firstRow(table, card)).toMatchObject({
      headline: { amount: "7 damage" },
      prompt: { text: "Apply this result?" },
    });
  });
});

it("a card of the clock tells only of the pools that rest changed", async () => {
  const table = await tableOf([ego("Vera", PLAYERS), character("Brute"), ego("Unhurt")], { encounter: false });
  await table.harm(["Vera", "Brute"], 9);
  const card = await table.passTime(365 * 86_400, { resting: true, encounter: null });
  expect(viewAt(table, card).rows.map(notesOf)).toEqual([["+9 Guts from rest"], ["+9 HP from rest"]]);
});

it.each([2, 12])("a card that grows by %i melees on each side of an edit counts only its own loss", async (melees) => {
  const fighters = [ego("Vera", PLAYERS), character("Kit", { hp: 900, sdc: 0 })];
  const table = await tableOf(fighters, { encounter: false, seed: 1 });
  await table.attack("Vera", "Kit", { rolls: shotInHeart(5) });
  const bleed = async () => {
    const before = table.fighter("Kit").hp;
    for (let melee = 0; melee < melees; melee += 1) await table.advanceWorldTime(15);
    return before - table.fighter("Kit").hp;
  };
  const first = await bleed();
  table.actor("Kit").system.hp.value += 3;
  const lost = first + (await bleed());
  const { notes } = firstRow(table, table.world.cardIds().at(-1));
  expect(notes.filter(({ lead }) => lead?.endsWith(" HP"))).toMatchObject([{ lead: `−${lost} HP`, aside: "" }]);
});

describe("an attack that is undone", () => {
  const asking = (target) =>
    tableOf([target("Vera", { side: "players" }), ego("Thug", { weapons: [PISTOL] })], {
      settings: { automation: "ask" },
    });

  it.each([
    ["an ego", ego],
    ["a character", character],
  ])("before %s has answered it still reads as on target", async (_, target) => {
    const table = await asking(target);
    const card = await table.attack("Thug", "Vera", { rolls: { strike: 12 } });
    const { headline } = firstRow(table, card);
    await table.undo(card);
    expect(firstRow(table, card).headline).toEqual(headline);
    expect(headline).toMatchObject({ text: "On target", landed: false });
  });

  it("after it hit still reads as a hit", async () => {
    const table = await tableOf([ego("Vera"), ego("Thug", { weapons: [PISTOL] })]);
    const card = await table.attack("Thug", "Vera", { rolls: shotAtEgo(7) });
    await table.undo(card);
    expect(firstRow(table, card).headline).toMatchObject({ text: "Hit", points: 7 });
  });
});

describe("the card that clears a hold", () => {
  const CLEAR = { name: "clear", condition: "held" };
  const titles = (table, card) => ["Gamemaster", "Player 1"].map((user) => viewAt(table, card, user).title.text);

  /** The players do not know the thug's name. */
  async function holding(holder, held) {
    const table = await tableOf([ego("Vera", PLAYERS), ego("Thug")], { seed: 1 });
    table.actor("Thug").showsName = false;
    await table.turn("start");
    await table.run((draft) => giveCondition(draft.fighter(held), builtInRow("held"), null, {}, holder));
    return table;
  }

  it.each([
    ["Vera", "Thug", "Vera lets go of Foe 1"],
    ["Thug", "Vera", "Foe 1 lets go of Vera"],
  ])("says that %s lets go of %s, in the names that each reader knows", async (holder, held, toPlayers) => {
    const table = await holding(holder, held);
    const card = await table.gmAction(held, { ...CLEAR, letGo: true });
    expect(titles(table, card)).toEqual([`${holder} lets go of ${held}`, toPlayers]);
  });

  it("does not name a hidden holder to players", async () => {
    const table = await holding("Thug", "Vera");
    table.actor("Thug").hidden = true;
    const card = await table.gmAction("Vera", { ...CLEAR, letGo: true });
    expect(titles(table, card)).toEqual(["Thug lets go of Vera", "Someone lets go of Vera"]);
  });

  it("says only that the hold is over, if its holder did not choose that", async () => {
    const table = await holding("Thug", "Vera");
    const card = await table.gmAction("Vera", CLEAR);
    expect(titles(table, card)).toEqual(["Thug no longer holds Vera", "Foe 1 no longer holds Vera"]);
  });

  it("names nobody if the condition had no holder", async () => {
    const table = await holding(undefined, "Vera");
    expect(titles(table, await table.gmAction("Vera", CLEAR))).toEqual(["Condition cleared", "Condition cleared"]);
  });
});
