import { describe, expect, test } from "vitest";
import { isHarmful } from "../../../src/play/actions/targets.ts";
import { character, ego, persona, PISTOL, shotInHeart, tableOf } from "./table.js";

const ability = (name, use) => ({ name, type: "ability", system: { use } });
const dose = (name, use) => ({ name, type: "gear", system: { use: { consumed: true, ...use } } });
const timed = (...amounts) => ({ modifiers: amounts.map((amount) => ({ key: "eye", amount })), seconds: 10 });

/** The first fighter has the items, and the fight has begun. */
async function fightWith(fighters, items, rolls) {
  const table = await tableOf(fighters);
  for (const item of items) table.actor(fighters[0].name).give(item);
  await table.turn("start", { rolls });
  return table;
}

describe("a psionic", () => {
  async function dread() {
    const use = { value: 60, cost: 3, dodgeable: true, effect: "harm", pool: "mojo", amount: "2d6" };
    const table = await fightWith([ego("Ash"), ego("Bo"), ego("Cy"), persona("Di")], [ability("Dread", use)]);
    const rolls = { check: 40, defence: [40, 41], damage: [2, 5] };
    return { table, card: table.card(await table.use("Ash", "Dread", ["Bo", "Cy", "Di"], { rolls })) };
  }

  test("costs its user Mojo", async () => {
    expect((await dread()).table.fighter("Ash").mojo).toBe(37);
  });

  test("harms only the targets who fail to dodge", async () => {
    const { table } = await dread();
    expect([table.fighter("Bo").mojo, table.fighter("Cy").mojo]).toEqual([40, 33]);
  });

  test("leaves a target without its pool to the GM", async () => {
    const { table, card } = await dread();
    expect([table.fighter("Di").hps, card.parts[3].events.at(-1)]).toEqual([30, { type: "noSuchPool", pool: "mojo" }]);
  });
});

describe("a tonic", () => {
  async function drunk() {
    const fighters = [ego("Ash", { brawl: 40 }), ego("Bo"), ego("Cy", { brawl: 45 }), persona("Di", { dex: 1 })];
    const table = await fightWith(fighters, [dose("Tonic", { modifiers: [{ key: "Brawl", amount: 30 }], seconds: 4 })]);
    await table.use("Ash", "Tonic");
    return table;
  }

  test("reorders the fight until it wears off", async () => {
    const table = await drunk();
    expect(table.tracker.order[0]).toBe("Ash");
    await table.turn("nextRound");
    await table.turn("nextRound");
    expect(table.tracker.order).toEqual(["Bo", "Cy", "Ash", "Di"]);
  });

  test("is used up", async () => {
    await expect((await drunk()).use("Ash", "Tonic")).rejects.toMatchObject({ problem: { key: "usedUp" } });
  });
});

describe("first aid that takes three turns", () => {
  async function stitching() {
    const fighters = [
      ego("Doc", { side: "players", brawl: 90 }),
      character("Ash", { weapons: [PISTOL] }),
      character("Kit"),
    ];
    const use = { roll: "skill", value: 60, turns: 3, effect: "heal", amount: "1d4", treats: true };
    const table = await fightWith(fighters, [dose("Stitch", use)]);
    await table.attack("Ash", "Kit", { rolls: shotInHeart(9) });
    const id = await table.use("Doc", "Stitch", "Kit", { as: "Player 1" });
    return { table, id, turnsLeft: () => table.card(id).parts[0].question?.turnsLeft };
  }

  test("counts down once a turn, however the tracker goes back and forth", async () => {
    const { table, turnsLeft } = await stitching();
    expect(turnsLeft()).toBe(2);
    for (const move of ["nextRound", "previousRound", "nextRound"]) await table.turn(move);
    expect([turnsLeft(), table.fighter("Kit").conditions]).toEqual([1, ["bleeding"]]);
  });

  test("rolls on the last turn, and treats another's wound", async () => {
    const { table } = await stitching();
    await table.turn("nextRound");
    await table.turn("nextRound", { rolls: { check: 60, damage: 3 } });
    expect(table.fighter("Kit")).toMatchObject({ hp: 14, wounds: ["heart"], conditions: [] });
  });

  test("stops, and keeps its dose, when its patient dies", async () => {
    const { table, id } = await stitching();
    await table.harm("Kit", 99);
    expect([table.card(id).status, table.actor("Doc").item("Stitch").system.quantity]).toEqual(["done", 1]);
  });
});

describe("help that could do nothing", () => {
  const ITEMS = [
    dose("Kit", { effect: "heal", amount: "3", treats: true }),
    dose("Salts", { effect: "heal", pool: "mojo", amount: "3" }),
    ability("Repair", { roll: "none", effect: "heal", amount: "3" }),
  ];
  const hurt = { hps: { value: 10, max: 30 } };
  const fighters = [ego("Doc"), ego("Bo"), persona("Cy", hurt), persona("Bot", { ...hurt, family: "robot" })];

  async function ward() {
    const table = await fightWith(fighters, ITEMS);
    await table.harm("Bo", 99);
    return table;
  }

  test.each([
    ["Kit", "Bo", "Bo is dead"],
    ["Kit", "Bot", "Bot is a robot, which Kit cannot help"],
    ["Salts", "Cy", "Cy has nothing that Salts restores"],
  ])("is refused, and costs no dose and no action: %s on %s", async (item, target, message) => {
    const table = await ward();
    await expect(table.use("Doc", item, target)).rejects.toThrow(message);
    await table.use("Doc", "Kit", "Cy");
    expect(table.fighter("Cy").hps).toBe(13);
  });

  test("is refused for Mojo that cannot rise", async () => {
    const table = await ward();
    table.actor("Doc").system.mojoFrozen = true;
    await expect(table.use("Doc", "Salts")).rejects.toThrow("until an intervention");
  });

  test("still reaches the living among its targets", async () => {
    const table = await ward();
    await table.use("Doc", "Kit", ["Bo", "Cy"]);
    expect(table.fighter("Cy").hps).toBe(13);
  });

  test("does not include a robot's repair", async () => {
    const table = await ward();
    await table.use("Doc", "Repair", "Bot");
    expect(table.fighter("Bot").hps).toBe(13);
  });
});

describe("whom an ability is for", () => {
  test.each([
    ["harm", { effect: "harm", ...timed(20) }, true],
    ["healing with a side effect", { effect: "heal", ...timed(-20) }, false],
    ["a penalty", timed(-20), true],
    ["a bonus with a smaller penalty", timed(10, -5), false],
    ["a penalty that lasts no time", { ...timed(-20), seconds: 0 }, false],
  ])("follows from what it does: %s", (_, use, harmful) => {
    expect(isHarmful({ effect: "none", treats: false, effects: [], ...use })).toBe(harmful);
  });

  test("is never its user by default, if it gives a penalty", async () => {
    const table = await fightWith([ego("Ash"), ego("Bo")], [ability("Dazzle", timed(-20))]);
    await expect(table.use("Ash", "Dazzle")).rejects.toThrow("it needs a target");
  });
});
