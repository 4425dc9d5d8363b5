import type { Condition, Fighter } from "./fighter.ts";
import type { Options } from "./options.ts";
import { CONDITION_TABLE, rulesetOf } from "./registry.ts";

/** Whether a condition has a row. One that has none is kept on a fighter, and does nothing. */
export function isKnownCondition(name: string): boolean {
  return Object.hasOwn(CONDITION_TABLE, name);
}

/** Every condition that has a row at present, in alphabetical order. */
export function conditionNames(): Condition[] {
  return Object.keys(CONDITION_TABLE).sort();
}

/** Whether the rules alone, without the GM's word, give a fighter a condition. */
export function hasByRule(fighter: Fighter, condition: Condition, options: Options): boolean {
  const ruleset = rulesetOf(fighter);
  if (condition === "dead") return ruleset.dies(fighter);
  return ruleset.conditions.some((rule) => rule.name === condition && rule.holds(fighter, options));
}

/** The GM's word on a condition comes before the rules'. */
export function afterOverrides({ imposed, lifted }: Fighter, condition: Condition, byRule: boolean): boolean {
  return byRule ? !lifted.includes(condition) : imposed.length > 0 && imposed.includes(condition);
}

export function hasCondition(fighter: Fighter, condition: Condition, options: Options): boolean {
  return isKnownCondition(condition) && afterOverrides(fighter, condition, hasByRule(fighter, condition, options));
}

export function isDead(fighter: Fighter): boolean {
  return afterOverrides(fighter, "dead", rulesetOf(fighter).dies(fighter));
}

/** No turn, no attack, no dodge or parry. */
export function isDown(fighter: Fighter, options: Options): boolean {
  const overridden = fighter.imposed.length > 0 || fighter.lifted.length > 0;
  return overridden ? hasDownCondition(fighter, options) : rulesetOf(fighter).isDown(fighter, options);
}

function hasDownCondition(fighter: Fighter, options: Options): boolean {
  return derivedConditions(fighter, options).some((name) => CONDITION_TABLE[name]?.down);
}

/** Those that the rules work out or the GM has set, in alphabetical order. The dead have `dead` alone. */
export function derivedConditions(fighter: Fighter, options: Options): Condition[] {
  return isDead(fighter) ? ["dead"] : conditionNames().filter((name) => hasCondition(fighter, name, options));
}

/** The same, together with those that it has been given. */
export function conditionsOf(fighter: Fighter, options: Options): Condition[] {
  const given = isDead(fighter) ? [] : fighter.given.map(({ name }) => name);
  return [...derivedConditions(fighter, options), ...given].sort();
}
