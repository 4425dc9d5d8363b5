import { expect, test } from "vitest";
import { fightFrom } from "../../../src/files/read-fight.ts";
import { replay } from "../../../src/files/replay.ts";
import { newCharacter } from "../../../src/rulesets/index.ts";
import { newWound } from "../../../src/rulesets/painful/body/wounds.ts";
import { FIGHT, persona, tableOf } from "./table.js";

/** Loses a point each ten seconds. */
const dying = (name) => persona(name, { side: "players", hps: { value: -1, max: 30 } });

/** Ash fights Bo, while Cy bleeds outside the fight. */
async function fight(fightsTakeTime = true) {
  const fighters = [dying("Ash"), persona("Bo"), dying("Cy")];
  const table = await tableOf(fighters, { settings: { fightsTakeTime }, encounter: false });
  table.world.addEncounter(FIGHT, ["Ash", "Bo"]);
  await table.turn("start");
  return table;
}

async function rounds(table, count, how) {
  for (let done = 0; done < Math.abs(count); done += 1)
    await table.turn(count > 0 ? "nextRound" : "previousRound", how);
}

/** World time and the two who bleed, once the writer has heard of the time. */
async function state(table) {
  await table.advanceWorldTime(0);
  return { time: table.world.time, Ash: table.fighter("Ash").hps, Cy: table.fighter("Cy").hps };
}

test("with the setting off a fight takes no world time", async () => {
  const table = await fight(false);
  await rounds(table, 5);
  expect(await state(table)).toEqual({ time: 0, Ash: -2, Cy: -1 });
});

test("world time and bystanders follow the fight, and its fighters tick once", async () => {
  const table = await fight();
  await rounds(table, 5);
  expect(await state(table)).toEqual({ time: 10, Ash: -2, Cy: -2 });
});

test("going back leaves world time and bystanders where they are", async () => {
  const table = await fight();
  await rounds(table, 5);
  await rounds(table, -5);
  expect(await state(table)).toEqual({ time: 10, Ash: -1, Cy: -2 });
});

test("rounds that are played again add no time", async () => {
  const table = await fight();
  for (const count of [5, -6, 7]) await rounds(table, count);
  expect(await state(table)).toEqual({ time: 12, Ash: -2, Cy: -2 });
});

test("an encounter that is not the active one adds none", async () => {
  const table = await fight();
  table.world.addEncounter("Other", ["Cy"]);
  await table.turn("start", { encounter: "Other" });
  await rounds(table, 5, { encounter: "Other" });
  expect(await state(table)).toEqual({ time: 0, Ash: -1, Cy: -2 });
});

test("turned on in mid-fight, it counts from the furthest second so far", async () => {
  const table = await fight(false);
  for (const count of [5, -1]) await rounds(table, count);
  table.world.settings.fightsTakeTime = true;
  await rounds(table, 2);
  expect(table.world.time).toBe(2);
});

test("an encounter stored with no furthest second counts from where it stands", async () => {
  const table = await fight(false);
  await rounds(table, 5);
  table.encounter.system.furthest = 0;
  table.world.settings.fightsTakeTime = true;
  for (const count of [-2, 3]) await rounds(table, count);
  expect(table.world.time).toBe(2);
});

async function joinedAfterRewind() {
  const table = await fight();
  for (const count of [5, -5]) await rounds(table, count);
  table.encounter.rows.push({ id: "Cy", key: "Cy", hidden: false });
  await table.review();
  await rounds(table, 10);
  return table;
}

test("a bystander who joins after a rewind does not live the same seconds twice", async () => {
  expect(await state(await joinedAfterRewind())).toEqual({ time: 20, Ash: -3, Cy: -3 });
});

test("the export of a fight that a bystander joined replays to the same state", async () => {
  const table = await joinedAfterRewind();
  expect(replay(fightFrom(table.export())).fighters.Cy).toEqual(table.fighter("Cy"));
});

test("a fighter who leaves follows world time from then on", async () => {
  const table = await fight();
  await rounds(table, 5);
  table.encounter.rows.shift();
  await table.review();
  await rounds(table, 5);
  expect(await state(table)).toEqual({ time: 20, Ash: -3, Cy: -3 });
});

test("Pass Time in the fight is world time too", async () => {
  const table = await fight();
  await table.passTime(30);
  expect(await state(table)).toEqual({ time: 30, Ash: -4, Cy: -4 });
});

test("undoing and redoing Pass Time in the fight moves world time no further", async () => {
  const table = await fight();
  const card = await table.passTime(30);
  await table.undo(card);
  await table.redo(card);
  expect(await state(table)).toEqual({ time: 30, Ash: -4, Cy: -4 });
});

test("Pass Time in the fight warns of a bystander who could die", async () => {
  const table = await fight();
  await expect(table.passTime(600)).rejects.toMatchObject({ problem: { key: "couldDie", data: { names: "Ash, Cy" } } });
});

test("time that a calendar has just added is lived once, with the round's", async () => {
  const table = await fight();
  table.world.time += 8;
  await rounds(table, 1);
  expect(await state(table)).toEqual({ time: 10, Ash: -1, Cy: -2 });
});

test("a card keeps a run of points from one cause as one move", async () => {
  const table = await tableOf([dying("Cy")], { encounter: false });
  await table.advanceWorldTime(0);
  await table.advanceWorldTime(50);
  const [{ events }] = table.card(table.world.cardIds().at(-1)).parts;
  expect(events).toEqual([{ type: "pool", pool: "hps", from: -1, to: -6, cause: "dying" }]);
});

test("a long wait sums all of a wound's bleeding, its last melees included", async () => {
  const table = await tableOf([persona("Bo")], { encounter: false, seed: 1 });
  const bleeder = { ...newCharacter("Di"), hp: { value: 500, max: 500 } };
  bleeder.body.wounds.push(newWound("lungs", "lungs", "chest", 10));
  table.world.addActor(bleeder, []);
  await table.advanceWorldTime(0);
  await table.advanceWorldTime(20 * 15);
  const [{ events }] = table.card(table.world.cardIds().at(-1)).parts;
  const hp = table.fighter("Di").hp;
  expect(events).toMatchObject([
    { type: "bled", melees: 20, total: 500 - hp },
    { type: "pool", from: 500, to: hp },
  ]);
});
