import { highestTotal, parseDamage } from "../dice/notation.ts";
import { MOST_DAMAGE_ROUNDS, type Weapon, type WeaponMode } from "../items.ts";
import type { Situation } from "./situation.ts";

type Use = Pick<Partial<Situation>, "mode" | "manoeuvre">;

/** The mode in which a weapon is used, if any. A manoeuvre has none. */
export function modeOf({ mode, manoeuvre }: Use, weapon: Weapon): WeaponMode | undefined {
  return mode === undefined || manoeuvre ? undefined : weapon.modes.find(({ name }) => name === mode);
}

/** The weapon with its mode's `toHit` added to its own, for working out a rating. */
export function withModeBonus(use: Use, weapon: Weapon): Weapon {
  const bonus = modeOf(use, weapon)?.toHit;
  return bonus ? { ...weapon, toHit: weapon.toHit + bonus } : weapon;
}

/** What one attack takes from a weapon that needs ammunition. */
export function ammoCost(use: Use, weapon: Weapon): number {
  return use.manoeuvre ? 0 : (modeOf(use, weapon)?.ammo ?? 1);
}

/** The most attacks in one action. */
export function rateOf(use: Use, weapon: Weapon): number {
  return use.manoeuvre ? 1 : (modeOf(use, weapon)?.rate ?? weapon.rate);
}

/** Whether a formula for `rounds` could pass the limit. Throws a `DamageError` if it does not read. */
export function hasTooManyRounds(rounds: string): boolean {
  return highestTotal(parseDamage(rounds)) > MOST_DAMAGE_ROUNDS;
}
