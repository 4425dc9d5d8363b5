import { hasTooManyRounds } from "../engine/attack/modes.ts";
import { copyOf } from "../engine/changes.ts";
import { isReservedName } from "../engine/condition-rows.ts";
import { newFighter } from "../engine/fighter-fields.ts";
import type { Pool } from "../engine/fields.ts";
import type { Fighter, FighterType } from "../engine/fighter.ts";
import { MOST_DAMAGE_ROUNDS, type Weapon } from "../engine/items.ts";
import { poolOf } from "../engine/pools.ts";
import { rulesetOf } from "../engine/registry.ts";
import { suitsOf } from "../engine/suits.ts";
import { DEFAULT_OPTIONS, FIGHTER_TYPES } from "../rulesets/index.ts";
import { FIGHTER_KEYS, fighterType, holderOf, shapeOf, type FileKeys } from "./fighter-keys.ts";
import { FormatError, inside, shown, unknown } from "./format-error.ts";
import { checkNames, fields, isFileObject, name, read, type FileObject } from "./schemas.ts";

/** Some of a fighter's keys, checked. */
export type Patch = FileObject;

function checkWeapon({ modes, effects }: Weapon, where: string): void {
  checkNames("modes", modes, inside(where, "modes"));
  modes.forEach(({ rounds }, index) => {
    const problem = `${shown(rounds)} can pass the limit of ${MOST_DAMAGE_ROUNDS} rounds`;
    if (hasTooManyRounds(rounds)) throw new FormatError(inside(where, "modes", index, "rounds"), problem);
  });
  const both = effects.findIndex(({ save, contest }) => save && contest);
  if (both >= 0) throw new FormatError(inside(where, "effects", both), 'has both "save" and "contest"; keep one');
}

export function readPatch(type: FighterType, value: unknown, where: string): Patch {
  const known = FIGHTER_KEYS[type];
  for (const key of Object.keys(read(fields, value, where))) {
    const owner = !Object.hasOwn(known, key) && FIGHTER_TYPES.find((other) => Object.hasOwn(FIGHTER_KEYS[other], key));
    if (!owner) continue;
    throw new FormatError(where, `${unknown("key", key, Object.keys(known))} (${key} is for the type ${shown(owner)})`);
  }
  const patch = read(shapeOf(known), value, where);
  const { weapons = [] } = patch as Partial<Fighter>;
  checkNames("weapons", weapons, inside(where, "weapons"));
  weapons.forEach((weapon, index) => checkWeapon(weapon, inside(where, "weapons", index)));
  const given = (patch.state as Partial<Fighter> | undefined)?.given ?? [];
  checkNames("conditions", given, inside(where, "state", "given"));
  given.forEach(({ name: own }, index) => {
    const at = inside(where, "state", "given", index, "name");
    if (isReservedName(own)) throw new FormatError(at, `the rules work out ${shown(own)} for themselves; leave it out`);
  });
  return patch;
}

function merge(data: object, keys: FileKeys, patch: FileObject): void {
  for (const [name, key] of Object.entries(keys)) {
    const [holder, value] = [holderOf(data, key), patch[name]];
    const old = name === "state" ? data : holder[key.own];
    if (key.parts && isFileObject(old) && isFileObject(value)) merge(old, key.parts, value);
    else if (value !== undefined) holder[key.own] = value;
  }
}

/** Objects merge; lists and the rest replace. A patch with a `type` starts from a new fighter of that type. */
export function patched(fighter: Fighter, patch: Patch): Fighter {
  const result = patch.type ? newFighter(patch.type as FighterType, fighter.name) : fighter;
  merge(result, FIGHTER_KEYS[result.type], copyOf(patch));
  return result;
}

/** Applies the thresholds that a fighter's pools have crossed, with no neurosis roll. An ego may be dead and nutsoid. */
export function settle(fighter: Fighter): void {
  rulesetOf(fighter).damage.thresholds?.(fighter, { options: DEFAULT_OPTIONS, roll: () => 0, rollDice: () => [] });
}

/** The first pool that holds more than its maximum, under its key. */
export function overfullPool(fighter: Fighter): [key: string, pool: Pool] | undefined {
  const ruleset = rulesetOf(fighter);
  const pools = ruleset.pools.map((key): [string, Pool | null] => [key, poolOf(fighter, key)]);
  for (const { sdc } of suitsOf(fighter)) pools.push(["armour", sdc]);
  return pools.find((entry): entry is [string, Pool] => entry[1] !== null && entry[1].value > entry[1].max);
}

/**
 * A fighter from a file. Thresholds apply to it, unless it has a `state`, which says how it stands. Its `sheet` is for an
 * import and its `at` for a forecast, and neither is part of it.
 */
export function readFighter(value: unknown, where = ""): Fighter {
  const { sheet: _sheet, at: _at, ...given } = read(fields, value, where);
  if (given.type === undefined || given.name === undefined) {
    const known = FIGHTER_TYPES.flatMap((type) => Object.keys(FIGHTER_KEYS[type]));
    const stray = Object.keys(given).find((key) => !known.includes(key));
    if (stray !== undefined) throw new FormatError(where, unknown("key", stray, known));
  }
  const type = read(fighterType, given.type, inside(where, "type"));
  const fighter = patched(
    newFighter(type, read(name, given.name, inside(where, "name"))),
    readPatch(type, given, where),
  );
  if (given.state) return fighter;
  const overfull = overfullPool(fighter);
  if (overfull) {
    const [key, pool] = overfull;
    throw new FormatError(
      inside(where, key),
      `the value ${pool.value} is above the maximum of ${pool.max}; raise the max`,
    );
  }
  settle(fighter);
  return fighter;
}
