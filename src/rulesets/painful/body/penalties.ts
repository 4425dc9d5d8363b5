import { hasCondition } from "../../../engine/conditions.ts";
import type { Fighter, Hand } from "../../../engine/fighter.ts";
import type { Options } from "../../../engine/options.ts";
import { term, type Breakdown } from "../../../engine/breakdown.ts";
import { legPoints, limbPoints } from "./body.ts";

const BLINDNESS = 10;

/** What blindness does to a strike, parry or dodge, at `each` a point of penalty. */
export function blindness(fighter: Fighter, each: number, options: Options, working?: Breakdown): number {
  return hasCondition(fighter, "blind", options) ? term(working, "blind", BLINDNESS * each) : 0;
}

function wounded(points: number, each: number, working?: Breakdown): number {
  return points > 0 ? term(working, "wounds", points * each) : 0;
}

/** What the wounds of the limb in use and blindness do to a strike, at `each` a point. */
export function strikePenalty(
  fighter: Fighter,
  hand: Hand,
  each: number,
  options: Options,
  working?: Breakdown,
): number {
  const points = fighter.body.wounds.length > 0 ? limbPoints(fighter, hand) : 0;
  return wounded(points, each, working) + blindness(fighter, each, options, working);
}

/** What leg and groin wounds and blindness do to a dodge, at `each` a point. */
export function dodgePenalty(fighter: Fighter, each: number, options: Options, working?: Breakdown): number {
  const points = fighter.body.wounds.length > 0 ? legPoints(fighter) : 0;
  return wounded(points, each, working) + blindness(fighter, each, options, working);
}
