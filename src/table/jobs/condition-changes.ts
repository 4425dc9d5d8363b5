import type { CardEvent } from "../../data/card-state.ts";
import { conditionsOf } from "../../rules/conditions.ts";
import type { Fighter } from "../../rules/fighter.ts";
import type { Options } from "../../rules/options.ts";
import { dropSpentOverrides } from "../../rules/overrides.ts";
import { shockedAttributes } from "../../rules/painful/body.ts";

/** Notes a fighter's conditions. What it returns is called after a rule has run, and tells how they have changed. */
export function watchConditions(fighter: Fighter, options: Options): () => CardEvent[] {
  const before = conditionsOf(fighter, options);
  return () => {
    dropSpentOverrides(fighter, options);
    const after = conditionsOf(fighter, options);
    const gained = after.filter((condition) => !before.includes(condition));
    const lost = after.includes("dead") ? [] : before.filter((condition) => !after.includes(condition));
    const shocked = gained.includes("shock") ? shockedAttributes(fighter, options) : [];
    return gained.length + lost.length > 0 ? [{ type: "conditions", gained, lost, shocked }] : [];
  };
}
