import type { Fighter } from "../../engine/fighter.ts";
import { attribute, modifierTo } from "../../engine/modifiers.ts";
import type { OrderRule } from "../../engine/ruleset.ts";
import { PERCENT_A_POINT } from "../conversions.ts";
import { sheetValue } from "../painful/body/body.ts";

/** Precedence is Meat times Brawl, halved. Halves are kept, and wounds do not count. */
export function precedence(fighter: Fighter): number {
  return (meatOf(fighter) * brawlOf(fighter)) / 2 + modifierTo(fighter, "combat.initiative");
}

/** The highest precedence goes first, and a tie goes to the higher Brawl. */
export const BY_PRECEDENCE: OrderRule = { name: "precedence", byMelee: false, value: precedence, tieBreak: brawlOf };

/* A fighter from another ruleset has five times its PS for Meat, and five times its PP for Brawl. */

export function meatOf(fighter: Fighter): number {
  return fighter.type === "ego" ? attribute(fighter, "meat") : PERCENT_A_POINT * sheetValue(fighter, "ps");
}

export function brawlOf(fighter: Fighter): number {
  return fighter.type === "ego" ? attribute(fighter, "brawl") : PERCENT_A_POINT * sheetValue(fighter, "pp");
}
