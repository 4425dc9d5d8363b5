import { newEgo } from "../../src/rulesets/index.ts";
import type { Fighter } from "../../src/engine/fighter.ts";
import { medianOf, rounded, type Suite } from "../measure.ts";
import { sit, worldOf, writesIn } from "./sitting.ts";

const UNHURT = 2000;
const HURT = 20;
const SECONDS = 21;
const MOST_MILLISECONDS = 5;

/** Runs in the page. From the news that time has moved until the writer refuses an undo, which it does in its turn. */
async function timeOneSecond(): Promise<number> {
  const moved = new Promise<number>((resolve) => {
    // Listeners run in order, so the writer has by now only queued its job.
    const listener = Hooks.on("updateWorldTime", () => {
      Hooks.off("updateWorldTime", listener);
      resolve(performance.now());
    });
  });
  await game.time.advance(1);
  const start = await moved;
  await game.fracas.undo("none");
  return performance.now() - start;
}

function passSeconds(hurt: number): Promise<{ median: number; writes: number }> {
  const fighters: Fighter[] = Array.from({ length: UNHURT + hurt }, (_, number) => ({
    ...newEgo(`Ego ${number}x`),
    guts: { value: number < hurt ? -14 : 100, max: 100 },
  }));
  return sit({ ...worldOf(fighters), scenes: [], combats: [] }, {}, async ({ gm, sentDuring }) => {
    await sentDuring(() => gm.evaluate(timeOneSecond));
    const times: number[] = [];
    const sent = await sentDuring(async () => {
      while (times.length < SECONDS) times.push(await gm.evaluate(timeOneSecond));
    });
    return { median: medianOf(times), writes: writesIn(sent).length - SECONDS };
  });
}

export const secondCost: Suite = async () => {
  const [unhurt, hurt] = [await passSeconds(0), await passSeconds(HURT)];
  if (hurt.writes === 0) throw new Error("World time healed nobody.");
  return [
    {
      measure: `One second of world time, with ${rounded(UNHURT)} unhurt actors`,
      figure: `${rounded(unhurt.median, 1)} ms, and ${unhurt.writes} writes in ${SECONDS} seconds`,
      target: `under ${MOST_MILLISECONDS} ms, no write`,
      met: unhurt.median < MOST_MILLISECONDS && unhurt.writes === 0,
    },
    {
      measure: `The same, and ${HURT} who are healing`,
      figure: `${rounded(hurt.median, 1)} ms, and ${hurt.writes} writes`,
    },
  ];
};
