import * as v from "valibot";
import { DEFAULT_OPTIONS } from "../rulesets/index.ts";
import { byFighter, enlist, member, type Cast } from "./cast.ts";
import { defineRows, type OwnRows } from "./conditions.ts";
import { FIGHT_FORMAT, type Fight } from "./fight.ts";
import { OPTIONS } from "./fighter-keys.ts";
import { FormatError, inside } from "./format-error.ts";
import { parseJson } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { readStep } from "./read-step.ts";
import { decimal, fields, isFileObject, listOf, name, oneOf, read, recordOf, shape, text, whole } from "./schemas.ts";
import { faces } from "./step-keys.ts";
import { textOf, type Source } from "./text.ts";

const format = oneOf([FIGHT_FORMAT]);
const coordinate = decimal(-LIMITS.number, LIMITS.number);
const position = v.strictTuple([coordinate, coordinate], "must be two numbers of metres, like [4, 10]");
const fileKeys = shape(
  {
    format,
    title: v.nullable(text),
    options: OPTIONS,
    seed: whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    conditions: v.unknown(),
    fighters: listOf(v.unknown(), LIMITS.fighters),
    steps: listOf(v.unknown(), LIMITS.steps),
    rolls: shape({ initiative: fields }),
    lineup: recordOf(["start", "end"], listOf(name, LIMITS.fighters)),
    expect: v.unknown(),
  },
  "format",
  "fighters",
);

/** Checks a fight file that is already parsed, or throws a `FormatError`. */
export function fightFrom(value: unknown): Fight {
  if (!isFileObject(value))
    throw new FormatError("", 'a fight file is one object, with "format", "fighters" and "steps"');
  // A file of another format is refused for that, and not for the first key that this one lacks.
  if (value.format !== undefined) read(format, value.format, "format");
  const file = read(fileKeys, value, "");
  const cast: Cast = new Map();
  const rows: OwnRows = new Map();
  const conditions = defineRows(rows, file.conditions ?? [], "conditions");
  const fighters = file.fighters.map((fighter, index) => enlist(cast, fighter, `fighters[${index}]`, rows));
  const steps = (file.steps ?? []).map((step, index) => readStep(cast, step, `steps[${index}]`, rows));
  const initiative = byFighter(cast, file.rolls?.initiative ?? {}, "rolls.initiative", (own, at) =>
    read(faces, own, at),
  );
  const options = { ...DEFAULT_OPTIONS, ...file.options };
  const { start = fighters.map((fighter) => fighter.name), end = [...cast.keys()] } = file.lineup ?? {};
  for (const who of [...start, ...end]) member(cast, who, "lineup");
  const lineup = { start: [...new Set(start)], end: [...new Set(end)] };
  const written = [...file.fighters, ...(file.steps ?? []).map((step) => isFileObject(step) && step.join)];
  const sheets = new Map(written.filter(isFileObject).map((fighter) => [String(fighter.name), fighter.sheet]));
  const placed = written.filter(isFileObject).filter(({ at }) => at !== undefined);
  const positions = new Map(
    placed.map(({ name: who, at }) => [String(who), read(position, at, inside("fighters", String(who), "at"))]),
  );
  return {
    title: file.title ?? "",
    options,
    seed: file.seed ?? null,
    fighters,
    conditions,
    positions,
    steps,
    initiative,
    lineup,
    sheets,
  };
}

/** Reads and checks a fight file, or throws a `FormatError`. Its faces are checked as a replay uses them. */
export function readFight(source: Source): Fight {
  return fightFrom(parseJson(textOf(source, LIMITS.fightBytes)));
}
