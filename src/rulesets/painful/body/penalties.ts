import { note, type Breakdown } from "../../../engine/breakdown.ts";
import { afterOverrides } from "../../../engine/conditions.ts";
import type { Fighter } from "../../../engine/fighter.ts";
import type { Hand } from "../../../engine/items.ts";
import { isBlinded } from "./conditions.ts";
import { woundPoints } from "./wounds.ts";

const BLINDNESS = 10;

/** What blindness does to a strike, parry or dodge, at `each` a point of penalty. */
export function blindness(fighter: Fighter, each: number, breakdown?: Breakdown): number {
  return afterOverrides(fighter, "blind", isBlinded(fighter)) ? note(breakdown, "blind", BLINDNESS * each) : 0;
}

function wounded(points: number, each: number, breakdown?: Breakdown): number {
  return points > 0 ? note(breakdown, "wounds", points * each) : 0;
}

/** What the wounds of the limb in use and blindness do to a strike, at `each` a point. */
export function strikePenalty(fighter: Fighter, hand: Hand, each: number, breakdown?: Breakdown): number {
  const points = woundPoints(fighter.body, "strike", hand);
  return wounded(points, each, breakdown) + blindness(fighter, each, breakdown);
}

/** What leg and groin wounds and blindness do to a dodge, at `each` a point. */
export function dodgePenalty(fighter: Fighter, each: number, breakdown?: Breakdown): number {
  const points = woundPoints(fighter.body, "dodge");
  return wounded(points, each, breakdown) + blindness(fighter, each, breakdown);
}
