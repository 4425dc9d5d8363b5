import { changesBetween, copyOf } from "../../engine/changes.ts";
import { passSpan } from "../../engine/clock.ts";
import type { Fighter } from "../../engine/fighter.ts";
import type { Options } from "../../engine/options.ts";
import { DAY } from "../../engine/rest.ts";

/** Longer than the longest period at which anything falls due. */
const LONG_WHILE = 2 * DAY;

/** Whether world time leaves a fighter who is not resting just as it is. It asks the clock, so it holds for any ruleset. */
export function isSteady(fighter: Fighter, options: Options): boolean {
  const copy = copyOf(fighter);
  const reached = passSpan(copy, 0, LONG_WHILE, "active", { options, roll: () => 1, rollDice: () => [] });
  return reached === LONG_WHILE && changesBetween(fighter, copy).length === 0;
}
