import { describe, expect, test } from "vitest";
import { runs } from "../../support/runs.js";
import { expectReplayed } from "./going-back.js";
import { CASTS, randomPlay, STEP_KINDS } from "./random-play.js";
import { Tally } from "./tally.js";

/** `FRACAS_SEEDS=1000` makes a long run, which `FRACAS_FIRST_SEED` can begin elsewhere. */
const SEEDS = Number(process.env.FRACAS_SEEDS ?? runs(1, 3));
const FIRST = Number(process.env.FRACAS_FIRST_SEED ?? 0);
const PATIENCE = { timeout: 60_000 * SEEDS };

const seedsFor = (cast) => Array.from({ length: SEEDS }, (_, at) => FIRST + at * CASTS.length + CASTS.indexOf(cast));
const fightersAt = ({ world }) => Object.fromEntries([...world.actors].map(([key, actor]) => [key, actor.fighter()]));

function tallied(tally = new Tally()) {
  return (table, { kind }) => tally.check(table, kind === "edit");
}

async function backAndOn(table, back, on) {
  const { round } = table.encounter;
  await table.turn(back);
  while (table.encounter.round < round) await table.turn(table.encounter.round === 0 ? "start" : on);
}

/** Goes back and forward again in one of the three ways. An open question may close on the way, so none is open. */
async function expectRoundTrip(table, { number }) {
  if (table.world.openCardIds().length > 0) return;
  const state = () => [fightersAt(table), table.encounter?.system.seconds, table.world.time];
  const before = state();
  const standing = table.world.cardIds().filter((id) => table.card(id).status === "done");
  const card = standing[(number * 7) % standing.length];
  if (number % 2 === 0 && table.encounter?.round > 0) {
    await (number % 4 ? backAndOn(table, "previousRound", "nextRound") : backAndOn(table, "previousTurn", "nextTurn"));
  } else if (card) {
    await table.undo(card, { force: true });
    await table.redo(card);
  }
  expect(state()).toEqual(before);
}

/** Checks each step of a play against the tally, and its end against a replay. Gives the kinds of step that it met. */
async function playTallied(seed, cast) {
  const [met, check] = [[], tallied()];
  const afterStep = (table, step) => {
    if (step.played) met.push(step.kind);
    check(table, step);
  };
  const table = await randomPlay(seed, { cast, steps: 60, afterStep });
  if (table.encounter) expectReplayed(table);
  return met;
}

const plays = {};
const playTalliedOnce = (seed, cast) => (plays[`${seed} ${cast}`] ??= playTallied(seed, cast));

describe.each(CASTS)("in random play with a cast that is %s", (cast) => {
  test("each pool is the bounded sum of what stands, and the export replays to the same end", PATIENCE, async () => {
    for (const seed of seedsFor(cast)) expect(await playTalliedOnce(seed, cast)).not.toHaveLength(0);
  });

  test("going back and then forward changes nothing", PATIENCE, async () => {
    for (const seed of seedsFor(cast)) await randomPlay(seed, { cast, steps: 30, afterStep: expectRoundTrip });
  });
});

test("the tally meets every kind of step, with further seeds if it needs them", PATIENCE, async () => {
  let unmet = STEP_KINDS;
  for (let at = 0; at < 40 && unmet.length > 0; at += 1) {
    const met = await playTalliedOnce(FIRST + at, CASTS[at % CASTS.length]);
    unmet = unmet.filter((kind) => !met.includes(kind));
  }
  expect(unmet).toEqual([]);
});

describe("the checks of random play fail", () => {
  /** Plays as if fighters did not remember what a bound has cut off. Few seeds show that, and 18 is the first. */
  async function forgetfully(check) {
    for (let seed = runs(18, 0); seed < 60; seed += 1) {
      const afterStep = check();
      await randomPlay(seed, {
        only: ["harm", "heal", "undo", "redo"],
        afterStep(played, step) {
          for (const actor of played.world.actors.values())
            Object.defineProperty(actor, "cutOffs", { get: () => [], set() {}, configurable: true });
          return afterStep(played, step);
        },
      });
    }
  }

  test("the tally, if what a bound cuts off is forgotten", PATIENCE, async () => {
    await expect(forgetfully(tallied)).rejects.toThrow(/but its records sum to/);
  });

  test("the round trip, if what a bound cuts off is forgotten", PATIENCE, async () => {
    await expect(forgetfully(() => expectRoundTrip)).rejects.toThrow(/to deeply equal/);
  });

  test("the replay, if the export loses its last step", async () => {
    const table = await randomPlay(1, { steps: 0, encounter: true });
    await table.harm("Quorra", 3);
    const file = table.export();
    expect(() => expectReplayed(table, { ...file, steps: file.steps.slice(0, -1) })).toThrow(/to deeply equal/);
  });
});
