import { stopBleeding } from "./care.ts";
import { hasByRule } from "./conditions.ts";
import type { Condition, Fighter } from "./fighter.ts";
import type { Host } from "./host.ts";
import type { Options } from "./options.ts";
import { goNutsoid } from "../rulesets/pulp/nutsoid.ts";

/** The GM sets or clears a condition. Where the condition has a cause that can be given or taken, that is done. */
export function setCondition(fighter: Fighter, condition: Condition, active: boolean, host: Host): void {
  fighter.imposed = fighter.imposed.filter((other) => other !== condition);
  fighter.lifted = fighter.lifted.filter((other) => other !== condition);
  if (condition === "nutsoid" && fighter.type === "ego") {
    if (active && !fighter.nutsoid) goNutsoid(fighter, host);
    if (!active) Object.assign(fighter, { nutsoid: false, mojoFrozen: false, neurosis: 0 });
  }
  if (!active && condition === "bleeding") stopBleeding(fighter);
  if (!active && condition === "coma") fighter.body.shockComa = false;
  if (hasByRule(fighter, condition, host.options) !== active) fighter[active ? "imposed" : "lifted"].push(condition);
}

/** A cleared condition needs the GM's word no longer once the rules have ended it too. */
export function dropSpentOverrides(fighter: Fighter, options: Options): void {
  fighter.lifted = fighter.lifted.filter((condition) => hasByRule(fighter, condition, options));
}
