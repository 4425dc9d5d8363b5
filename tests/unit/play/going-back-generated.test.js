import { describe, expect, test } from "vitest";
import { expectReplayed } from "./going-back.js";
import { CASTS, randomPlay } from "./random-play.js";
import { Tally } from "./tally.js";

/** `FRACAS_SEEDS=1000` makes a long run, which `FRACAS_FIRST_SEED` can begin elsewhere. */
const SEEDS = Number(process.env.FRACAS_SEEDS ?? 3);
const FIRST = Number(process.env.FRACAS_FIRST_SEED ?? 0);
const PATIENCE = { timeout: 30_000 * SEEDS };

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

describe.each(CASTS)("in random play with a cast that is %s", (cast) => {
  test("each pool is the bounded sum of what stands, and the export replays to the same end", PATIENCE, async () => {
    for (const seed of seedsFor(cast)) {
      const table = await randomPlay(seed, { cast, steps: 60, afterStep: tallied() });
      if (table.encounter) expectReplayed(table);
    }
  });

  test("going back and then forward changes nothing", PATIENCE, async () => {
    for (const seed of seedsFor(cast)) await randomPlay(seed, { cast, steps: 30, afterStep: expectRoundTrip });
  });
});

describe("the checks of random play fail", () => {
  /** Plays as if fighters did not remember what a bound has cut off. */
  async function forgetfully(check) {
    for (let seed = 0; seed < 40; seed += 1) {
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
