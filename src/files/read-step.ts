import * as v from "valibot";
import { situationOf } from "../engine/attack/situation.ts";
import { filled } from "../engine/fields.ts";
import type { Fighter, PoolName } from "../engine/fighter.ts";
import { EVEN_INTENSITY } from "../engine/items.ts";
import { DEFAULT_OPTIONS, POOLS } from "../rulesets/index.ts";
import { byFighter, checkMode, enlist, member, weaponNamed, type Cast } from "./cast.ts";
import { checkCondition, checkEffects, defineRows, type OwnRows } from "./conditions.ts";
import type { BlastStep, Rolls, SetStep, Step } from "./fight.ts";
import { fighterType } from "./fighter-keys.ts";
import { FormatError, inside, nearest, shown } from "./format-error.ts";
import { patched, readPatch } from "./read-fighter.ts";
import { amount, fields, name, oneOf, read, shape } from "./schemas.ts";
import { rolls, STEP_KEYS, USUAL_KEYS } from "./step-keys.ts";

const STEP_KINDS = [
  "attack",
  "harm",
  "hazard",
  "heal",
  "treat",
  "intervene",
  "rest",
  "wait",
  "join",
  "set",
  "give",
  "clear",
  "save",
  "escape",
  "blast",
] as const;

function readSet(cast: Cast, value: unknown, where: string, rows: OwnRows): SetStep {
  const { set, why } = read(STEP_KEYS.set, value, where);
  const conditions = defineRows(rows, set.conditions ?? [], `${where}.set.conditions`);
  const fighters = byFighter(cast, set.fighters ?? {}, `${where}.set.fighters`, (own, at, fighter) => {
    const { type = fighter.type, name: renamed = fighter.name } = read(fields, own, at);
    if (renamed !== fighter.name) throw new FormatError(inside(at, "name"), "a fighter keeps its name; leave this out");
    const patch = readPatch(read(fighterType, type, inside(at, "type")), own, at);
    // Later steps are checked against the fighter's type and weapons, which only a set changes.
    const { weapons = fighter.weapons } = patch as Partial<Fighter>;
    checkEffects(rows, weapons, at);
    cast.set(fighter.name, patch.type ? patched(fighter, patch) : { ...fighter, weapons });
    return patch;
  });
  return { kind: "set", ...set, fighters, conditions, why };
}

function kindOf(value: unknown, where: string): Step["kind"] {
  const keys = Object.keys(read(fields, value, where));
  const [kind, second] = STEP_KINDS.filter((other) => keys.includes(other));
  if (second) throw new FormatError(where, `has both "${kind}" and "${second}"; give each a step of its own`);
  if (kind) return kind;
  const stray = keys.find((key) => !USUAL_KEYS.includes(key));
  const hint =
    stray === undefined ? "" : `unknown key ${shown(stray)} (the nearest is "${nearest(stray, STEP_KINDS)}"); `;
  throw new FormatError(where, `${hint}a step needs one of ${STEP_KINDS.join(", ")}`);
}

function rollsByFighter(cast: Cast, value: object, where: string): Map<string, Rolls> {
  return byFighter(cast, value, where, (given, place) => read(rolls, given, place));
}

function readBlast(cast: Cast, thrower: Fighter, value: unknown, where: string): BlastStep {
  const { blast: _, weapon, caught = [], rolls: faces = {}, ...thrown } = read(STEP_KEYS.blast, value, where);
  weaponNamed(thrower, weapon, DEFAULT_OPTIONS, inside(where, "weapon"));
  const own = rollsByFighter(cast, faces.caught ?? {}, `${where}.rolls.caught`);
  const names = new Set<string>();
  for (const each of caught) {
    const at = `${where}.caught[${names.size}].name`;
    if (names.has(member(cast, each.name, at).name))
      throw new FormatError(at, `${shown(each.name)} is caught twice; keep one`);
    names.add(each.name);
  }
  return {
    kind: "blast",
    fighter: thrower.name,
    weapon,
    thrown: { modifier: 0, ...thrown },
    caught: caught.map((each) => ({ cover: 0, ...each, rolls: own.get(each.name) ?? {} })),
    rolls: faces,
  };
}

/** Reads a step against the fighters and conditions so far. A `join` or a `set` changes them. */
export function readStep(cast: Cast, value: unknown, where: string, rows: OwnRows): Step {
  const kind = kindOf(value, where);
  const at = (key: string): string => inside(where, key);
  if (kind === "set") return readSet(cast, value, where, rows);
  if (kind === "join")
    return { kind, joiner: enlist(cast, read(shape({ join: v.unknown() }), value, where).join, at(kind), rows) };
  if (kind === "wait") {
    const { wait: seconds, except = [], rolls: own = {} } = read(STEP_KEYS.wait, value, where);
    for (const who of except) member(cast, who, at("except"));
    return { kind, seconds, except: new Set(except), rolls: rollsByFighter(cast, own, at("rolls")) };
  }

  const subject = member(cast, read(name, read(fields, value, where)[kind], at(kind)), at(kind));
  const fighter = subject.name;
  const common = { ...filled([kind], name), rolls };
  switch (kind) {
    case "attack": {
      const given = read(STEP_KEYS.attack, value, where);
      member(cast, given.target, at("target"));
      const weapon = weaponNamed(subject, given.weapon, DEFAULT_OPTIONS, at("weapon"));
      // Which weapon is the first is known only as the fight runs, since one can be dropped.
      if (given.weapon !== undefined) checkMode(given, weapon, at("mode"));
      return { kind, fighter, ...given, situation: situationOf(given) };
    }
    case "blast":
      return readBlast(cast, subject, value, where);
    case "hazard":
      return { kind, fighter, ...read(STEP_KEYS.hazard, value, where) };
    case "treat":
      return { kind, fighter, ...read(STEP_KEYS.treat, value, where) };
    case "give":
    case "clear": {
      const given = read<{ condition: string }>(STEP_KEYS[kind], value, where);
      checkCondition(rows, given.condition, at("condition"));
      return { kind, fighter, ...given };
    }
    case "save": {
      const { kind: save, intensity = EVEN_INTENSITY, rolls: own } = read(STEP_KEYS.save, value, where);
      return { kind, fighter, save, intensity, rolls: own };
    }
    case "escape": {
      const given = read(STEP_KEYS.escape, value, where);
      if (member(cast, given.from, at("from")) === subject)
        throw new FormatError(at("from"), "a fighter cannot escape from itself; name another");
      return { kind, fighter, ...given };
    }
    case "harm":
    case "heal": {
      const pool = oneOf<PoolName>(POOLS[subject.type]);
      return { kind, fighter, ...read(shape({ ...common, pool, amount }, "pool", "amount"), value, where) };
    }
    default:
      return { kind, fighter, ...read(shape(common), value, where) };
  }
}
