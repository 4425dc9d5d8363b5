import { DEFAULT_OPTIONS } from "../engine/options.ts";
import { FIGHT_FORMAT, type Fight } from "./fight.ts";
import { FormatError } from "./format-error.ts";
import { parseJson } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { byFighter, enlist, faces, readOptions, readStep, type Cast } from "./read-step.ts";
import { anything, fields, isFields, listOf, oneOf, orNull, shape, text, whole } from "./readers.ts";
import { textOf, type Source } from "./text.ts";

const format = oneOf([FIGHT_FORMAT]);
const fileKeys = shape(
  {
    format,
    title: orNull(text),
    options: readOptions,
    seed: whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    fighters: listOf(anything, LIMITS.fighters),
    steps: listOf(anything, LIMITS.steps),
    rolls: shape({ initiative: fields }),
    expect: anything,
  },
  "format",
  "fighters",
);

/** Checks a fight file that is already parsed, or throws a `FormatError`. */
export function fightFrom(value: unknown): Fight {
  if (!isFields(value)) throw new FormatError("", 'a fight file is one object, with "format", "fighters" and "steps"');
  // A file of another format is refused for that, and not for the first key that this one lacks.
  if (value.format !== undefined) format(value.format, "format");
  const file = fileKeys(value, "");
  const cast: Cast = new Map();
  const fighters = file.fighters.map((fighter, index) => enlist(cast, fighter, `fighters[${index}]`));
  const steps = (file.steps ?? []).map((step, index) => readStep(cast, step, `steps[${index}]`));
  const initiative = byFighter(cast, file.rolls?.initiative ?? {}, "rolls.initiative", faces);
  const options = { ...DEFAULT_OPTIONS, ...file.options };
  return { title: file.title ?? "", options, seed: file.seed ?? null, fighters, steps, initiative };
}

/** Reads and checks a fight file, or throws a `FormatError`. Its faces are checked as a replay uses them. */
export function readFight(source: Source): Fight {
  return fightFrom(parseJson(textOf(source, LIMITS.fightBytes)));
}
