import type { RuleEvent } from "./events.ts";
import { BODY_ATTRIBUTES, type Fighter } from "./fighter.ts";
import { attribute } from "./modifiers.ts";
import { currentValue } from "../rulesets/painful/body/body.ts";
import { term, type TermLabel, type Breakdown } from "./breakdown.ts";

/** An ego's attributes are percentages. The others' are rolled under on a d20. */
export function checkDie(fighter: Pick<Fighter, "type">): number {
  return fighter.type === "ego" ? 100 : 20;
}

/** What an attribute check must roll at or under, or null if the fighter has no such attribute. */
export function attributeTarget(fighter: Fighter, key: string, working?: Breakdown): number | null {
  if (!Object.hasOwn(fighter.attributes, key)) return null;
  const bodyKey = fighter.type === "character" && BODY_ATTRIBUTES.find((other) => other === key);
  if (bodyKey) return currentValue(fighter, bodyKey, working);
  return term(working, key as TermLabel, attribute<string>(fighter, key));
}

export function checkEvent(sides: number, face: number, needs: number, working: Breakdown): RuleEvent {
  return { type: "check", sides, face, working, needs, success: face <= needs };
}
