import { blowIn } from "../engine/attack/blow.ts";
import { situationOf, type Situation } from "../engine/attack/situation.ts";
import { reachesStage, runStage } from "../engine/attack/stages.ts";
import type { Fighter } from "../engine/fighter.ts";
import type { AttackHost, Purpose } from "../engine/host.ts";
import type { Weapon } from "../engine/items.ts";
import type { Options } from "../engine/options.ts";
import { plainHost } from "../engine/plain-host.ts";

export interface Estimate {
  /** The chance of a hit. */
  hit: number;
  /** Over all attempts. Damage to armour counts as 0. */
  damage: number;
}

/** These stages change neither fighter. */
const STAGES = ["strike", "defence", "armour", "damage"] as const;
/** With Fibonacci numbers for the count and the stride, the pairs of strike and defence cover their square evenly. */
const TRIALS = 34;
const STRIDES: Partial<Record<Purpose, number>> = { strike: 1, defence: 21, rounds: 9 };
const OTHER_STRIDE = 15;

/**
 * Roughly what an attack will do, at a small and fixed cost. It runs the rules' own stages a few times, on faces that are
 * spread evenly over each die and not rolled, so the same question always has the same answer.
 */
export function estimate(
  attacker: Fighter,
  weapon: Weapon,
  target: Fighter,
  situation: Partial<Situation>,
  options: Options,
): Estimate {
  let trial = 0;
  const roll = (purpose: Purpose, sides: number): number =>
    Math.ceil(((((trial * (STRIDES[purpose] ?? OTHER_STRIDE)) % TRIALS) + 0.5) / TRIALS) * sides);
  const host: AttackHost = {
    ...plainHost(() => 1, options),
    roll,
    rollDice: (purpose, dice) => dice.map(({ sides }) => roll(purpose, sides)),
  };
  const first = { ...blowIn(situationOf(situation), "estimate", weapon), paid: true };
  const sum = { hit: 0, damage: 0 };
  for (; trial < TRIALS; trial += 1) {
    const blow = { ...first };
    for (const stage of STAGES) if (reachesStage(blow, stage)) runStage(stage, blow, attacker, target, host);
    if (blow.outcome !== "hit") continue;
    sum.hit += 1 / TRIALS;
    sum.damage += blow.damage / TRIALS;
  }
  return sum;
}
