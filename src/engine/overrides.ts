import { hasByRule, isKnownCondition } from "./conditions.ts";
import type { Condition, Fighter } from "./fighter.ts";
import type { Host } from "./host.ts";
import type { Options } from "./options.ts";
import { rulesetOf } from "./registry.ts";

/** Gives or takes away whatever causes a condition, where its rules allow that. */
export function setCauses(fighter: Fighter, condition: Condition, active: boolean, host: Host, most = Infinity): void {
  for (const rule of rulesetOf(fighter).conditions)
    if (rule.name === condition) rule.set?.(fighter, active, host, most);
}

/** The GM sets or clears a condition. Where changing its causes is not enough, the GM's word is kept on the fighter. */
export function setCondition(fighter: Fighter, condition: Condition, active: boolean, host: Host): void {
  fighter.imposed = fighter.imposed.filter((other) => other !== condition);
  fighter.lifted = fighter.lifted.filter((other) => other !== condition);
  setCauses(fighter, condition, active, host);
  if (hasByRule(fighter, condition, host.options) === active) return;
  // Recorded changes do not show a change of order, so these lists always have the same one.
  const list = active ? "imposed" : "lifted";
  fighter[list] = [...fighter[list], condition].sort();
}

/** A cleared condition needs the GM's word no longer once the rules have ended it too. */
export function dropSpentOverrides(fighter: Fighter, options: Options): void {
  fighter.lifted = fighter.lifted.filter((name) => !isKnownCondition(name) || hasByRule(fighter, name, options));
}
