import { describe, expect, test } from "vitest";
import { readLink } from "../../../src/play/links.ts";
import { openRollsOf, plainOpenRoll } from "../../../src/play/plain-rolls.ts";
import { character, ego, persona, tableOf } from "./table.js";

const save = (keys) => ({
  name: "save",
  kind: "body",
  intensity: 22,
  harm: null,
  condition: "",
  seconds: null,
  ...keys,
});
const TRAP = save({ harm: "2d6", condition: "stunned", seconds: 6 });
const CONTEST = { name: "contest", kind: "strength", resisted: "agility" };
const ASK = { settings: { automation: "ask" } };
const pair = (how) =>
  tableOf([ego("Ash", { side: "players", meat: 50, guts: 30 }), ego("Bo", { meat: 50, brawl: 50, guts: 30 })], how);
const state = (table, name) => {
  const { guts, given } = table.actor(name).fighter();
  return [guts.value, given.map((each) => [each.name, each.seconds])];
};
const UNHURT = [30, []];
const CAUGHT = [23, [["stunned", 6]]];

describe("a save that is asked for", () => {
  test("harms and stuns only those who fail, and can be undone and redone", async () => {
    const table = await pair();
    const card = await table.gmAction(["Ash", "Bo"], TRAP, { rolls: { save: [50, 51], effect: [3, 4] } });
    expect([state(table, "Ash"), state(table, "Bo")]).toEqual([UNHURT, CAUGHT]);
    await table.undo(card);
    expect(state(table, "Bo")).toEqual(UNHURT);
    await table.redo(card);
    expect(state(table, "Bo")).toEqual(CAUGHT);
  });

  test("waits for a player's own roll while the others go ahead", async () => {
    const table = await pair(ASK);
    const card = await table.gmAction(["Ash", "Bo"], TRAP, { rolls: { save: 99, effect: [3, 4] } });
    expect([table.card(card).status, state(table, "Bo")]).toEqual(["open", CAUGHT]);
    const answer = { kind: "answer", card, part: 0, reply: { kind: "roll" }, rolls: [["save", 100, 99]] };
    await table.request(answer, { as: "Player 1", rolls: { effect: [6, 1] } });
    expect([table.card(card).status, state(table, "Ash")]).toEqual(["done", CAUGHT]);
  });

  test("is rolled at once when a player calls for it, and only for their own fighters", async () => {
    const table = await pair(ASK);
    const card = await table.gmAction(["Ash"], TRAP, { as: "Player 1", rolls: { save: 1 } });
    expect(table.card(card).status).toBe("done");
    await expect(table.gmAction(["Bo"], TRAP, { as: "Player 1" })).rejects.toMatchObject({
      problem: { key: "notYours" },
    });
  });

  test("loses its consequences when its die is overruled", async () => {
    const table = await pair();
    const card = await table.gmAction(["Bo"], TRAP, { rolls: { save: 99, effect: [3, 4] } });
    await table.overrule(card, { kind: "die", roll: 0, face: 1 });
    expect(state(table, "Bo")).toEqual(UNHURT);
  });

  test.each([
    [{ harm: "2d" }, /a failed save, "2d", cannot be read/],
    [{ condition: "smitten" }, /no condition called "smitten"/],
  ])("is refused with %j before anyone rolls", async (keys, message) => {
    await expect((await pair()).gmAction(["Bo"], save(keys))).rejects.toThrow(message);
  });

  test("is exported as steps that need no catching up", async () => {
    const table = await tableOf([character("Cy", { hp: 20, sdc: 5 })]);
    await table.gmAction(["Cy"], TRAP, { rolls: { save: 1, effect: [3, 4] } });
    expect(table.export().steps).toMatchObject([
      { save: "Cy", kind: "body", intensity: 22 },
      { harm: "Cy", pool: "sdc", amount: 5 },
      { harm: "Cy", amount: 2 },
      { give: "Cy", condition: "stunned", seconds: 6 },
    ]);
  });
});

test("a contest asks the opponent's player, and a tie goes to the opponent", async () => {
  const table = await tableOf([ego("Ash", { side: "players", brawl: 50 }), ego("Bo", { meat: 50 })], ASK);
  const card = await table.gmAction(["Bo", "Ash"], CONTEST, { rolls: { contest: 9 } });
  expect(table.card(card).parts[0].question).toMatchObject({ purpose: "contest", fighter: 1 });
  await table.answer(card, { kind: "usual" }, { rolls: { contest: 9 } });
  expect(table.card(card).parts[0].events).toMatchObject([{ type: "contest", won: false }]);
});

test("a contest takes two", async () => {
  await expect((await pair()).gmAction(["Bo", "Bo"], CONTEST)).rejects.toThrow("takes two");
});

test("Harm rolls its dice once for everyone, and is overruled for everyone", async () => {
  const table = await pair();
  const card = await table.harm(["Ash", "Bo"], "2d6+1", { rolls: { effect: [3, 4] } });
  expect(table.export().steps).toMatchObject([{ amount: 8 }, { amount: 8 }]);
  await table.overrule(card, { kind: "die", roll: 0, face: 6 });
  expect([state(table, "Ash")[0], state(table, "Bo")[0]]).toEqual([19, 19]);
});

test("first aid for one wound says that another still bleeds, and is exported as a treatment", async () => {
  const table = await tableOf([character("Cy"), character("Doc")]);
  table.actor("Doc").give({ name: "Kit", type: "ability", system: { use: { value: 70, treats: true, wounds: 1 } } });
  const wound = { name: "wound", id: null, kind: "heart", location: "chest", damage: 3, treated: false };
  await table.gmAction(["Cy"], wound);
  await table.gmAction(["Cy"], wound);
  const card = await table.use("Doc", "Kit", "Cy", { rolls: { check: 70 } });
  expect(table.card(card).parts[1].events).toContainEqual({ type: "treated", stillBleeds: true });
  expect(table.export().steps.at(-1)).toMatchObject({ treat: "Cy", wounds: 1 });
});

describe("a sheet's rolls", () => {
  test("are those of the fighter's own ruleset", async () => {
    const table = await tableOf([ego("A"), persona("B"), character("C")]);
    const names = (name) => openRollsOf(table.actor(name).fighter(), table.options).map((roll) => roll.name);
    expect(["A", "B", "C"].map(names)).toEqual([["dodge"], [], ["parry", "dodge", "pain"]]);
  });

  test("take a bonus off a die on which low is good", async () => {
    const dodge = { name: "dodge", sides: 100, under: true, working: [] };
    const { events } = await plainOpenRoll(dodge, 10, () => [["defence", 100, 40]]);
    expect(events).toMatchObject([{ total: 30 }]);
  });
});

describe("a link", () => {
  const read = (text) => readLink(text, (typed) => ["stunned", "on fire"].find((name) => name === typed));

  test.each([
    ["save body", save()],
    ["save Body 18", save({ intensity: 18 })],
    ["save body 22 harm 2d6 condition stunned 6s", TRAP],
    ["save body harm 1d6 + 2", save({ harm: "1d6 + 2" })],
    ["harm 2d6", { name: "harm", pool: "life", amount: "2d6" }],
    ["heal 4 mojo", { name: "heal", pool: "mojo", amount: 4 }],
    ["condition on fire 2m", { name: "give", condition: "on fire", seconds: 120 }],
    ["condition stunned", { name: "give", condition: "stunned", seconds: null }],
  ])("%s is read", (text, link) => expect(read(text)).toEqual(link));

  test.each([
    "save luck 18",
    "save body 18000",
    "save body 18 harm",
    "save body 18 harm 2d",
    "save body condition smitten",
    "harm lots",
    "harm mojo",
    "heal 999d6",
    "condition stunned 0s",
    "condition stunned 6x",
  ])("%s is malformed", (text) => expect(read(text)).toBeNull());
});
