import { describe, expect, test } from "vitest";
import { fightFrom } from "../../../src/files/read-fight.ts";
import { replay } from "../../../src/files/replay.ts";
import { character, ego, persona, PISTOL, shotAtEgo, tableOf } from "./table.js";

const gun = (name, system) => ({ name, type: "weapon", system: { kind: "powered", damage: "2d10", ...system } });
const reload = (table, item) => table.request({ kind: "reload", fighter: "Ash", item });

describe("a weapon's damage", () => {
  async function armedWith(damage) {
    const table = await tableOf([ego("Ash"), ego("Kit")]);
    table.actor("Ash").give(gun("Gun", { damage }));
    return table;
  }

  test.each([
    ["", /is blank/],
    ["abc", /"abc", cannot be read/],
    ["1d", /"1d", cannot be read/],
    ["999d6", /from 1 to 100 dice/],
  ])("of %j is refused with its cause, and makes no card", async (damage, message) => {
    const table = await armedWith(damage);
    await expect(table.attack("Ash", "Kit")).rejects.toThrow(message);
    expect(table.world.cardIds()).toEqual([]);
  });

  test("of 0 hits for nothing", async () => {
    const table = await armedWith("0");
    await table.attack("Ash", "Kit", { rolls: { strike: 10, defence: 90 } });
    expect(table.fighter("Kit").guts).toBe(40);
  });
});

describe("ammunition", () => {
  async function range() {
    const targets = [persona("Bo", { ar: 600 }), persona("Cy", { ar: 600 }), ego("Di", { armour: 3 })];
    const table = await tableOf([persona("Ash"), ...targets]);
    const ash = table.actor("Ash");
    ash.give(gun("Rifle", { ruleset: "exp", rate: 3, ammo: { value: 2, max: 5 }, reloadsFrom: "Clip" }));
    ash.give(gun("Bomb", { ruleset: "exp", area: true, ammo: { value: 1, max: 1 } }));
    ash.give({ name: "Clip", type: "gear", system: { quantity: 1, slot: "inventory" } });
    return table;
  }
  const burst = (table) =>
    table.attack("Ash", "Bo", { weapon: "Rifle", shots: 3, rolls: { strike: [700, 1], damage: [2, 3] } });
  const bomb = (table) =>
    table.attack("Ash", ["Bo", "Cy", "Di"], {
      weapon: "Bomb",
      rolls: { strike: [700, 1, 10], damage: [4, 5], defence: 90 },
    });
  const stock = (table) => [table.fighter("Ash").ammo.Rifle, table.actor("Ash").item("Clip").system.quantity];

  test("is paid for each shot of an automatic weapon, until it is empty", async () => {
    const table = await range();
    const { parts } = table.card(await burst(table));
    expect([table.fighter("Ash").ammo.Rifle, table.fighter("Bo").hps]).toEqual([0, 25]);
    expect(parts[2].events).toEqual([{ type: "refused", reason: "empty" }]);
  });

  test("is paid once by an area attack, whose one damage roll falls on each that it hits", async () => {
    const table = await range();
    await bomb(table);
    const [ash, bo, cy, di] = ["Ash", "Bo", "Cy", "Di"].map((name) => table.fighter(name));
    expect([ash.ammo.Bomb, bo.hps, cy.hps, di.guts]).toEqual([0, 21, 30, 34]);
  });

  test("is the same in a replay of a burst and an area attack", async () => {
    const table = await range();
    await burst(table);
    await bomb(table);
    const names = table.world.fighterKeys();
    const { fighters } = replay(fightFrom(table.export()));
    expect(names.map((name) => fighters[name])).toEqual(names.map((name) => table.fighter(name)));
  });

  test("is filled by a reload, which uses up a clip", async () => {
    const table = await range();
    await reload(table, "Rifle");
    expect(stock(table)).toEqual([5, 0]);
  });

  test("and the clip go back when the reload is undone", async () => {
    const table = await range();
    await table.undo(await reload(table, "Rifle"));
    expect(stock(table)).toEqual([2, 1]);
  });
});

describe("an item of which none are left", () => {
  async function holding(item, fighter = ego("Ash")) {
    const table = await tableOf([fighter, ego("Kit", { weapons: [PISTOL] })]);
    table.actor("Ash").give({ ...item, system: { ...item.system, quantity: 0 } });
    return table;
  }

  test("does not attack", async () => {
    const table = await holding(gun("Gun"));
    await expect(table.attack("Ash", "Kit", { weapon: "Gun" })).rejects.toThrow("Ash has no Gun left.");
  });

  test("is not the weapon to hand", async () => {
    const table = await holding(gun("Gun"));
    expect(table.card(await table.attack("Ash", "Kit", { rolls: { strike: 99 } })).action.weapon.id).toBe("unarmed");
  });

  test("is not reloaded", async () => {
    const table = await holding(gun("Gun", { ammo: { value: 0, max: 6 } }));
    await expect(reload(table, "Gun")).rejects.toThrow("Ash has no Gun left.");
  });

  test("takes nothing off an ego's damage", async () => {
    const table = await holding({ name: "Coat", type: "armour", system: { value: 5 } });
    await table.attack("Kit", "Ash", { rolls: shotAtEgo(7) });
    expect(table.fighter("Ash").guts).toBe(33);
  });

  test("is not a suit that a character wears", async () => {
    const vest = { name: "Vest", type: "armour", system: { ar: 18, sdc: { value: 50, max: 50 } } };
    const table = await holding(vest, character("Ash"));
    expect(table.actor("Ash").fighter().suits).toMatchObject([{ stowed: true }]);
  });

  test("gives no modifier", async () => {
    const table = await holding({ name: "Charm", type: "gear", system: { modifiers: [{ key: "eye", amount: 9 }] } });
    expect(table.actor("Ash").fighter().modifiers).toEqual([]);
  });

  test("cannot be used, even if a use does not consume it", async () => {
    const table = await holding({ name: "Wand", type: "gear", system: { use: { effect: "heal", amount: "3" } } });
    await expect(table.use("Ash", "Wand")).rejects.toThrow("Ash has no Wand left.");
  });
});
