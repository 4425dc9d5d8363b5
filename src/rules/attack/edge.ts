import type { Conversion } from "../events.ts";
import { attackBonus } from "../exp/ratings.ts";
import type { Fighter, Weapon } from "../fighter.ts";
import type { Host } from "../host.ts";
import type { Options } from "../options.ts";
import { strikeBonus } from "../painful/bonuses.ts";
import { toHit } from "../pulp/to-hit.ts";
import type { Working } from "../working.ts";

/** A blank conversion if the host listens. */
export function conversionFor(host: Host): Conversion | null {
  return host.log ? { working: [], from: 0, edge: null } : null;
}

/** What an attacker has at home: an ego's to-hit, a persona's d1000 bonus, a character's strike bonus. */
export function homeRating(attacker: Fighter, weapon: Weapon, options: Options, working?: Working): number {
  if (attacker.type === "ego") return toHit(attacker, weapon, options, working);
  if (attacker.type === "persona") return attackBonus(attacker, weapon, options, working);
  return strikeBonus(attacker, weapon, options, working);
}

/** What an attacker brings to another ruleset, in percent. */
export function edgeOf(attacker: Fighter, weapon: Weapon, options: Options, conversion: Conversion | null): number {
  const rating = homeRating(attacker, weapon, options, conversion?.working);
  let edge = rating * 5;
  if (attacker.type === "ego") edge = rating - 50;
  else if (attacker.type === "persona") edge = Math.floor(rating / 10);
  if (conversion) Object.assign(conversion, { from: rating, edge });
  return edge;
}
