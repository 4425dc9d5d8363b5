import type { Conversion } from "../engine/events.ts";
import type { Fighter, FighterType, RulesetId } from "../engine/fighter.ts";
import type { Host } from "../engine/host.ts";
import type { Weapon } from "../engine/items.ts";
import type { Options } from "../engine/options.ts";
import { registeredRulesets, rulesetOf } from "../engine/registry.ts";

/* An attack crosses between rulesets as an edge in percent, so no ruleset needs to know another's dice. */

/** One point on a d20 is five percent. */
export const PERCENT_A_POINT = 5;

/** A bonus in another kind of fighter's points, rounded down. */
export function inPointsOf(to: FighterType, from: FighterType, bonus: number): number {
  return Math.floor((bonus * rulesetOf({ type: to }).points) / rulesetOf({ type: from }).points);
}

/** What changes in an item's data when a fighter of this type takes it: its ruleset, and a weapon's modifier. */
export function inRulesetOf(
  type: FighterType,
  item: { ruleset: RulesetId; toHit?: number },
): { ruleset: RulesetId; toHit?: number } {
  const maker = registeredRulesets().find(({ id }) => id === item.ruleset);
  const converted = maker && item.toHit !== undefined ? { toHit: inPointsOf(type, maker.type, item.toHit) } : {};
  return { ruleset: rulesetOf({ type }).id, ...converted };
}

/** A blank conversion if the host listens. */
export function conversionFor(host: Host): Conversion | null {
  return host.log ? { working: [], from: 0, edge: null } : null;
}

/** What an attacker brings to another ruleset: how far its rating is above an even one, in percent. */
export function edgeOf(attacker: Fighter, weapon: Weapon, options: Options, conversion: Conversion | null): number {
  const { strike, points } = rulesetOf(attacker);
  const rating = strike.rating(attacker, weapon, options, conversion?.working);
  const edge = Math.floor(((rating - strike.evenRating) * PERCENT_A_POINT) / points);
  if (conversion) Object.assign(conversion, { from: rating, edge });
  return edge;
}
