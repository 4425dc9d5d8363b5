import { describe, expect, it } from "vitest";
import { earnings } from "../../../src/engine/awards.ts";
import { newFighter } from "../../../src/engine/fighter-fields.ts";
import { careFor } from "../../../src/play/aftermath/care.ts";
import { closeEncounter } from "../../../src/play/aftermath/ending.ts";
import { EXPERIENCE } from "../../../src/rulesets/exp/experience.ts";
import { character, ego, FIGHT, persona, PISTOL, tableOf } from "./table.js";

const ASH = persona("Ash", { side: "players", class: "nomad", hps: 30 });
const VERA = ego("Vera", { side: "players", weapons: [PISTOL] });
const GRUB = persona("Grub", { family: "alien", hps: { value: 24, max: 40 } });

/** Deletes the encounter, and gives the id of the card that follows, if any. */
async function end(table) {
  const { encounter } = table;
  table.world.combats.delete(FIGHT);
  return (await table.run(async (draft) => closeEncounter(draft, encounter, "Gamemaster")))[0];
}

async function begun(fighters) {
  const table = await tableOf(fighters);
  await table.turn("start");
  return table;
}

const standings = (table, id) => {
  const { fighters, action } = table.card(id);
  return Object.fromEntries(fighters.map(({ name }, index) => [name, action.standings[index]]));
};

describe("ending an encounter", () => {
  it("gives one card, with who is down or bleeding and what each began with", async () => {
    const table = await begun([ASH, VERA, GRUB]);
    await table.harm("Grub", 10);
    await table.harm("Grub", 20);
    await table.harm("Ash", 32);
    const id = await end(table);
    expect(standings(table, id)).toEqual({
      Ash: { party: true, life: 30, down: true },
      Vera: { party: true, life: 40, down: false },
      Grub: { party: false, life: 24, down: true },
    });
    const told = table.card(id).parts.map(({ fighter, events }) => [fighter, events[0].gained]);
    expect(told).toEqual([
      [0, ["bleeding", "unconscious"]],
      [2, ["dead"]],
    ]);
    await expect(table.undo(id)).rejects.toThrow("nothing to undo");
  });

  it("gives no card if only rounds passed, the GM set the scene, or all was undone", async () => {
    const table = await tableOf([ASH, GRUB]);
    await table.harm("Grub", 4);
    await table.turn("start");
    await table.turn("nextRound");
    await table.undo(await table.harm("Grub", 30));
    expect(await end(table)).toBeUndefined();
  });

  it("counts a miss in an encounter that never began", async () => {
    const table = await tableOf([VERA, ego("Thug")]);
    await table.attack("Vera", "Thug", { rolls: { strike: 99 } });
    expect(table.card(await end(table)).action.kind).toBe("aftermath");
  });

  it("takes a foe's HPS from after the GM has set the scene", async () => {
    const table = await tableOf([ASH, GRUB]);
    await table.harm("Grub", 4);
    await table.turn("start");
    await table.harm("Grub", 50);
    expect(standings(table, await end(table)).Grub.life).toBe(20);
  });

  it("counts a foe who was felled by typing on its sheet, at its maximum", async () => {
    const table = await begun([ASH, GRUB]);
    table.actor("Grub").system.hps.value = 0;
    expect(standings(table, await end(table)).Grub).toEqual({ party: false, life: 40, down: true });
  });

  it("remembers a dead foe whose token was deleted during the fight", async () => {
    const table = await begun([ASH, GRUB]);
    await table.harm("Grub", 30);
    table.encounter.rows.pop();
    table.world.actors.delete("Grub");
    expect(standings(table, await end(table)).Grub).toEqual({ party: false, life: 24, down: true });
  });

  it("takes those left standing for the party when all are of one side", async () => {
    const table = await begun([persona("Ash"), GRUB]);
    await table.harm("Grub", 30);
    expect(standings(table, await end(table))).toMatchObject({ Ash: { party: true }, Grub: { party: false } });
  });

  it("offers only the care that would help", async () => {
    const table = await tableOf([ASH, VERA, GRUB]);
    await table.harm(["Ash", "Grub"], 32);
    await table.harm("Vera", 60, { pool: "mojo" });
    const care = (name) => careFor(table.actor(name).fighter(), table.options);
    expect(["Ash", "Vera", "Grub"].map(care)).toEqual([["treat"], ["intervene"], []]);
    await table.gmAction("Ash", { name: "treat" });
    expect(care("Ash")).toEqual([]);
  });
});

describe("experience", () => {
  const FOES = [
    { life: 40, ratio: 2 },
    { life: 20, ratio: 1 },
  ];
  const earned = (keys, foes, sharers) =>
    earnings(EXPERIENCE, { ...newFighter("persona", ""), ...keys }, foes, sharers);

  it.each([
    [{ class: "mercenary" }, 200],
    [{ family: "alien" }, 200],
    [{ class: "nomad" }, 160],
    [{ class: "knite" }, 150],
    [{ class: "spie" }, 150],
    [{ class: "biologist" }, 40],
    [{ class: "mechanic" }, 40],
    [{ class: "veterinarian" }, 20],
    [{ class: null }, 20],
    [{ family: "robot", class: "mercenary" }, 10],
  ])("gives %o its percentage of half of 400", (keys, amount) => {
    expect(earned(keys, FOES, 2)).toMatchObject({ total: 400, amount });
  });

  it("loses no point to a ratio that binary fractions cannot hold", () => {
    expect(earned({ class: "mercenary" }, [{ life: 0, ratio: 0.57 }], 1).amount).toBe(57);
  });
});

describe("awards", () => {
  const GRANTS = [
    { fighter: "Ash", field: "experience", amount: 2000 },
    { fighter: "Vera", field: "evolution", amount: 5 },
  ];

  async function won() {
    const table = await begun([ASH, VERA, GRUB]);
    await table.harm("Grub", 30);
    const card = await end(table);
    const award = async (grants = GRANTS, how) => {
      await table.request({ kind: "award", card, grants, ratios: [], sharers: [] }, how);
      return table.card(card).action.awarded.card;
    };
    const earned = () => [table.actor("Ash").system.experience, table.actor("Vera").system.evolution];
    return { table, award, earned };
  }

  it("are added, raise a level, and can be undone and redone", async () => {
    const { table, award, earned } = await won();
    const id = await award();
    expect([...earned(), table.actor("Ash").fighter().level]).toEqual([2000, 5, 2]);
    table.actor("Ash").system.experience += 7;
    await table.undo(id);
    expect(earned()).toEqual([7, 0]);
    await table.redo(id);
    expect(earned()).toEqual([2007, 5]);
  });

  it("are given once, even if their card is deleted", async () => {
    const { table, award, earned } = await won();
    table.world.cards.delete(await award());
    await expect(award()).rejects.toThrow("have been given");
    expect(earned()).toEqual([2000, 5]);
  });

  it("cannot be redone once others have taken their place", async () => {
    const { table, award, earned } = await won();
    const first = await award();
    await table.undo(first);
    await award([{ ...GRANTS[0], amount: 300 }]);
    await expect(table.redo(first)).rejects.toThrow("have been given");
    expect(earned()).toEqual([300, 0]);
  });

  it("are not taken back from anyone once some have been spent", async () => {
    const { table, award, earned } = await won();
    const id = await award();
    table.actor("Vera").system.evolution = 0;
    await expect(table.undo(id)).rejects.toThrow("Vera no longer has that much");
    expect(earned()).toEqual([2000, 0]);
  });

  it.each([
    ["from a player", GRANTS, { as: "Player 1" }, "Only a GM"],
    ["of another ruleset's", [{ fighter: "Vera", field: "experience", amount: 1 }], {}, "have no award"],
    ["to a field that is no award", [{ fighter: "Vera", field: "armour", amount: 1 }], {}, "have no award"],
    ["of nothing", [{ ...GRANTS[0], amount: 0 }], {}, "Every award is 0"],
    ["past a field's limit", [{ ...GRANTS[1], amount: 1_000_001 }], {}, "cannot hold more than 1000000"],
  ])("are refused %s", async (_, grants, how, reason) => {
    const { award, earned } = await won();
    await expect(award(grants, how)).rejects.toThrow(reason);
    expect(earned()).toEqual([0, 0]);
  });
});

describe("rest", () => {
  const hurt = (name) => persona(name, { side: "players", hps: { value: 5, max: 30 } });
  const KIT = character("Kit", { hp: { value: 2, max: 40 }, sdc: { value: 0, max: 50 } });
  const rest = (table, who, days) => table.gmAction(who, { name: "rest", days });
  const camp = (...others) => tableOf([hurt("Ash"), hurt("Birch"), ...others], { encounter: false });

  it("heals the chosen by their own rules, and touches nobody else and no clock", async () => {
    const table = await camp(KIT, { ...GRUB, name: "Grub" }, ego("Vera", { guts: { value: 3, max: 40 } }));
    const id = await rest(table, ["Ash", "Kit", "Grub", "Vera"], 7 + 1);
    expect(["Ash", "Birch", "Grub"].map((name) => table.fighter(name).hps)).toEqual([5 + 7 + 2, 5, 24 + 16]);
    expect([table.fighter("Kit").hp, table.fighter("Kit").sdc, table.fighter("Vera").guts]).toEqual([18, 32, 40]);
    expect(table.world.time).toBe(0);
    await table.undo(id);
    expect(table.fighter("Ash").hps).toBe(5);
    await table.redo(id);
    expect(table.fighter("Ash").hps).toBe(14);
  });

  it("tells of ten years in a few lines", async () => {
    const table = await camp(persona("Oak", { hps: { value: 1, max: 900 } }));
    const id = await rest(table, "Oak", 3660);
    expect(table.fighter("Oak").hps).toBe(900);
    expect(table.card(id).parts[0].events.length).toBeLessThanOrEqual(16);
  });

  it("is refused to the bleeding, the dead and those still fighting", async () => {
    const table = await camp(GRUB);
    await table.harm("Ash", 7);
    await table.harm("Grub", 30);
    await expect(rest(table, ["Ash", "Birch"], 3)).rejects.toThrow("Still bleeding: Ash.");
    await expect(rest(table, "Grub", 3)).rejects.toThrow("The dead do not rest: Grub.");
    await expect(rest(await begun([ASH, GRUB]), "Ash", 3)).rejects.toThrow("Still in a fight: Ash.");
  });

  it("is asked for by its owner, and granted once by a GM", async () => {
    const table = await camp();
    const ask = (as) => table.request({ kind: "askRest", fighter: "Ash", days: 3 }, { as, mode: "self" });
    await expect(ask("Player 2")).rejects.toThrow("not your fighter");
    const grant = { kind: "grantRest", card: await ask("Player 1") };
    expect([table.card(grant.card).mode, table.fighter("Ash").hps]).toEqual(["gm", 5]);
    await expect(table.request(grant, { as: "Player 1" })).rejects.toThrow("Only a GM");
    await table.request(grant);
    await expect(table.request(grant)).rejects.toThrow("granted already");
    expect([table.fighter("Ash").hps, table.fighter("Birch").hps]).toEqual([8, 5]);
  });
});
