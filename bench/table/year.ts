import { newCharacter, newEgo, newPersona } from "../../src/rulesets/index.ts";
import type { Fighter } from "../../src/engine/fighter.ts";
import { newWound } from "../../src/rulesets/painful/body/wounds.ts";
import { DAY } from "../../src/engine/rest.ts";
import { rounded, type Suite } from "../measure.ts";
import { sit, worldOf, writesIn } from "./sitting.ts";

const ACTORS = 200;
const LONGEST_STALL = 100;

/** Each kind that time changes without rest: it wakes an ego, heals an alien, and kills those who bleed. */
function hurtFour(number: number): Fighter[] {
  const character = { ...newCharacter(`Character ${number}x`), hp: { value: 40, max: 50 } };
  character.body.wounds.push(newWound("lungs", "lungs", "chest", 10));
  character.body.pain.pp = 5;
  return [
    { ...newEgo(`Ego ${number}x`), guts: { value: -10, max: 40 } },
    { ...newPersona(`Alien ${number}x`), family: "alien", hps: { value: 5, max: 100 } },
    { ...newPersona(`Anthro ${number}x`), hps: { value: -1, max: 30 } },
    character,
  ];
}

/** Runs in the page. A timer cannot fire while the main thread is busy, so its longest gap is the longest stall. */
async function advance(seconds: number): Promise<{ stall: number; total: number }> {
  const start = performance.now();
  let [last, stall] = [start, 0];
  const beat = (): void => {
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(beat, 4);
  await game.time.advance(seconds);
  // The refusal follows the clock's job. The icons and the card's drawing come after it.
  await game.fracas.undo("none");
  const total = performance.now() - start;
  await new Promise((resolve) => setTimeout(resolve, 2000));
  beat();
  clearInterval(timer);
  return { stall, total };
}

export const yearCost: Suite = () => {
  const world = worldOf(Array.from({ length: ACTORS / 4 }, (_, number) => hurtFour(number)).flat());
  return sit({ ...world, scenes: [], combats: [] }, {}, async ({ gm, sentDuring }) => {
    let [stall, total] = [NaN, NaN];
    const writes = writesIn(await sentDuring(async () => ({ stall, total } = await gm.evaluate(advance, 365 * DAY))));
    const changed = writes.flatMap(({ documentName, message }) =>
      documentName === "Actor" && message.type === "write" ? message.data : [],
    ).length;
    if (changed !== ACTORS) throw new Error(`A year updated ${changed} of ${ACTORS} actors.`);
    return [
      {
        measure: `Longest stall while a year passes for ${ACTORS} hurt actors`,
        figure: `${rounded(stall)} ms (${rounded(total)} ms and ${writes.length} requests in all)`,
        target: `at most ${LONGEST_STALL} ms`,
        met: stall <= LONGEST_STALL,
      },
    ];
  });
};
