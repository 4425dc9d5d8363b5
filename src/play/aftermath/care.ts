import { intervene, treat } from "../../engine/care.ts";
import { changesBetween, copyOf } from "../../engine/changes.ts";
import type { Fighter } from "../../engine/fighter.ts";
import type { Options } from "../../engine/options.ts";

const CARE = { treat, intervene };

export type Care = keyof typeof CARE;

/** The kinds of care that would do a fighter some good now. None of them rolls a die. */
export function careFor(fighter: Fighter, options: Options): Care[] {
  return (Object.keys(CARE) as Care[]).filter((name) => {
    const tended = copyOf(fighter);
    CARE[name](tended, { options, roll: () => 1, rollDice: () => [] });
    return changesBetween(fighter, tended).length > 0;
  });
}
