import { hasEffect, type Ability } from "../../engine/ability.ts";
import { GIVEN_TABLE } from "../../engine/condition-rows.ts";
import { poolOf } from "../../engine/pools.ts";
import { rulesetOf } from "../../engine/registry.ts";
import type { Fighter } from "../../engine/fighter.ts";
import type { Effect } from "../../engine/items.ts";

/* Whom an ability or a piece of gear is for. */

/** An effect that is resisted, that harms, or that gives one of the built-in conditions, none of which is a gift. */
function isHostile({ save, contest, harm, condition }: Effect): boolean {
  return Boolean(save ?? contest ?? harm) || Object.hasOwn(GIVEN_TABLE, condition);
}

/** Whether it is meant for a foe. One that only gives modifiers is, if they take away more than they add. */
export function isHarmful(ability: Ability): boolean {
  if (ability.effect !== "none" || ability.treats) return ability.effect === "harm";
  if (ability.effects.some(isHostile)) return true;
  return hasEffect(ability) && ability.modifiers.reduce((sum, { amount }) => sum + amount, 0) < 0;
}

/**
 * Why help could do nothing for a living fighter, as the key of a problem, or null. A spell or a skill on a fighter who
 * lacks its pool is left to the GM, as the rules say, but a dose is not used up on one.
 */
export function wastedOn(target: Fighter, ability: Ability): string | null {
  const { effect, treats, pool, consumed, modifiers, seconds } = ability;
  const { healing } = rulesetOf(target);
  if (treats && effect !== "harm" && healing.needsRepair?.(target)) return "needsRepair";
  const onlyHeals =
    effect === "heal" && !treats && ability.effects.length === 0 && (modifiers.length === 0 || seconds <= 0);
  if (!onlyHeals || pool === "life") return null;
  if (!poolOf(target, pool)) return consumed ? "nothingToHeal" : null;
  return healing.isFrozen?.(target, pool) ? "mojoFrozen" : null;
}
