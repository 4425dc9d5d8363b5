import { describe, expect, test } from "vitest";
import { changeDie, turns, turnState } from "./going-back.js";
import { character, ego, FIGHT, persona, tableOf } from "./table.js";

describe("an action of three turns that began in the second round", () => {
  async function rite() {
    const table = await tableOf([ego("Doc", { brawl: 90 }), ego("Kit")]);
    table.actor("Doc").give({ name: "Rite", type: "ability", system: { use: { roll: "skill", value: 60, turns: 3 } } });
    await table.turn("start");
    await table.turn("nextRound");
    const card = await table.use("Doc", "Rite", "Doc");
    return { table, card, turnsLeft: () => table.card(card).parts[0].question.turnsLeft };
  }

  test("goes back with the tracker, and never begins early", async () => {
    const { table, turnsLeft } = await rite();
    const counts = [];
    for (const move of ["previousRound", "nextRound", "nextRound", "previousTurn", "nextRound"]) {
      await table.turn(move);
      counts.push(turnsLeft());
    }
    expect(counts).toEqual([2, 2, 1, 2, 1]);
  });

  test("has its turns back after an undo and a redo", async () => {
    const { table, card, turnsLeft } = await rite();
    await table.turn("nextRound");
    await table.undo(card);
    await table.redo(card);
    expect(turnsLeft()).toBe(1);
  });

  test("can have its roll overruled, and its last turn stays spent", async () => {
    const { table, card } = await rite();
    await table.turn("nextRound");
    await table.turn("nextRound", { rolls: { check: 61 } });
    await changeDie(table, card, "check", 60);
    expect(table.card(card).parts[0].events).toContainEqual(expect.objectContaining({ type: "check", success: true }));
    expect(turnState(table, "Doc").acted).toBe(true);
  });
});

test("Previous Turn goes back one round from a round that a macro jumped to", async () => {
  const table = await tableOf([ego("Ash"), ego("Kit")]);
  await table.turn("start");
  await table.turn("nextRound");
  table.encounter.round = 9;
  await table.review();
  expect(table.tracker.seconds).toBe(16);
  await table.turn("previousTurn");
  expect(table.tracker.round).toBe(8);
});

describe("when the order changes in mid-round", () => {
  async function begun(names) {
    const table = await tableOf(names.map((name, index) => ego(name, { brawl: 80 - 10 * index })));
    await table.turn("start");
    return table;
  }

  function setBrawl(table, name, brawl) {
    table.actor(name).system.attributes.brawl = brawl;
    return table.review();
  }

  test("nobody loses a turn, and the next round is in the new order", async () => {
    const table = await begun(["Ash", "Bo", "Cy", "Di", "Ed"]);
    await setBrawl(table, "Ash", 10);
    await table.turn("nextTurn");
    expect(table.tracker).toMatchObject({ round: 1, current: "Bo" });
    await setBrawl(table, "Ed", 95);
    await table.turn("nextTurn");
    expect(table.tracker).toMatchObject({ round: 1, current: "Ed" });
    await table.turn("nextRound");
    expect(table.tracker).toMatchObject({ order: ["Ed", "Bo", "Cy", "Di", "Ash"], current: "Ed" });
  });

  test("the turn of one who leaves skips the down", async () => {
    const table = await begun(["Ash", "Bo", "Cy"]);
    await table.harm("Bo", 45);
    table.encounter.rows.shift();
    await table.review();
    expect(table.tracker.current).toBe("Cy");
  });

  test.each([
    ["Previous Turn", ["previousTurn"]],
    ["Previous Round", ["nextRound", "previousRound"]],
  ])("nobody loses a turn to %s", async (_, moves) => {
    const table = await begun(["Ash", "Bo", "Cy"]);
    await setBrawl(table, "Ash", 10);
    for (const move of ["nextTurn", ...moves]) await table.turn(move);
    expect(table.tracker).toMatchObject({ round: 1, current: "Ash" });
    await table.turn("nextTurn");
    expect(table.tracker).toMatchObject({ round: 1, current: "Bo" });
  });
});

test("a fighter whom the GM moves ahead of the present turn takes that turn", async () => {
  const table = await tableOf(["Ash", "Bo", "Cy"].map((name) => persona(name)));
  const move = (name, change) => table.request({ kind: "lineup", encounter: FIGHT, combatants: [name], change });
  await table.turn("start");
  await move("Bo", "earlier");
  expect(table.tracker).toMatchObject({ order: ["Bo", "Ash", "Cy"], current: "Bo" });
  await table.turn("nextTurn");
  await move("Ash", "later");
  expect(table.tracker).toMatchObject({ order: ["Bo", "Cy", "Ash"], current: "Cy" });
  await table.turn("nextTurn");
  expect(table.tracker).toMatchObject({ round: 1, current: "Ash" });
});

test("Previous Round goes to the top of a round too long for its first turn to be remembered", async () => {
  const fighters = ["Ash", "Bo", "Cy", "Di"].map((name) => character(name, { attacks: 10 }));
  const table = await tableOf(fighters, { seed: 1 });
  await table.turn("start");
  const { order } = table.tracker;
  await turns(table, "nextTurn", 61);
  await table.turn("previousRound");
  expect(table.tracker).toMatchObject({ round: 1, order, current: order[0] });
});
