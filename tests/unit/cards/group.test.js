import { describe, expect, it } from "vitest";
import { groupView } from "../../../src/foundry/applications/cards/group-view.ts";
import { ego, PISTOL, tableOf } from "../play/table.js";
import { notesOf, useWords, viewerAt, wordsOf } from "./reading.js";

useWords();

const VERA = ego("Vera", { side: "players", guts: 40 });
const gang = (count) => Array.from({ length: count }, (_, at) => ego(`Thug ${at + 1}`, { weapons: [PISTOL], eye: 63 }));
const HIT_MISS_HIT = { strike: [10, 99, 10], defence: [90, 90], damage: [7, 4] };

/** Each thug shoots at the target in its place. Gives the ids of their cards. */
async function together(table, targets, rolls, { shots = 1, mode } = {}) {
  const attacks = targets.map((target, at) => ({
    attacker: `Thug ${at + 1}`,
    weapon: "Pistol",
    targets: [target],
    shots,
    rolls: [],
  }));
  const before = table.world.cardIds();
  await table.request({ kind: "attack", attacks }, { rolls, mode });
  return table.world.cardIds().filter((id) => !before.includes(id));
}

async function threeAtVera(change) {
  const table = await tableOf([VERA, ego("Lurker"), ...gang(3)]);
  change?.(table);
  return { table, ids: await together(table, ["Vera", "Vera", "Vera"], HIT_MISS_HIT) };
}

const membersOf = (table, ids) => ids.map((id) => ({ id, card: table.card(id) }));
const viewAt = (table, ids, name = "Gamemaster") => groupView(viewerAt(table, name), membersOf(table, ids));
const read = ({ name, headline }) =>
  [name, ...Object.values(headline.contest ?? {}), headline.text, headline.points].join(" ").trim();
const sumOf = ({ total }) => [total.text, total.amount, ...notesOf(total), total.notes[0]?.aside];

describe("a group's card", () => {
  it("has a line for each attacker, in the order of their attacks however the log is sorted, and a total", async () => {
    const { table, ids } = await threeAtVera();
    const view = viewAt(table, ids.toReversed());
    expect(view.details).toEqual(["Pistol", "at Vera"]);
    expect(view.lines.map(read)).toEqual([
      "Thug 1 10 against 63% Hit 7",
      "Thug 2 99 against 63% Miss",
      "Thug 3 10 against 63% Hit 4",
    ]);
    expect(sumOf(view)).toEqual(["2 of 3 hit", "11 damage", "−11 Guts from Vera", "40 → 29"]);
    expect(view.controls).toEqual({ undo: true, redo: false });
  });

  it("names the targets on the lines where they differ", async () => {
    const table = await tableOf([VERA, ego("Lurker"), ...gang(2)]);
    const view = viewAt(table, await together(table, ["Vera", "Lurker"], { strike: [99, 99] }));
    expect([view.details, ...view.lines.map(({ details }) => details)]).toEqual([
      ["Pistol"],
      ["at Vera"],
      ["at Lurker"],
    ]);
  });

  it("says whose a new condition is, by the name that the viewer knows", async () => {
    const table = await tableOf([VERA, ego("Lurker", { guts: 5 }), ...gang(2)]);
    table.actor("Lurker").showsName = false;
    const ids = await together(table, ["Vera", "Lurker"], { strike: [99, 10], defence: 90, damage: 7 });
    const [gm, player] = ["Gamemaster", "Player 1"].map((name) => viewAt(table, ids, name).lines[1]);
    expect([gm.victims, gm.chips[0].name]).toEqual(["Lurker", "Unconscious"]);
    expect(player.victims).toMatch(/^Foe \d$/);
  });

  it("keeps the targets of its total in the order of its lines, whichever was overruled last", async () => {
    const table = await tableOf([VERA, ego("Lurker"), ...gang(3)]);
    const ids = await together(table, ["Vera", "Lurker", "Lurker"], HIT_MISS_HIT);
    await table.overrule(ids[0], { kind: "factor", factor: 2 });
    expect(notesOf(viewAt(table, ids).total)).toEqual(["−14 Guts from Vera", "−4 Guts from Lurker"]);
  });

  it("sums a burst on its line", async () => {
    const table = await tableOf([VERA, ...gang(2).map((thug) => ({ ...thug, weapons: [{ ...PISTOL, rate: 2 }] }))]);
    const ids = await together(table, ["Vera", "Vera"], { ...HIT_MISS_HIT, strike: [10, 10, 99, 99] }, { shots: 2 });
    const view = viewAt(table, ids);
    expect([...view.lines.map(read), view.total.text]).toEqual([
      "Thug 1 2 of 2 hit 11",
      "Thug 2 0 of 2 hit",
      "2 of 4 hit",
    ]);
  });

  it("follows one attack that is overruled, and one that is undone", async () => {
    const { table, ids } = await threeAtVera();
    await table.overrule(ids[2], { kind: "factor", factor: 2 });
    expect(viewAt(table, ids).total.amount).toBe("15 damage");
    await table.undo(ids[0]);
    const view = viewAt(table, ids);
    expect(view.lines.map(({ undone, overrules }) => [undone, overrules.length])).toEqual([
      [true, 0],
      [false, 0],
      [false, 1],
    ]);
    expect([view.total.text, view.total.amount, view.controls]).toEqual([
      "1 of 2 hit",
      "8 damage",
      { undo: true, redo: true },
    ]);
  });

  it("gives no range of a pool that something else changed between the hits", async () => {
    const { table, ids } = await threeAtVera();
    await table.harm("Vera", 5);
    await table.overrule(ids[2], { kind: "factor", factor: 2 });
    expect(sumOf(viewAt(table, ids)).slice(2)).toEqual(["−15 Guts from Vera", ""]);
  });

  it("gives no result or total while dice roll", async () => {
    const { table, ids } = await threeAtVera();
    const members = membersOf(table, ids).map((member, at) => ({ ...member, rolling: at === 2 }));
    const { lines, total } = groupView(viewerAt(table, "Gamemaster"), members);
    expect([lines[2].headline, lines[2].gist, total]).toEqual([null, "The dice are rolling…", null]);
  });

  it("outlives one card that cannot be read", async () => {
    const { table, ids } = await threeAtVera();
    table.card(ids[0]).parts[0].events.push(null);
    const { lines, total } = viewAt(table, ids);
    expect([lines[0].gist, total.text]).toEqual(["This card cannot be read.", "1 of 2 hit"]);
  });

  it("of 100 folds all but eight lines, and keeps in sight the question of whoever is asked", async () => {
    const table = await tableOf([VERA, ...gang(100)], { settings: { automation: "ask" } });
    const ids = await together(table, Array(100).fill("Vera"), { strike: Array(100).fill(99).with(57, 10) });
    const [player, gm] = ["Player 1", "Gamemaster"].map((name) => viewAt(table, ids, name));
    expect([player.lines.length, player.folded.length]).toEqual([8, 92]);
    expect(player.lines.at(-1)).toMatchObject({
      id: ids[57],
      questions: [{ index: 0, prompt: { text: "How does Vera defend?" } }],
    });
    expect(gm.lines.at(-1)).toMatchObject({ questions: [], waits: ["Waiting for Player 1 to defend."] });
    expect(notesOf(gm.total)).toEqual(["1 still to be settled"]);
  });
});

describe("a player's view of a group", () => {
  it("has no NPC's to-hit, and no buttons", async () => {
    const { table, ids } = await threeAtVera();
    const view = viewAt(table, ids, "Player 1");
    expect(view.lines.map(({ headline }) => headline.contest.against)).toEqual(["?", "?", "?"]);
    expect(view.controls).toBeNull();
  });

  it("has neither the name nor the picture of a hidden attacker, though its hit counts", async () => {
    const { table, ids } = await threeAtVera((each) =>
      Object.assign(each.actor("Thug 1"), { hidden: true, img: "spy.webp" }),
    );
    const view = viewAt(table, ids, "Player 1");
    expect(wordsOf(viewAt(table, ids))).toContain("Thug 1");
    expect(wordsOf(view)).not.toMatch(/Thug 1|spy/);
    expect([view.lines[0].name, view.total.amount]).toEqual(["Someone", "11 damage"]);
  });

  it("has nothing of a hidden target, on a line or in the total", async () => {
    const table = await tableOf([VERA, ego("Lurker"), ...gang(3)]);
    table.actor("Lurker").hidden = true;
    const view = viewAt(table, await together(table, ["Lurker", "Vera", "Vera"], HIT_MISS_HIT), "Player 1");
    expect(wordsOf(view)).not.toContain("Lurker");
    expect(view.lines[0].headline).toBeNull();
    expect(sumOf(view)).toEqual(["1 of 2 hit", "4 damage", "−4 Guts from Vera", "40 → 36"]);
  });

  it("has no line for an attack in which everyone is hidden, and is none at all if every attack is so", async () => {
    const table = await tableOf([VERA, ego("Lurker"), ...gang(3)]);
    for (const name of ["Lurker", "Thug 1", "Thug 2"]) table.actor(name).hidden = true;
    const ids = await together(table, ["Lurker", "Lurker", "Vera"], HIT_MISS_HIT);
    expect(viewAt(table, ids, "Player 1").lines.map(({ id }) => id)).toEqual([ids[2]]);
    expect(viewAt(table, ids.slice(0, 2), "Player 1")).toBeNull();
  });

  it.each(["gm", "blind", "self"])("is none at all under the roll mode %s", async (mode) => {
    const table = await tableOf([VERA, ...gang(3)]);
    const ids = await together(table, ["Vera", "Vera", "Vera"], HIT_MISS_HIT, { mode });
    expect([viewAt(table, ids).lines.length, viewAt(table, ids, "Player 1")]).toEqual([3, null]);
  });

  it("has no pool of an NPC who is hit", async () => {
    const table = await tableOf([VERA, ego("Lurker", { guts: 40 }), ...gang(3)]);
    const ids = await together(table, ["Lurker", "Lurker", "Lurker"], HIT_MISS_HIT);
    expect(["Gamemaster", "Player 1"].map((name) => viewAt(table, ids, name).total.notes[0].aside)).toEqual([
      "40 → 29",
      "",
    ]);
  });
});

describe("a whole group", () => {
  const statuses = (table, ids) => ids.map((id) => table.card(id).status);

  it("is undone and redone in one job, with no new dice, and an earlier group is left alone", async () => {
    const { table, ids: earlier } = await threeAtVera();
    const ids = await together(table, ["Vera", "Vera", "Vera"], HIT_MISS_HIT);
    await table.request({ kind: "undoGroup", card: ids[1] });
    expect([...statuses(table, ids), ...statuses(table, earlier)]).toEqual([
      ...Array(3).fill("undone"),
      ...Array(3).fill("done"),
    ]);
    expect(table.fighter("Vera").guts).toBe(29);
    expect(viewAt(table, ids)).toMatchObject({ undone: true, total: null, controls: { undo: false, redo: true } });
    await table.request({ kind: "redoGroup", card: ids[1] });
    expect([table.fighter("Vera").guts, ...statuses(table, ids)]).toEqual([18, "done", "done", "done"]);
  });

  it("does not take back twice an attack that was undone alone", async () => {
    const { table, ids } = await threeAtVera();
    await table.undo(ids[0]);
    await table.request({ kind: "undoGroup", card: ids[0] });
    expect(table.fighter("Vera").guts).toBe(40);
  });

  it("asks once about a later card that depends on it, which is undone once and comes back with it", async () => {
    const { table, ids } = await threeAtVera();
    const healing = await table.heal("Vera", 10);
    const undo = { kind: "undoGroup", card: ids[0] };
    await expect(table.request(undo)).rejects.toThrow("Vera");
    expect(statuses(table, ids)).toEqual(["done", "done", "done"]);
    await table.request(undo, { force: true });
    expect([table.fighter("Vera").guts, table.card(healing).status]).toEqual([40, "undone"]);
    await table.request({ kind: "redoGroup", card: ids[0] });
    expect([table.fighter("Vera").guts, table.card(healing).status]).toEqual([39, "done"]);
  });

  it.each(["undoGroup", "redoGroup"])("refuses a player's %s", async (kind) => {
    const { table, ids } = await threeAtVera();
    await expect(table.request({ kind, card: ids[0] }, { as: "Player 1" })).rejects.toThrow("GM");
  });
});
