import { describe, expect, test } from "vitest";
import { bleedingFight, everyone, expectReplayed, INITIATIVE, poolOfEach } from "./going-back.js";
import { turns, turnState, twoBleeding } from "./going-back.js";
import { character, ego, persona, PISTOL, shotAtEgo, shotInHeart, tableOf } from "./table.js";

const reload = (table, fighter) => table.request({ kind: "reload", fighter, item: "Pistol" });

describe.each([true, false])("a pool is the bounded sum of what stands (in an encounter: %s)", (encounter) => {
  const alone = () => tableOf([character("Kit", { hp: 14 })], { encounter });

  test("undoing a healing takes it off, though a later one has filled the pool", async () => {
    const table = await alone();
    await table.harm("Kit", 10);
    const first = await table.heal("Kit", 4);
    await table.heal("Kit", 6);
    await table.undo(first);
    expect(table.fighter("Kit").hp).toBe(10);
  });

  /** Kit is whole, and a healing of 4 whose card was deleted has nothing left to heal. */
  async function overFull() {
    const table = await alone();
    const harm = await table.harm("Kit", 10);
    table.world.cards.delete(await table.heal("Kit", 4));
    await table.undo(harm);
    return { table, harm };
  }

  test("a healing that had no room counts again when the harm is redone", async () => {
    const { table, harm } = await overFull();
    expect(table.fighter("Kit").hp).toBe(14);
    await table.redo(harm);
    expect(table.fighter("Kit").hp).toBe(8);
  });

  test("a new harm is not softened by a healing that had no room, and its undo gives back no more", async () => {
    const { table } = await overFull();
    await table.harm("Kit", 5);
    await table.undo(await table.harm("Kit", 3));
    expect(table.fighter("Kit").hp).toBe(9);
  });

  test("an edit by hand stays through an undo", async () => {
    const table = await alone();
    const harm = await table.harm("Kit", 3);
    table.actor("Kit").system.hp.value = 5;
    await table.undo(harm);
    expect(table.fighter("Kit").hp).toBe(8);
  });

  test("a shot that a reloaded weapon had no room for is not spent twice by a redo", async () => {
    const table = await tableOf([ego("Ash", { weapons: [PISTOL] }), ego("Kit")], { encounter });
    const shot = await table.attack("Ash", "Kit", { rolls: shotAtEgo(3) });
    await reload(table, "Ash");
    await table.undo(shot);
    expect(table.fighter("Ash").ammo.Pistol).toBe(6);
    await table.redo(shot);
    expect(table.fighter("Ash").ammo.Pistol).toBe(6);
  });

  test("armour that a repair has filled is full again after the hit is undone and redone", async () => {
    const fighters = [character("Ash", { weapons: [PISTOL] }), character("Kit", { armour: { ar: 14, sdc: 20 } })];
    const table = await tableOf(fighters, { encounter });
    const hit = await table.attack("Ash", "Kit", { rolls: { strike: 12, defence: 1, damage: 9 } });
    table.world.cards.delete(await table.gmAction("Kit", { name: "repair", amount: 9 }));
    await table.undo(hit);
    await table.redo(hit);
    expect(table.fighter("Kit").armourSdc).toBe(20);
  });
});

describe("a hit that wounded, shocked and knocked out an ego, who has been hit again since", () => {
  async function undoneHit() {
    const gunmen = ["Ash", "Bo"].map((name) => ego(name, { weapons: [PISTOL] }));
    const table = await tableOf([...gunmen, ego("Kit", { guts: { value: 15, max: 40 } })], {
      options: { painful: true },
    });
    await table.turn("start");
    const rolls = { ...shotAtEgo(16), location: 20, deep: 1, wound: 1, pain: 1 };
    const hit = await table.attack("Ash", "Kit", { rolls });
    await table.attack("Bo", "Kit", { rolls: { strike: 10, damage: 2, location: 50, deep: 99, pain: 20 } });
    await table.undo(hit);
    return { table, hit };
  }

  test("is undone whole, and leaves the later hit", async () => {
    const { table } = await undoneHit();
    const whole = { wounds: [], disabled: [], conditions: [], body: { iq: 10, spd: 10 } };
    expect(table.fighter("Kit")).toMatchObject({ guts: 13, ...whole });
  });

  test("gives back its own shot and action", async () => {
    const { table } = await undoneHit();
    expect(["Ash", "Bo"].map((name) => table.fighter(name).ammo.Pistol)).toEqual([6, 5]);
    expect(["Ash", "Bo"].map((name) => turnState(table, name).acted)).toEqual([false, true]);
  });

  test("comes back whole with a redo, which rolls nothing", async () => {
    const { table, hit } = await undoneHit();
    await table.redo(hit);
    expect(everyone(table)).toMatchObject({
      Ash: { ammo: { Pistol: 5 } },
      Kit: { guts: -3, wounds: ["heart"], conditions: ["bleeding", "shock", "unconscious"] },
    });
    expect(turnState(table, "Ash").acted).toBe(true);
    expectReplayed(table);
  });
});

test("undo gives back armour and the attack that a dodge cost", async () => {
  const fighters = [character("Ash", { weapons: [PISTOL] }), character("Kit", { armour: { ar: 14, sdc: 5 } })];
  const table = await tableOf(fighters, { options: { order: "precedence" } });
  await table.turn("start");
  const before = everyone(table);
  const hit = await table.attack("Ash", "Kit", { rolls: { strike: 12, defence: 1, damage: 9 } });
  expect([table.fighter("Kit").armourSdc, turnState(table, "Kit").attacksLeft]).toEqual([0, 3]);
  await table.undo(hit);
  expect([everyone(table), turnState(table, "Kit").attacksLeft]).toEqual([before, 4]);
});

test("undo mends a broken mind", async () => {
  const table = await tableOf([ego("Eve", { smarts: 71 })]);
  const before = everyone(table);
  const harm = await table.harm("Eve", 60, { pool: "mojo" });
  expect(table.fighter("Eve")).toMatchObject({ smarts: 35, conditions: ["nutsoid"] });
  await table.undo(harm);
  expect(everyone(table)).toEqual(before);
});

describe("a robot", () => {
  const workshop = () => tableOf([persona("Bot", { family: "robot", hps: 110 })]);

  test("has its reset undone with the harm that led up to it, on the same two cards", async () => {
    const table = await workshop();
    const before = everyone(table);
    const dent = await table.harm("Bot", 60);
    await table.harm("Bot", 55);
    expect(table.fighter("Bot")).toMatchObject({ hps: 94, maxHps: 99 });
    await expect(table.undo(dent)).rejects.toThrow("Harm for Bot");
    await table.undo(dent, { force: true });
    expect([everyone(table), table.world.cards.size]).toEqual([before, 2]);
  });

  test("resets if a redo lands on harm that it has taken since the undo", async () => {
    const table = await workshop();
    const dent = await table.harm("Bot", 60);
    await table.undo(dent);
    await table.harm("Bot", 55);
    await table.redo(dent);
    expect(table.fighter("Bot")).toMatchObject({ hps: 94, maxHps: 99 });
  });

  test("has its malfunction undone and redone with the reset", async () => {
    const table = await workshop();
    const wits = () => table.actor("Bot").system.attributes.int;
    const crash = await table.harm("Bot", 115);
    await table.request({ kind: "malfunction", card: crash, part: 0 }, { rolls: { malfunction: [20, 6] } });
    await table.undo(crash);
    expect(wits()).toBe(10);
    await table.redo(crash);
    expect(wits()).toBe(8);
  });
});

test("a redo straight after the undo heals what the card healed, though there is room for more by now", async () => {
  const table = await tableOf([character("Kit")]);
  await table.harm("Kit", 4);
  const healing = await table.heal("Kit", 10);
  await table.harm("Kit", 7);
  await table.undo(healing);
  await table.redo(healing);
  expect(table.fighter("Kit").hp).toBe(13);
});

test("a hit that the GM discarded is asked about again after an undo and a redo", async () => {
  const fighters = [character("Ash", { weapons: [PISTOL] }), character("Kit")];
  const table = await tableOf(fighters, { settings: { automation: "confirm" } });
  const hit = await table.attack("Ash", "Kit", { rolls: shotInHeart(6) });
  await table.answer(hit, { kind: "confirm", apply: false });
  await table.undo(hit);
  await table.redo(hit);
  await table.answer(hit, { kind: "confirm", apply: true });
  expect(table.fighter("Kit")).toMatchObject({ hp: 14, wounds: ["heart"] });
  expectReplayed(table);
});

test("undoing a knock-out and then rewinding the rounds that healed it leaves the ego whole", async () => {
  const table = await tableOf([ego("Ash"), ego("Kit")]);
  await table.turn("start");
  const blow = await table.harm("Kit", 45);
  await turns(table, "nextRound", 3);
  expect(table.fighter("Kit").guts).toBe(-3);
  await table.undo(blow);
  await turns(table, "previousRound", 3);
  expect(table.fighter("Kit")).toMatchObject({ guts: 40, conditions: [] });
});

describe("what depends on a card", () => {
  test("is named, and nothing changes without the GM's word", async () => {
    const { table, hit } = await bleedingFight();
    await table.turn("nextRound", { rolls: { bleed: 4, ...INITIATIVE } });
    await expect(table.undo(hit)).rejects.toThrow("undone with it: the end of round 1.");
    expect(table.fighter("Kit").hp).toBe(11);
  });

  test("is undone with it, a treatment among the rest, and a full weapon takes no shot back", async () => {
    const { table, hit } = await bleedingFight();
    const treatment = await table.gmAction("Kit", { name: "treat" });
    await table.request({ kind: "reload", fighter: "Ash", item: "Pistol" }, { force: true });
    await expect(table.undo(hit)).rejects.toThrow("Treatment for Kit");
    await table.undo(hit, { force: true });
    expect(everyone(table)).toMatchObject({ Ash: { ammo: { Pistol: 6 } }, Kit: { hp: 20, wounds: [] } });
    expect(table.card(treatment).status).toBe("undone");
    expectReplayed(table);
  });

  test("is named with its fighter if the rest of its card will stand", async () => {
    const { table, hit } = await twoBleeding();
    await expect(table.undo(hit)).rejects.toThrow("the end of round 1, for Kit alone");
  });

  test("leaves the blood that others lost at the same melee's end", async () => {
    const { table, hit, end } = await twoBleeding();
    await table.undo(hit, { force: true });
    expect([poolOfEach(table, "hp"), table.card(end).status]).toEqual([[20, 20, 12], "done"]);
    expectReplayed(table);
  });

  test("no longer shows on a card whose other parts stand", async () => {
    const { table, hit, end } = await twoBleeding();
    await table.undo(hit, { force: true });
    expect(table.card(end).parts[0].events).toEqual([{ type: "stopped", reason: "undone" }]);
  });

  test("leaves the healing that others had from the same card", async () => {
    const table = await tableOf([character("Kit"), character("Lu")]);
    const harm = await table.harm("Kit", 6);
    await table.harm("Lu", 6);
    await table.heal(["Kit", "Lu"], 4);
    await table.undo(harm, { force: true });
    expect(poolOfEach(table, "hp")).toEqual([20, 18]);
  });

  test("is not a hit that was fired from a reload", async () => {
    const table = await tableOf([ego("Ash", { weapons: [PISTOL] }), ego("Kit")]);
    table.actor("Ash").item("Pistol").system.ammo.value = 0;
    const loading = await reload(table, "Ash");
    await table.attack("Ash", "Kit", { rolls: shotAtEgo(7) });
    await table.undo(loading);
    expect([table.fighter("Ash").ammo.Pistol, table.fighter("Kit").guts]).toEqual([0, 33]);
  });

  test("comes back with its redo", async () => {
    const { table, hit, end } = await twoBleeding();
    const before = [everyone(table), structuredClone(table.card(end).parts)];
    await table.undo(hit, { force: true });
    await table.redo(hit);
    expect([everyone(table), table.card(end).parts]).toEqual(before);
  });
});
