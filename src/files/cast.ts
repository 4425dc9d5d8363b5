import type { Situation } from "../engine/attack/situation.ts";
import { copyOf } from "../engine/changes.ts";
import type { Fighter } from "../engine/fighter.ts";
import type { Weapon } from "../engine/items.ts";
import type { Options } from "../engine/options.ts";
import { readyWeapons, unarmed } from "../engine/weapons.ts";
import { checkEffects, type OwnRows } from "./conditions.ts";
import { FormatError, inside, shown, unknown } from "./format-error.ts";
import { LIMITS } from "./limits.ts";
import { readFighter } from "./read-fighter.ts";
import { checkUnique } from "./schemas.ts";

/** The fighters so far, by name. */
export type Cast = Map<string, Fighter>;

export function member(cast: Cast, who: string, where = ""): Fighter {
  const fighter = cast.get(who);
  if (!fighter) throw new FormatError(where, unknown("fighter", who, [...cast.keys()]));
  return fighter;
}

/** Reads an object whose keys are fighters' names. */
export function byFighter<Value>(
  cast: Cast,
  value: object,
  where: string,
  readOne: (value: unknown, where: string, fighter: Fighter) => Value,
): Map<string, Value> {
  return new Map(
    Object.entries(value).map(([who, own]) => [who, readOne(own, inside(where, who), member(cast, who, where))]),
  );
}

/** Reads a fighter and adds a copy of it to the cast. */
export function enlist(cast: Cast, value: unknown, where: string, rows: OwnRows): Fighter {
  const fighter = readFighter(value, where);
  checkUnique("fighters", fighter.name, cast, where);
  if (cast.size >= LIMITS.fighters) throw new FormatError(where, `the limit is ${LIMITS.fighters} fighters`);
  checkEffects(rows, fighter.weapons, where);
  cast.set(fighter.name, copyOf(fighter));
  return fighter;
}

/** The weapon of this name, or the first. Anyone can attack `Unarmed`. */
export function weaponNamed(fighter: Fighter, wanted: string | undefined, options: Options, where: string): Weapon {
  const weapons = [...readyWeapons(fighter, options), unarmed(fighter, options)];
  const weapon = weapons.find((other) => wanted === undefined || other.name === wanted);
  if (weapon) return weapon;
  const names = weapons.map((other) => other.name);
  throw new FormatError(where, unknown("weapon", wanted ?? "", names));
}

/** Throws a `FormatError` if a step names a mode that its weapon does not have. */
export function checkMode(
  { mode, manoeuvre }: Pick<Situation, "mode" | "manoeuvre">,
  weapon: Weapon,
  where: string,
): void {
  const names = weapon.modes.map(({ name }) => name);
  if (mode === undefined || manoeuvre || names.includes(mode)) return;
  const problem =
    names.length > 0 ? unknown("mode", mode, names) : `unknown mode ${shown(mode)}; ${shown(weapon.name)} has none`;
  throw new FormatError(where, problem);
}

/** The weapon of a blast, which must have a radius. */
export function blastWeapon(fighter: Fighter, wanted: string | undefined, options: Options, where: string): Weapon {
  const weapon = weaponNamed(fighter, wanted, options, where);
  if (weapon.radius !== null) return weapon;
  throw new FormatError(where, `${shown(weapon.name)} has no "radius"; give it one, or name another weapon`);
}
