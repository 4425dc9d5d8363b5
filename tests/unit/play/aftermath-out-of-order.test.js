import { describe, expect, it } from "vitest";
import { closeEncounter } from "../../../src/play/aftermath/ending.ts";
import { ego, FIGHT, persona, PISTOL, shotAtEgo, tableOf } from "./table.js";

const KIT = {
  name: "Kit",
  type: "gear",
  system: { quantity: 2, use: { effect: "heal", amount: "3", consumed: true } },
};
const give = (table, from, to, item, count = 1) => table.request({ kind: "give", from, to, items: [{ item, count }] });
const things = (table, name) =>
  table
    .actor(name)
    .items()
    .map(({ name: item, system }) => [item, system.quantity, system.ammo?.value].join(" ").trim());
const idOf = (table, name, item) =>
  table
    .actor(name)
    .items()
    .find((each) => each.name === item).id;

function* ordersOf(list) {
  if (list.length === 0) yield [];
  for (const first of list) for (const rest of ordersOf(list.filter((each) => each !== first))) yield [first, ...rest];
}

/** Vera is shot by a thug and fells him. She takes his gun, an award and a night's rest. */
async function evening() {
  const table = await tableOf([
    ego("Vera", { side: "players", weapons: [{ ...PISTOL, name: "Colt" }] }),
    ego("Thug", { guts: 10, weapons: [PISTOL] }),
  ]);
  const state = () =>
    ["Vera", "Thug"]
      .map((name) => [table.fighter(name).guts, things(table, name)])
      .concat(table.actor("Vera").earned("evolution"));
  const before = state();
  const cards = {
    hurt: await table.attack("Thug", "Vera", { rolls: shotAtEgo(7) }),
    felled: await table.attack("Vera", "Thug", { rolls: shotAtEgo(12) }),
  };
  const { encounter } = table;
  table.world.combats.delete(FIGHT);
  const [card] = await table.run(async (draft) => closeEncounter(draft, encounter, "Gamemaster"));
  cards.loot = await give(table, "Thug", "Vera", "Pistol");
  const grants = [{ fighter: "Vera", field: "evolution", amount: 3 }];
  await table.request({ kind: "award", card, grants, ratios: [], sharers: ["Vera"] });
  cards.award = table.card(card).action.awarded.card;
  cards.rest = await table.gmAction("Vera", { name: "rest", days: 1 });
  return { table, cards, state, before };
}

describe("an evening undone out of order", () => {
  it.each(
    [...ordersOf(["felled", "loot", "rest", "hurt"])].filter((order) => order.indexOf("loot") < order.indexOf("hurt")),
  )("ends as it began: %s, %s, %s, %s", async (...order) => {
    const { table, cards, state, before } = await evening();
    const after = state();
    const all = ["award", ...order];
    for (const name of all) await table.undo(cards[name], { force: true });
    expect(state()).toEqual(before);
    for (const name of ["award", "hurt", "felled", "rest", "loot"]) await table.redo(cards[name]);
    expect(state()).toEqual(after);
  });
});

describe("loot that has been used since", () => {
  it("goes back with the shots that it has left", async () => {
    const table = await tableOf([ego("Vera"), ego("Thug", { weapons: [PISTOL] })], { encounter: false });
    const loot = await give(table, "Thug", "Vera", "Pistol");
    const weapon = idOf(table, "Vera", "Pistol");
    table.actor("Vera").item(weapon).system.slot = "wielded";
    await table.attack("Vera", "Thug", { weapon, rolls: { strike: 99 } });
    await table.undo(loot);
    expect([things(table, "Thug"), things(table, "Vera")]).toEqual([["Pistol 1 5"], []]);
  });

  it("is not taken back from one who has passed it on, until that is undone", async () => {
    const table = await tableOf([ego("Vera"), persona("Ash"), ego("Thug", { weapons: [PISTOL] })]);
    const first = await give(table, "Thug", "Vera", "Pistol");
    const second = await give(table, "Vera", "Ash", idOf(table, "Vera", "Pistol"));
    await expect(table.undo(first)).rejects.toThrow("Vera");
    for (const card of [second, first]) await table.undo(card);
    await expect(table.redo(second)).rejects.toThrow("Vera");
    for (const card of [first, second]) await table.redo(card);
    expect(["Thug", "Vera", "Ash"].map((name) => things(table, name))).toEqual([[], [], ["Pistol 1 6"]]);
  });

  it("warns that a dose cannot be given back while the rest is in other hands", async () => {
    const table = await tableOf([ego("Vera"), ego("Thug", { guts: { value: 5, max: 40 } })], { encounter: false });
    table.actor("Thug").give(KIT);
    const use = await table.use("Thug", "Kit", "Thug");
    const loot = await give(table, "Thug", "Vera", "Kit");
    await expect(table.undo(use)).rejects.toThrow("Kit has changed hands since");
    for (const card of [loot, use]) await table.undo(card);
    expect([things(table, "Thug"), things(table, "Vera")]).toEqual([["Kit 2"], []]);
  });
});

describe.each(["undo", "undoGroup"])("the warning before %s", (kind) => {
  const DART = { ...PISTOL, name: "Dart", effects: [{ condition: "stunned" }] };

  it("tells both of a later card and of a handover, and one yes goes on", async () => {
    const table = await tableOf([ego("Vera"), ego("Thug", { weapons: [DART] })], { encounter: false });
    const card = await table.attack("Thug", "Vera", { rolls: shotAtEgo(3) });
    const cleared = await table.gmAction("Vera", { name: "clear", condition: "stunned" });
    await give(table, "Thug", "Vera", "Dart");
    await expect(table.request({ kind, card })).rejects.toMatchObject({
      message: expect.stringMatching(/^Later events .*: Condition cleared for Vera\. Dart has changed hands since/),
      problem: { overrulable: true },
    });
    await table.request({ kind, card }, { force: true });
    expect([card, cleared].map((id) => table.card(id).status)).toEqual(["undone", "undone"]);
  });

  it("tells of a handover that only a later card runs into", async () => {
    const table = await tableOf([ego("Vera"), ego("Thug", { weapons: [DART] })], { encounter: false });
    const card = await table.gmAction("Vera", { name: "give", condition: "stunned", seconds: null });
    await table.attack("Thug", "Vera", { rolls: { strike: 10, damage: 3 } });
    await give(table, "Thug", "Vera", "Dart");
    await expect(table.request({ kind, card })).rejects.toThrow(/Thug's attack on Vera\. Dart has changed hands since/);
  });
});

describe("the warning before an undo", () => {
  it("names a rest by its title, and counts its fighters if they are many", async () => {
    const names = ["Ash", "Bo", "Cy", "Di"];
    const table = await tableOf(
      names.map((name) => ego(name)),
      { encounter: false },
    );
    const harm = await table.gmAction(names, { name: "harm", pool: "life", amount: 5 });
    await table.gmAction(names.slice(0, 2), { name: "rest", days: 1 });
    await table.gmAction(names.slice(2), { name: "rest", days: 1 });
    await expect(table.undo(harm)).rejects.toThrow("with it: Rest for Ash, Bo; Rest for Cy, Di.");
    const again = await table.gmAction(names, { name: "harm", pool: "life", amount: 5 });
    const one = await table.harm("Bo", 1);
    await table.gmAction(names, { name: "rest", days: 1 });
    await expect(table.undo(again)).rejects.toThrow("with it: Rest for 4 fighters.");
    await expect(table.undo(one)).rejects.toThrow("with it: Rest, for Bo alone.");
  });

  it("says who let go of whom", async () => {
    const table = await tableOf([ego("Vera"), ego("Thug")], { encounter: false, seed: 1 });
    const rolls = { strike: 5, defence: 99, contest: [20, 1] };
    const grapple = await table.attack("Vera", "Thug", { weapon: "unarmed", use: { manoeuvre: "grapple" }, rolls });
    await table.gmAction("Thug", { name: "clear", condition: "held", letGo: true });
    await expect(table.undo(grapple)).rejects.toThrow("with it: the end of Vera's hold on Thug.");
  });
});

it("a natural weapon cannot be handed over", async () => {
  const table = await tableOf([persona("Ash"), persona("Grub")]);
  table.actor("Grub").give({ name: "Claw", type: "weapon", system: { natural: true } });
  await expect(give(table, "Grub", "Ash", "Claw")).rejects.toThrow("Claw is a natural weapon");
  expect(things(table, "Ash")).toEqual([]);
});
