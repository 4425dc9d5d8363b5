import type { Breakdown } from "./breakdown.ts";
import type { Fighter } from "./fighter.ts";
import { moveOf } from "./movement.ts";
import type { Options } from "./options.ts";
import { rulesetOf } from "./registry.ts";

export interface DerivedFigure {
  /** In the points of the fighter's own ruleset. */
  value: number;
  breakdown: Breakdown;
}

/** The numbers that a fighter's ruleset works out for it, by name. */
export function figuresOf(fighter: Fighter, options: Options): Record<string, DerivedFigure> {
  const entries = Object.entries({ ...rulesetOf(fighter).figures, move: moveOf }).map(
    ([name, derive]): [string, DerivedFigure] => {
      const breakdown: Breakdown = [];
      return [name, { value: derive(fighter, options, breakdown), breakdown }];
    },
  );
  return Object.fromEntries(entries);
}
