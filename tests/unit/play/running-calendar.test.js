import { expect, test } from "vitest";
import { isSteady } from "../../../src/play/time/steady.ts";
import { character, ego, persona, PISTOL, shotInHeart, tableOf } from "./table.js";

/** Cy loses a point each ten seconds, and dies of it in the end. */
const dyingTable = () => tableOf([persona("Cy", { hps: { value: -1, max: 30 } })], { encounter: false, seed: 1 });

async function bleedingTable() {
  const fighters = [character("Ash", { weapons: [PISTOL] }), character("Kit", { hp: 900, sdc: 0 })];
  const table = await tableOf(fighters, { encounter: false, seed: 1 });
  await table.attack("Ash", "Kit", { rolls: shotInHeart(5) });
  return table;
}

async function runCalendar(table, seconds) {
  for (let second = 0; second < seconds; second += 1) await table.advanceWorldTime(1);
}

const timeCards = ({ world }) => world.cardIds().filter((id) => world.card(id).action.kind === "time");

test("two minutes of a running calendar put a fighter's blood loss on one card", async () => {
  const table = await bleedingTable();
  await runCalendar(table, 120);
  expect(timeCards(table).map((id) => table.card(id).action.to)).toEqual([120]);
});

test("undoing and redoing that card moves all of the blood loss", async () => {
  const table = await bleedingTable();
  const hp = [table.fighter("Kit").hp];
  await runCalendar(table, 120);
  hp.push(table.fighter("Kit").hp);
  expect(hp[1]).toBeLessThanOrEqual(hp[0] - 8);
  const [card] = timeCards(table);
  await table.undo(card);
  expect(table.fighter("Kit").hp).toBe(hp[0]);
  await table.redo(card);
  expect(table.fighter("Kit").hp).toBe(hp[1]);
});

test("world time starts a new card once something else has happened", async () => {
  const table = await bleedingTable();
  await runCalendar(table, 30);
  await table.harm("Ash", 1);
  await runCalendar(table, 30);
  expect(timeCards(table)).toHaveLength(2);
});

test("a death gets a card of its own", async () => {
  const table = await dyingTable();
  await runCalendar(table, 400);
  const events = timeCards(table).map((id) => table.card(id).parts.flatMap((part) => part.events));
  expect(events.map((each) => each.some(({ gained }) => gained?.includes("dead")))).toEqual([false, true]);
});

test.each([
  ["an unhurt ego", ego("A"), true],
  ["an unhurt character", character("A"), true],
  ["an ego who is hurt but up", ego("A", { guts: { value: 5, max: 40 } }), true],
  ["an ego who is down", ego("A", { guts: { value: -5, max: 40 } }), false],
  ["a dying persona", persona("A", { hps: { value: -1, max: 30 } }), false],
  ["a hurt alien, who heals each day", persona("A", { family: "alien", hps: { value: 5, max: 30 } }), false],
])("whether world time leaves %s as they are", async (_, fighter, steady) => {
  const table = await tableOf([fighter], { encounter: false });
  expect(isSteady(table.actor("A").fighter(), table.world.options())).toBe(steady);
});
