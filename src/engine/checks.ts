import type { Breakdown } from "./breakdown.ts";
import type { RuleEvent } from "./events.ts";
import type { Fighter } from "./fighter.ts";
import { noteAttribute } from "./modifiers.ts";
import { rulesetOf } from "./registry.ts";

export function checkDie(fighter: Pick<Fighter, "type">): number {
  return rulesetOf(fighter).checks.die;
}

/** What an attribute check must roll at or under, or null if the fighter has no such attribute. */
export function attributeTarget(fighter: Fighter, name: string, breakdown?: Breakdown): number | null {
  const { attributes, checks } = rulesetOf(fighter);
  const key = attributes.find((each) => each === name);
  return key ? (checks.target?.(fighter, key, breakdown) ?? noteAttribute(breakdown, fighter, key)) : null;
}

export function checkEvent(sides: number, face: number, needs: number, breakdown: Breakdown): RuleEvent {
  return { type: "check", sides, face, working: breakdown, needs, success: face <= needs };
}
