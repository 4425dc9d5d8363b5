import { describe, expect, test } from "vitest";
import { bleedingFight, changeDie, expectReplayed, halve, poolOfEach, turns, twoBleeding } from "./going-back.js";
import { ego, PISTOL, shotAtEgo, tableOf } from "./table.js";

describe("a hit for 9, whose attacker has fallen since", () => {
  const double = { kind: "factor", factor: 2 };
  const toLu = { kind: "retarget", target: "Lu" };
  /** Each builds on those before it. */
  const OVERRULES = [
    ["can be halved", (table, card) => halve(table, card), [-1, 36, 40]],
    ["can then be doubled", (table, card) => table.overrule(card, double), [-1, 22, 40]],
    ["can then go to another, whose armour counts", (table, card) => table.overrule(card, toLu), [-1, 40, 26]],
    ["can then have its damage die changed", (table, card) => changeDie(table, card, "damage", 3), [-1, 40, 38]],
    ["can then be made a miss", (table, card) => changeDie(table, card, "strike", 51), [-1, 40, 40]],
    ["can then be made a hit again", (table, card) => changeDie(table, card, "strike", 50), [-1, 40, 38]],
  ];

  test.each(OVERRULES)("%s, for one shot and no new dice", async (name, _, guts) => {
    const table = await tableOf([ego("Ash", { weapons: [PISTOL] }), ego("Kit"), ego("Lu", { armour: 2 })]);
    const card = await table.attack("Ash", "Kit", { rolls: shotAtEgo(9) });
    await table.harm("Ash", 41);
    const last = OVERRULES.findIndex(([each]) => each === name);
    for (const [, overrule] of OVERRULES.slice(0, last + 1)) await overrule(table, card);
    expect([poolOfEach(table, "guts"), table.fighter("Ash").ammo.Pistol]).toEqual([guts, 5]);
    expectReplayed(table);
  });
});

describe("a card with two targets, whose user and second target have fallen since", () => {
  async function aftermath() {
    const table = await tableOf(["Ash", "Bo", "Cy", "Di"].map((name) => ego(name)));
    const use = { roll: "skill", value: 60, cost: 3, dodgeable: true, effect: "harm", pool: "mojo", amount: "1d6" };
    table.actor("Ash").give({ name: "Bomb", type: "weapon", system: { kind: "powered", damage: "1d20", area: true } });
    table.actor("Ash").give({ name: "Dread", type: "ability", system: { use } });
    const blast = { strike: [10, 10], defence: [90, 90], damage: 9 };
    const bomb = await table.attack("Ash", ["Bo", "Cy"], { weapon: "Bomb", rolls: blast });
    const dread = await table.use("Ash", "Dread", ["Bo", "Di"], { rolls: { check: 40, defence: [90, 10], damage: 6 } });
    await table.harm("Cy", 70);
    await table.harm(["Ash", "Di"], 45);
    return { table, bomb, dread };
  }

  test("is overruled for one target of an attack alone", async () => {
    const { table, bomb } = await aftermath();
    await halve(table, bomb);
    expect(poolOfEach(table, "guts")).toEqual([-5, 36, -39, -5]);
    expectReplayed(table);
  });

  test("is not overruled for a target who has died of something else", async () => {
    const { table, bomb } = await aftermath();
    await expect(halve(table, bomb, { part: 1 })).rejects.toThrow("Cy has died since");
    expect(poolOfEach(table, "guts")).toEqual([-5, 31, -39, -5]);
  });

  test("keeps an ability's overrule, its cost and its dodge through an undo and a redo", async () => {
    const { table, dread } = await aftermath();
    await halve(table, dread, { part: 1 });
    expect(poolOfEach(table, "mojo")).toEqual([37, 37, 40, 40]);
    await table.undo(dread);
    await table.redo(dread);
    expect(poolOfEach(table, "mojo")).toEqual([37, 37, 40, 40]);
    expectReplayed(table);
  });

  test("lets the fallen dodge an ability as they did, when their die is changed", async () => {
    const { table, dread } = await aftermath();
    await changeDie(table, dread, "defence", 11, { part: 2 });
    expect(poolOfEach(table, "mojo")).toEqual([37, 34, 40, 40]);
    expectReplayed(table);
  });
});

test("a hit that is halved after some of it has healed keeps that healing", async () => {
  const table = await tableOf([ego("Ash", { weapons: [PISTOL] }), ego("Kit")]);
  await table.turn("start");
  const hit = await table.attack("Ash", "Kit", { rolls: shotAtEgo(20) });
  await turns(table, "nextRound", 10);
  expect(table.fighter("Kit").guts).toBe(21);
  await halve(table, hit);
  expect(table.fighter("Kit").guts).toBe(31);
});

test("an overrule waits for the GM's word if a treatment depends on the wound", async () => {
  const { table, hit } = await bleedingFight();
  await table.gmAction("Kit", { name: "treat" });
  await expect(halve(table, hit)).rejects.toThrow("Treatment for Kit");
  expect(table.fighter("Kit")).toMatchObject({ hp: 15, wounds: ["heart"], conditions: [] });
});

test("an overrule that takes its wound's blood loss with it leaves what others lost", async () => {
  const { table, hit } = await twoBleeding();
  await halve(table, hit, { force: true });
  expect(poolOfEach(table, "hp")).toEqual([20, 18, 12]);
  expectReplayed(table);
});

test("changing one fighter's die at a melee's end leaves the others as they were", async () => {
  const { table, end } = await twoBleeding();
  await changeDie(table, end, "bleed", 1);
  expect(poolOfEach(table, "hp")).toEqual([20, 14, 12]);
});

describe("with hooks that change a blow", () => {
  async function hooked() {
    const table = await tableOf([ego("Ash", { weapons: [PISTOL] }), ego("Kit")]);
    table.world.hooks["fracas.preStrike"] = [({ blow }) => void (blow.modifier += 10)];
    table.world.hooks["fracas.preApply"] = [({ blow }) => void (blow.damage += 2)];
    return table;
  }

  test("a hook that fires again for a redo does not build on itself", async () => {
    const table = await hooked();
    const hit = await table.attack("Ash", "Kit", { rolls: shotAtEgo(5) });
    await table.undo(hit);
    await table.harm("Kit", 1);
    await table.redo(hit);
    expect(table.fighter("Kit").guts).toBe(32);
  });

  test("a hook that fires again for an overrule does not build on itself", async () => {
    const table = await hooked();
    const hit = await table.attack("Ash", "Kit", { rolls: shotAtEgo(5) });
    await changeDie(table, hit, "strike", 61);
    expect(table.fighter("Kit").guts).toBe(40);
    expectReplayed(table);
  });

  test("a hook can make a miss hit", async () => {
    const table = await hooked();
    table.world.hooks["fracas.strike"] = [({ blow }) => void (blow.outcome = "hit")];
    await table.attack("Ash", "Kit", { rolls: { strike: 99, defence: 100, damage: 1 } });
    expect(table.fighter("Kit").guts).toBe(37);
    expectReplayed(table);
  });

  test("a hook can make a hit miss", async () => {
    const table = await hooked();
    table.world.hooks["fracas.damage"] = [({ blow }) => void (blow.outcome = "miss")];
    await table.attack("Ash", "Kit", { rolls: shotAtEgo(5) });
    expect(table.fighter("Kit").guts).toBe(40);
    expectReplayed(table);
  });
});
