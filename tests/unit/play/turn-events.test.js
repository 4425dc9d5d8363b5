import { expect, test } from "vitest";
import { seededRoller } from "../../../src/engine/dice/seeded.ts";
import { Refused } from "../../../src/play/problem.ts";
import { turnChange } from "../../../src/play/turns/turn-change.ts";
import { character, ego, FIGHT, tableOf } from "./table.js";

const EGOS = [ego("Ash", { brawl: 70 }), ego("Bo", { brawl: 60 }), ego("Cy")];

/** A begun fight. `heard` gives the events since it was last called, with "back" for each step backwards. */
async function listening(fighters, initiative, seed) {
  const table = await tableOf(fighters, { seed });
  const { world } = table;
  const [events, carryOut] = [[], world.carryOut.bind(world)];
  world.carryOut = (plan) => {
    for (const { encounter, update } of plan.filter(({ kind }) => kind === "encounter")) {
      const change = turnChange(world.encounter(encounter).system, update);
      if (change?.direction === -1) events.push("back");
      for (const { name, combatant, round, skipped } of change?.events ?? [])
        events.push(`${name} ${combatant ?? round}${skipped ? " skipped" : ""}`);
    }
    carryOut(plan);
  };
  await table.turn("start", { rolls: initiative && { initiative } });
  const opening = events.splice(0);
  const heard = async (...moves) => {
    for (const move of moves) await table.turn(move);
    return events.splice(0);
  };
  return { table, opening, heard };
}

test("a fight opens with a round's start and a turn's, and no end", async () => {
  expect((await listening(EGOS)).opening).toEqual(["roundStart 1", "turnStart Ash"]);
});

test("a fighter who is skipped gets no event", async () => {
  const { table, heard } = await listening(EGOS);
  await table.harm("Bo", 60);
  expect(await heard("nextTurn")).toEqual(["turnEnd Ash", "turnStart Cy"]);
});

test("Next Round ends the present turn and round, and starts no turn that it jumps", async () => {
  const { heard } = await listening(EGOS);
  expect(await heard("nextRound")).toEqual(["turnEnd Ash", "roundEnd 1", "roundStart 2", "turnStart Ash"]);
});

test("each pass is a turn, also when the same fighter has it", async () => {
  const { heard } = await listening([character("Ash", { attacks: 3 }), character("Bo", { attacks: 1 })], [15, 5]);
  await heard("nextTurn");
  expect(await heard("nextTurn", "nextTurn")).toEqual(["turnEnd Bo", "turnStart Ash", "turnEnd Ash", "turnStart Ash"]);
});

test("a delayed turn has one start and one end", async () => {
  const { heard } = await listening(EGOS);
  const events = await heard("delay", "nextTurn", "nextTurn", "nextTurn");
  expect(events.slice(0, 6)).toEqual([
    "turnStart Bo",
    "turnEnd Bo",
    "turnStart Cy",
    "turnEnd Cy",
    "turnEnd Ash",
    "roundEnd 1",
  ]);
});

test("a delayed turn that is never taken ends with its round", async () => {
  const { heard } = await listening(EGOS);
  await heard("delay");
  expect((await heard("nextRound")).slice(0, 3)).toEqual(["turnEnd Bo", "turnEnd Ash", "roundEnd 1"]);
});

test.each([
  ["a turn", ["nextTurn"], "previousTurn"],
  ["a delay", ["delay"], "previousTurn"],
  ["into the round before", ["nextRound"], "previousTurn"],
  ["a round", ["nextRound", "nextTurn"], "previousRound"],
  ["to before the fight", [], "previousRound"],
])("going back %s is backwards, with no event", async (_, moves, back) => {
  const { heard } = await listening(EGOS);
  await heard(...moves);
  expect(await heard(back)).toEqual(["back"]);
});

test("a change of order that leaves the turn with its fighter has no event", async () => {
  const { table, heard } = await listening(EGOS);
  await heard("nextTurn");
  table.actor("Bo").system.attributes.brawl = 95;
  await table.review();
  expect(await heard()).toEqual([]);
});

test("the turn of one who is removed starts the next", async () => {
  const { table, heard } = await listening(EGOS);
  table.encounter.rows.shift();
  await table.review();
  expect(await heard()).toEqual(["turnStart Bo"]);
});

test("a round that a macro jumps over starts and ends as skipped", async () => {
  const { table, heard } = await listening(EGOS);
  table.encounter.round = 3;
  await table.review();
  const rounds = ["roundEnd 1", "roundStart 2 skipped", "roundEnd 2 skipped", "roundStart 3"];
  expect(await heard()).toEqual(["turnEnd Ash", ...rounds, "turnStart Ash"]);
});

test.each(Array.from({ length: 6 }, (_, seed) => seed))(
  "every turn that starts ends once, in random play %i",
  async (seed) => {
    const names = ["Ash", "Bo", "Cy", "Di", "Ed"];
    const cast = names.map((name, index) =>
      seed % 2 && index < 2 ? ego(name) : character(name, { attacks: 1 + (index % 3) }),
    );
    const { table, opening, heard } = await listening(cast, undefined, seed);
    const roll = seededRoller(seed);
    const moves = [
      ...["nextTurn", "nextTurn", "pass", "delay", "delay", "nextRound"].map((move) => () => table.turn(move)),
      (name) => table.request({ kind: "lineup", encounter: FIGHT, combatants: [name], change: "reroll" }),
      (name) =>
        table.attack(
          name,
          names.find((other) => other !== name),
        ),
    ];
    for (let step = 0; step < 60; step += 1)
      await moves[roll(moves.length) - 1](names[roll(names.length) - 1]).catch((error) =>
        expect(error).toBeInstanceOf(Refused),
      );

    const events = [...opening, ...(await heard("nextRound"))].slice(0, -1);
    for (const name of names) {
      const own = events.filter((event) => event.endsWith(name)).map((event) => event.split(" ")[0]);
      expect(own.join(""), name).toMatch(/^(turnStartturnEnd)*$/);
    }
  },
);
