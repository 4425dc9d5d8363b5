import { hasEffect, type Ability } from "../../engine/ability.ts";
import { poolOf } from "../../engine/pools.ts";
import { rulesetOf } from "../../engine/registry.ts";
import type { Fighter } from "../../engine/fighter.ts";

/* Whom an ability or a piece of gear is for. */

/** Whether it is meant for a foe. One that only gives modifiers is, if they take away more than they add. */
export function isHarmful(ability: Ability): boolean {
  if (ability.effect !== "none" || ability.treats) return ability.effect === "harm";
  return hasEffect(ability) && ability.modifiers.reduce((sum, { amount }) => sum + amount, 0) < 0;
}

/**
 * Why help could do nothing for a living fighter, as the key of a problem, or null. A spell or a skill on a fighter who
 * lacks its pool is left to the GM, as the rules say, but a dose is not used up on one.
 */
export function wastedOn(target: Fighter, ability: Ability): string | null {
  const { effect, treats, pool, consumed, modifiers, seconds } = ability;
  const { healing } = rulesetOf(target);
  if (treats && effect !== "harm" && "family" in target && target.family === "robot") return "needsRepair";
  const onlyHeals = effect === "heal" && !treats && (modifiers.length === 0 || seconds <= 0);
  if (!onlyHeals || pool === "life") return null;
  if (!poolOf(target, pool)) return consumed ? "nothingToHeal" : null;
  return healing.isFrozen?.(target, pool) ? "mojoFrozen" : null;
}
