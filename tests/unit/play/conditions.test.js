import { describe, expect, it } from "vitest";
import { fightFrom } from "../../../src/files/read-fight.ts";
import { stateAfter } from "../../../src/files/run-step.ts";
import { character, ego, persona, PISTOL, shotAtEgo, tableOf } from "./table.js";

const YEAR = 365 * 86_400;
const DART = { ...PISTOL, name: "Dart", effects: [{ save: "body", condition: "burning" }] };

const cast = () => [
  ego("Kit", { side: "players", weapons: [PISTOL, DART] }),
  ego("Thug", { weapons: [PISTOL] }),
  ego("Boss"),
];
const give = (table, name, condition, seconds = null, how) =>
  table.gmAction(name, { name: "give", condition, seconds }, how);
const clear = (table, name, condition, how) => table.gmAction(name, { name: "clear", condition }, how);
const given = (table, name) => table.actor(name).system.given;
const names = (table, name) => given(table, name).map((each) => each.name);
const events = (table, card) => table.card(card).parts.flatMap((part) => part.events);

describe("giving and clearing", () => {
  it("tells of a condition once, and undo takes it back", async () => {
    const table = await tableOf(cast());
    const card = await give(table, "Thug", "stunned", 6);
    expect(events(table, card)).toEqual([{ type: "given", name: "stunned", label: "", seconds: 6 }]);
    await table.undo(card);
    expect(names(table, "Thug")).toEqual([]);
  });

  it("lets a player do so to their own fighter alone", async () => {
    const table = await tableOf(cast());
    await give(table, "Kit", "prone", null, { as: "Player 1" });
    expect(names(table, "Kit")).toEqual(["prone"]);
    await expect(give(table, "Thug", "prone", null, { as: "Player 1" })).rejects.toMatchObject({
      problem: { key: "notYours" },
    });
  });

  it.each([
    ["Out", /rules work out "Out"/],
    ["sleepy", /no condition called "sleepy"/],
    ["constructor", /no condition called "constructor"/],
  ])("refuses %s by name", async (condition, message) => {
    await expect(give(await tableOf(cast()), "Kit", condition)).rejects.toThrow(message);
  });

  it("clears a condition whose item has been deleted", async () => {
    const table = await tableOf(cast());
    table.world.conditions.set("Dazed", {});
    await give(table, "Kit", "Dazed");
    table.world.conditions.clear();
    await clear(table, "Kit", "Dazed");
    expect(names(table, "Kit")).toEqual([]);
  });

  it("exports steps, with the world's own row", async () => {
    const table = await tableOf(cast());
    table.world.conditions.set("Dazed", { defence: -100 });
    await give(table, "Kit", "Dazed", 4);
    await give(table, "Thug", "prone");
    await clear(table, "Thug", "prone");
    const file = table.export();
    expect(file.conditions).toEqual([{ name: "Dazed", defence: -100 }]);
    expect(file.steps).toEqual([
      { give: "Kit", condition: "Dazed", seconds: 4 },
      { give: "Thug", condition: "prone" },
      { clear: "Thug", condition: "prone" },
    ]);
    expect(stateAfter(fightFrom(file)).fighters.get("Kit").given).toMatchObject([{ name: "Dazed", defence: -100 }]);
  });
});

describe("an edit of a condition", () => {
  it("changes no redo", async () => {
    const table = await tableOf(cast());
    table.world.conditions.set("Dazed", { defence: -100 });
    const card = await give(table, "Kit", "Dazed");
    await table.undo(card);
    table.world.conditions.set("Dazed", { defence: -500 });
    await table.harm("Kit", 1);
    await table.redo(card);
    expect(given(table, "Kit")).toMatchObject([{ defence: -100 }]);
  });

  it("changes no overrule, even of a save that had avoided it", async () => {
    const table = await tableOf(cast());
    const card = await table.attack("Kit", "Thug", { weapon: "Dart", rolls: { ...shotAtEgo(1), save: 1 } });
    expect(names(table, "Thug")).toEqual([]);
    table.world.conditions.set("burning", { harm: "9d6" });
    const roll = table.card(card).parts[0].rolls.findIndex(([purpose]) => purpose === "save");
    await table.overrule(card, { kind: "die", roll, face: 100 });
    expect(given(table, "Thug")).toMatchObject([{ name: "burning", harm: "1d6" }]);
  });
});

it("an overruled strike stands though its attacker has since been stunned", async () => {
  const table = await tableOf(cast());
  const card = await table.attack("Kit", "Thug", { rolls: shotAtEgo(5) });
  await give(table, "Kit", "stunned");
  await table.overrule(card, { kind: "die", roll: 0, face: 11 }, { force: true });
  expect(table.card(card).parts[0].blow.outcome).toBe("hit");
  expect(given(table, "Kit")).toMatchObject([{ cannot: ["act", "defend", "move"] }]);
});

describe("the clock", () => {
  it("takes a condition's harm at each tick, and then ends it", async () => {
    const table = await tableOf([persona("Okra", { hps: 30 })], { encounter: false });
    await give(table, "Okra", "burning", 4);
    await table.advanceWorldTime(10, { condition: [3, 5] });
    expect(table.actor("Okra").system.hps.value).toBe(22);
    expect(names(table, "Okra")).toEqual([]);
  });

  it.each(["0", "1d4-4"])("passes a year for one who takes %s harm for ever", async (harm) => {
    const table = await tableOf([character("Marsh")], { encounter: false, seed: 1 });
    table.world.conditions.set("Itch", { harm });
    await give(table, "Marsh", "Itch");
    await give(table, "Marsh", "stunned", 30 * 86_400);
    await table.advanceWorldTime(YEAR);
    expect(given(table, "Marsh")).toMatchObject([{ name: "Itch", harm }]);
  });
});

describe("standing up", () => {
  async function prone() {
    const table = await tableOf(cast());
    await table.turn("start");
    await give(table, "Kit", "prone");
    return table;
  }
  const stand = (table) => table.gmAction("Kit", { name: "stand" }, { as: "Player 1" });
  const shoot = (table) => table.attack("Kit", "Thug", { as: "Player 1" });

  it("takes the action where the map is not in use, and again after a redo", async () => {
    const table = await prone();
    const card = await stand(table);
    expect(names(table, "Kit")).toEqual([]);
    await expect(shoot(table)).rejects.toMatchObject({ problem: { key: "alreadyActedPlayer" } });
    await table.undo(card);
    expect(table.encounter.system.spent.Kit ?? []).toEqual([]);
    await table.redo(card);
    await expect(shoot(table)).rejects.toMatchObject({ problem: { key: "alreadyActedPlayer" } });
  });

  it("is refused to one who cannot move", async () => {
    const table = await prone();
    await give(table, "Kit", "held");
    await expect(stand(table)).rejects.toThrow("A condition keeps Kit from standing up.");
  });
});

describe("a hold", () => {
  async function holding() {
    const table = await tableOf(cast(), { seed: 1 });
    await give(table, "Thug", "held");
    given(table, "Thug")[0].holder = "Kit";
    await table.review();
    return table;
  }

  it("can be let go by the holder's player", async () => {
    const table = await holding();
    await clear(table, "Thug", "held", { as: "Player 1" });
    expect(names(table, "Thug")).toEqual([]);
  });

  it("outlasts an attack on the one held", async () => {
    const table = await holding();
    await table.attack("Kit", "Thug", { rolls: { strike: 99 } });
    expect(names(table, "Thug")).toEqual(["held"]);
  });

  it("ends with an attack on someone else, and is undone and redone with it", async () => {
    const table = await holding();
    const card = await table.attack("Kit", "Boss", { rolls: { strike: 99 } });
    expect(names(table, "Thug")).toEqual([]);
    expect(table.export().steps.at(-1)).toEqual({ clear: "Thug", condition: "held" });
    await table.undo(card);
    expect(given(table, "Thug")).toMatchObject([{ holder: "Kit" }]);
    await table.redo(card);
    expect(names(table, "Thug")).toEqual([]);
  });

  it("ends when its holder goes down, unless that is overruled", async () => {
    const table = await holding();
    table.actor("Kit").system.guts.value = 10;
    await table.review();
    table.actor("Boss").give({ name: "Gun", type: "weapon", system: { kind: "powered", damage: "1d20" } });
    const shot = await table.attack("Boss", "Kit", { weapon: "Gun", rolls: shotAtEgo(12) });
    expect(names(table, "Thug")).toEqual([]);
    await table.overrule(shot, { kind: "factor", factor: 0.5 });
    expect(names(table, "Thug")).toEqual(["held"]);
  });

  it("ends when the clock fells its holder", async () => {
    const table = await holding();
    await table.turn("start");
    table.world.conditions.set("Doom", { harm: "1000" });
    await give(table, "Kit", "Doom");
    const card = await table.passTime(2, { force: true });
    expect(names(table, "Thug")).toEqual([]);
    await table.undo(card);
    expect(names(table, "Thug")).toEqual(["held"]);
  });
});
