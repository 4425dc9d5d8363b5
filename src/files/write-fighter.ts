import { hasTooManyRounds } from "../engine/attack/modes.ts";
import { copyOf } from "../engine/changes.ts";
import { isReservedName } from "../engine/condition-rows.ts";
import { damageProblem } from "../engine/dice/notation.ts";
import { newFighter } from "../engine/fighter-fields.ts";
import type { Pool } from "../engine/fields.ts";
import type { Fighter } from "../engine/fighter.ts";
import { MOST_DAMAGE_ROUNDS, MOST_EFFECTS, MOST_MODES, type Weapon } from "../engine/items.ts";
import { entryDefaults, FIGHTER_KEYS, holderOf, REQUIRED, type FileKey, type FileKeys } from "./fighter-keys.ts";
import { uniqueNames } from "./names.ts";
import { overfullPool, settle } from "./read-fighter.ts";
import type { FileObject } from "./schemas.ts";

/** Without what is stowed, and with each formula that does not read at its default. */
function inUse<Data extends object>(data: Data, keys: FileKeys): Data {
  const mended = Object.values(keys).flatMap(({ field, own, holder, parts }): [string, unknown][] => {
    const value: unknown = holder ? null : Reflect.get(data, own);
    if (parts && Array.isArray(value))
      return [[own, value.filter(({ stowed }: FileObject) => !stowed).map((entry: FileObject) => inUse(entry, parts))]];
    const isFormula = field.kind === "text" && field.format === "formula" && typeof value === "string";
    return isFormula && damageProblem(value) ? [[own, field.initial]] : [];
  });
  return { ...data, ...Object.fromEntries(mended) };
}

/** A sheet lets a weapon be saved with faults that a file refuses. They are left as the rules would take them. */
function portableWeapon(weapon: Weapon, name: string): Weapon {
  const names = uniqueNames(weapon.modes.map((mode) => mode.name));
  const modes = weapon.modes.map((mode, index) => ({
    ...mode,
    name: names[index] ?? "",
    rounds: hasTooManyRounds(mode.rounds) ? String(MOST_DAMAGE_ROUNDS) : mode.rounds,
  }));
  const effects = weapon.effects.map((effect) => ({
    ...effect,
    contest: effect.save ? null : effect.contest,
    condition: isReservedName(effect.condition) ? "" : effect.condition,
  }));
  return { ...weapon, name, modes: modes.slice(0, MOST_MODES), effects: effects.slice(0, MOST_EFFECTS) };
}

/** The part of a fighter that a file can hold, each weapon with a name of its own. It shares the rest with the original. */
export function portable(fighter: Fighter, name = fighter.name): Fighter {
  const result = inUse(fighter, FIGHTER_KEYS[fighter.type]);
  const names = uniqueNames(result.weapons.map((weapon) => weapon.name));
  const weapons = result.weapons.map((weapon, index) => portableWeapon(weapon, names[index] ?? ""));
  return { ...result, name, weapons, kit: [], given: result.given.map((each) => ({ ...each, holder: "" })) };
}

/** Deep equality, ids aside, since a file has none. */
export function alike(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((entry, at) => alike(entry, b[at]));
  for (const key in a) if (key !== "id" && !alike((a as FileObject)[key], (b as FileObject)[key])) return false;
  return true;
}

/** The keys of `after` whose values are not those of `before`. */
export function differing<Value extends object>(before: Partial<Value>, after: Value): Partial<Value> {
  const entries = Object.entries(after).filter(([key, value]) => value !== (before as FileObject)[key]);
  return Object.fromEntries(entries) as Partial<Value>;
}

function written(key: FileKey, before: unknown, after: unknown): unknown {
  const { field, own, parts } = key;
  if (!parts || !after) return copyOf(after);
  if (Array.isArray(after)) {
    const entries = after.map((entry: object) => changedKeys(parts, entryDefaults(key, entry), entry, REQUIRED[own]));
    return own === "suits" && entries.length < 2 ? (entries[0] ?? null) : entries;
  }
  if (field.kind !== "group" || !field.isPool) return changedKeys(parts, before ?? {}, after);
  const { value, max } = after as Pool;
  return value === max ? max : { value, max };
}

/** The keys whose values differ, and the `required`. A journal's old fighter may lack a newer field. */
export function changedKeys(keys: FileKeys, before: object, after: object, required: string[] = []): FileObject {
  const patch: FileObject = {};
  for (const [name, key] of Object.entries(keys)) {
    const [old, value] = [holderOf(before, key)[key.own], holderOf(after, key)[key.own]];
    if (value !== undefined && (required.includes(name) || !alike(old, value))) patch[name] = written(key, old, value);
  }
  return patch;
}

/** The file keys that turn one portable fighter into another. With a change of type they start from a new fighter. */
export function patchBetween(before: Fighter, after: Fighter): FileObject {
  const { type, name } = after;
  if (before.type !== type) return { type, ...patchBetween(newFighter(type, name), after) };
  const patch = changedKeys(FIGHTER_KEYS[type], before, after);
  const state = changedKeys(FIGHTER_KEYS[type].state?.parts ?? {}, before, after);
  return Object.keys(state).length > 0 ? { ...patch, state } : patch;
}

/** A fighter in a fight file's form, with only what differs from the defaults. `readFighter` gives it back. */
export function fighterToFile(fighter: Fighter): FileObject {
  const own = portable(fighter, uniqueNames([fighter.name])[0]);
  const { name, type } = own;
  const file: FileObject = { name, type, ...patchBetween(newFighter(type, name), own) };
  const loaded = copyOf(own);
  settle(loaded);
  // A `state`, even an empty one, has the fighter taken as written.
  if (overfullPool(own) || !alike(own, loaded)) file.state ??= {};
  return file;
}
