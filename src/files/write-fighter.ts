import { copyOf } from "../engine/changes.ts";
import { NEW_FIGHTER } from "../rulesets/index.ts";
import { newWeapon } from "../engine/items.ts";
import { damageProblem } from "../engine/dice/notation.ts";
import type { Fighter } from "../engine/fighter.ts";
import type { Pool } from "../engine/fields.ts";
import { newWound } from "../rulesets/painful/body/wounds.ts";
import { FIGHTER_KEYS, STATE_KEYS } from "./fighter-keys.ts";
import { uniqueNames } from "./names.ts";
import { homeOf, overfullPool, settle } from "./read-fighter.ts";
import { isFields, type Fields } from "./schemas.ts";

/**
 * The part of a fighter that a file can hold: no kit, nothing stowed, each weapon with a name of its own. A formula
 * that does not read becomes its default. The result shares the rest with the original.
 */
export function portable(fighter: Fighter, name = fighter.name): Fighter {
  const ready = fighter.weapons.filter(({ stowed }) => !stowed);
  const names = uniqueNames(ready.map((weapon) => weapon.name));
  const weapons = ready.map((weapon, index) => ({
    ...weapon,
    name: names[index] ?? "",
    damage: damageProblem(weapon.damage) ? "0" : weapon.damage,
  }));
  const result = { ...fighter, name, weapons, kit: [] };
  if (result.type === "character") result.suits = result.suits.filter(({ stowed }) => !stowed);
  if (result.type === "ego" && result.handDamage !== null && damageProblem(result.handDamage)) result.handDamage = null;
  return result;
}

/** Deep equality, ids aside, since a file has none. */
export function alike(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((entry, at) => alike(entry, b[at]));
  for (const key in a) if (key !== "id" && !alike((a as Fields)[key], (b as Fields)[key])) return false;
  return true;
}

/** The keys of `after` whose values are not those of `before`. */
export function differing<Value extends object>(before: Partial<Value>, after: Value): Partial<Value> {
  const entries = Object.entries(after).filter(([key, value]) => key !== "id" && value !== (before as Fields)[key]);
  return Object.fromEntries(entries) as Partial<Value>;
}

function poolToFile({ value, max }: Pool): number | Pool {
  return value === max ? max : { value, max };
}

function written(fighter: Fighter, key: string, before: unknown, after: unknown): unknown {
  if (key === "weapons") return fighter.weapons.map((weapon) => differing(newWeapon(""), weapon));
  if (key === "modifiers")
    return fighter.modifiers.map((modifier) => differing({ source: "", seconds: null }, modifier));
  if (key === "wounds") {
    return fighter.body.wounds.map((wound) => {
      const { kind, location, damage } = wound;
      return { kind, location, damage, ...differing(newWound("", kind, location, damage), wound) };
    });
  }
  if (key === "armour" && fighter.type === "character") {
    const suits = fighter.suits.map(({ ar, sdc }) => ({ ar, sdc: poolToFile(sdc) }));
    return suits.length > 1 ? suits : (suits[0] ?? null);
  }
  if (!isFields(after)) return copyOf(after);
  return "max" in after ? poolToFile(after as unknown as Pool) : differing(before as Fields, after);
}

function changedKeys(before: Fighter, after: Fighter, keys: object): Fields {
  const patch: Fields = {};
  for (const key of Object.keys(keys)) {
    const [holder, own] = homeOf(after, key);
    const old = homeOf(before, key)[0][own];
    if (!alike(old, holder[own])) patch[key] = written(after, key, old, holder[own]);
  }
  return patch;
}

/** The file keys that turn one portable fighter into another. With a change of type they start from a new fighter. */
export function patchBetween(before: Fighter, after: Fighter): Fields {
  const { type, name } = after;
  if (before.type !== type) return { type, ...patchBetween(NEW_FIGHTER[type](name), after) };
  const patch = changedKeys(before, after, FIGHTER_KEYS[type]);
  const state = changedKeys(before, after, STATE_KEYS[type]);
  return Object.keys(state).length > 0 ? { ...patch, state } : patch;
}

/** A fighter in a fight file's form, with only what differs from the defaults. `readFighter` gives it back. */
export function fighterToFile(fighter: Fighter): Fields {
  const own = portable(fighter, uniqueNames([fighter.name])[0]);
  const { name, type } = own;
  const file: Fields = { name, type, ...patchBetween(NEW_FIGHTER[type](name), own) };
  const loaded = copyOf(own);
  settle(loaded);
  // A `state`, even an empty one, has the fighter taken as written.
  if (overfullPool(own) || !alike(own, loaded)) file.state ??= {};
  return file;
}
