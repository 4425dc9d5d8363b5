import type { Conversion } from "../events.ts";
import { attackBonus } from "../../rulesets/exp/ratings.ts";
import type { Fighter, FighterType, Weapon } from "../fighter.ts";
import type { Host } from "../host.ts";
import type { Options } from "../options.ts";
import { strikeBonus } from "../../rulesets/painful/bonuses.ts";
import { toHit } from "../../rulesets/pulp/to-hit.ts";
import type { Breakdown } from "../breakdown.ts";

/** One point on a d20, in each kind of fighter's own points. An ego's are percent. */
const POINTS: Record<FighterType, number> = { ego: 5, persona: 50, character: 1 };

/** A bonus in another kind of fighter's points, rounded down. */
export function inPointsOf(to: FighterType, from: FighterType, bonus: number): number {
  return Math.floor((bonus * POINTS[to]) / POINTS[from]);
}

/** A blank conversion if the host listens. */
export function conversionFor(host: Host): Conversion | null {
  return host.log ? { working: [], from: 0, edge: null } : null;
}

/** What an attacker has at home: an ego's to-hit, a persona's d1000 bonus, a character's strike bonus. */
export function homeRating(attacker: Fighter, weapon: Weapon, options: Options, working?: Breakdown): number {
  if (attacker.type === "ego") return toHit(attacker, weapon, options, working);
  if (attacker.type === "persona") return attackBonus(attacker, weapon, options, working);
  return strikeBonus(attacker, weapon, options, working);
}

/** What an attacker brings to another ruleset, in percent. */
export function edgeOf(attacker: Fighter, weapon: Weapon, options: Options, conversion: Conversion | null): number {
  const rating = homeRating(attacker, weapon, options, conversion?.working);
  const edge = attacker.type === "ego" ? rating - 50 : inPointsOf("ego", attacker.type, rating);
  if (conversion) Object.assign(conversion, { from: rating, edge });
  return edge;
}
