import type { CardEvent } from "../card.ts";
import { derivedConditions } from "../../engine/conditions.ts";
import type { Fighter } from "../../engine/fighter.ts";
import type { Options } from "../../engine/options.ts";
import { dropSpentOverrides } from "../../engine/overrides.ts";
import { shockedAttributes } from "../../rulesets/painful/body/body.ts";

/**
 * Notes the conditions that the rules work out for a fighter. What it returns is called after a rule has run, and tells
 * how they have changed. Those that are given have events of their own.
 */
export function watchConditions(fighter: Fighter, options: Options): () => CardEvent[] {
  const before = derivedConditions(fighter, options);
  return () => {
    dropSpentOverrides(fighter, options);
    const after = derivedConditions(fighter, options);
    const gained = after.filter((condition) => !before.includes(condition));
    const lost = after.includes("dead") ? [] : before.filter((condition) => !after.includes(condition));
    const shocked = gained.includes("shock") ? shockedAttributes(fighter, options) : [];
    return gained.length + lost.length > 0 ? [{ type: "conditions", gained, lost, shocked }] : [];
  };
}
