import * as v from "valibot";
import { situationOf, SituationSchema } from "../engine/attack/situation.ts";
import { copyOf } from "../engine/changes.ts";
import { filled } from "../engine/fields.ts";
import type { Fighter, PoolName } from "../engine/fighter.ts";
import { DEFENCES, type Purpose } from "../engine/host.ts";
import type { Weapon } from "../engine/items.ts";
import type { Options } from "../engine/options.ts";
import { readyWeapons, unarmed } from "../engine/weapons.ts";
import { ALL_RULESETS, DEFAULT_OPTIONS, POOLS } from "../rulesets/index.ts";
import type { SetStep, Step } from "./fight.ts";
import { fighterType, OPTIONS } from "./fighter-keys.ts";
import { FormatError, inside, nearest, shown, unknown } from "./format-error.ts";
import { LIMITS } from "./limits.ts";
import { patched, readFighter, readPatch } from "./read-fighter.ts";
import { amount, checkUnique, fields, flag, listOf, name, oneOf, percent, read, recordOf } from "./schemas.ts";
import { shape, signed, tally, text, unquoted, whole, type Schema } from "./schemas.ts";

/** The fighters so far, by name. */
export type Cast = Map<string, Fighter>;

const STEP_KINDS = ["attack", "harm", "hazard", "heal", "treat", "intervene", "rest", "wait", "join", "set"] as const;
export const STEP_PURPOSES: readonly Purpose[] = [
  "strike",
  "defence",
  "damage",
  "location",
  "rollWithBlow",
  "deep",
  "wound",
  "pain",
  "neurosis",
  "bleed",
  "coma",
];

export const faces: Schema<unknown[]> = v.pipe(
  v.unknown(),
  v.transform((value) => [value].flat().map(unquoted)),
);

const rolls = recordOf(STEP_PURPOSES, faces);
/** Two of a situation's keys are given again, so that they are read as tolerantly as the rest of a file. */
const ATTACK_KEYS = {
  attack: name,
  target: name,
  weapon: name,
  ...(SituationSchema.entries as Record<never, Schema>),
  modifier: signed,
  aim: v.nullable(oneOf([...new Set(ALL_RULESETS.flatMap(({ body }) => body.locations))])),
  defence: oneOf(DEFENCES),
  rollWithBlow: flag,
  rolls,
};
const attackKeys = shape(ATTACK_KEYS, "attack", "target");
const hazardKeys = shape({ hazard: name, amount, deepChance: percent, rolls }, "hazard", "amount");
const waitKeys = shape({ wait: whole(0, LIMITS.wait), except: listOf(name, LIMITS.fighters), rolls: fields }, "wait");
const setKeys = shape({ set: shape({ fighters: fields, options: OPTIONS, clock: tally }), why: text }, "set");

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
export function enlist(cast: Cast, value: unknown, where: string): Fighter {
  const fighter = readFighter(value, where);
  checkUnique("fighters", fighter.name, cast, where);
  if (cast.size >= LIMITS.fighters) throw new FormatError(where, `the limit is ${LIMITS.fighters} fighters`);
  cast.set(fighter.name, copyOf(fighter));
  return fighter;
}

/** The weapon of this name, or the first. Anyone can attack `Unarmed`. */
export function weaponNamed(fighter: Fighter, wanted: string | undefined, options: Options, where = ""): Weapon {
  const weapons = [...readyWeapons(fighter, options), unarmed(fighter, options)];
  const weapon = weapons.find((other) => wanted === undefined || other.name === wanted);
  if (weapon) return weapon;
  const names = weapons.map((other) => other.name);
  throw new FormatError(where, unknown("weapon", wanted ?? "", names));
}

function readSet(cast: Cast, value: unknown, where: string): SetStep {
  const { set, why } = read(setKeys, value, where);
  const fighters = byFighter(cast, set.fighters ?? {}, `${where}.set.fighters`, (own, at, fighter) => {
    const { type = fighter.type, name: renamed = fighter.name } = read(fields, own, at);
    if (renamed !== fighter.name) throw new FormatError(inside(at, "name"), "a fighter keeps its name; leave this out");
    const patch = readPatch(read(fighterType, type, inside(at, "type")), own, at);
    // Later steps are checked against the fighter's type and weapons, which only a set changes.
    const { weapons = fighter.weapons } = patch as Partial<Fighter>;
    cast.set(fighter.name, patch.type ? patched(fighter, patch) : { ...fighter, weapons });
    return patch;
  });
  return { kind: "set", ...set, fighters, why };
}

function kindOf(value: unknown, where: string): Step["kind"] {
  const keys = Object.keys(read(fields, value, where));
  const [kind, second] = STEP_KINDS.filter((other) => keys.includes(other));
  if (second) throw new FormatError(where, `has both "${kind}" and "${second}"; give each a step of its own`);
  if (kind) return kind;
  const usual = [...Object.keys(ATTACK_KEYS), "pool", "amount", "deepChance", "except", "why"];
  const stray = keys.find((key) => !usual.includes(key));
  const hint =
    stray === undefined ? "" : `unknown key ${shown(stray)} (the nearest is "${nearest(stray, STEP_KINDS)}"); `;
  throw new FormatError(where, `${hint}a step needs one of ${STEP_KINDS.join(", ")}`);
}

/** Reads a step against the fighters so far. A `join` or a `set` changes the cast. */
export function readStep(cast: Cast, value: unknown, where: string): Step {
  const kind = kindOf(value, where);
  const at = (key: string): string => inside(where, key);
  if (kind === "set") return readSet(cast, value, where);
  if (kind === "join")
    return { kind, joiner: enlist(cast, read(shape({ join: v.unknown() }), value, where).join, at(kind)) };
  if (kind === "wait") {
    const { wait: seconds, except = [], rolls: own = {} } = read(waitKeys, value, where);
    for (const who of except) member(cast, who, at("except"));
    return {
      kind,
      seconds,
      except: new Set(except),
      rolls: byFighter(cast, own, at("rolls"), (given, place) => read(rolls, given, place)),
    };
  }

  const subject = member(cast, read(name, read(fields, value, where)[kind], at(kind)), at(kind));
  const fighter = subject.name;
  if (kind === "attack") {
    const given = read(attackKeys, value, where);
    member(cast, given.target, at("target"));
    weaponNamed(subject, given.weapon, DEFAULT_OPTIONS, at("weapon"));
    return { kind, fighter, ...given, situation: situationOf(given) };
  }
  if (kind === "hazard") return { kind, fighter, ...read(hazardKeys, value, where) };
  const common = { ...filled([kind], name), rolls };
  if (kind !== "harm" && kind !== "heal") return { kind, fighter, ...read(shape(common), value, where) };
  const pool = oneOf<PoolName>(POOLS[subject.type]);
  return { kind, fighter, ...read(shape({ ...common, pool, amount }, "pool", "amount"), value, where) };
}
