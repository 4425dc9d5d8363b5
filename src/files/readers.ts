import { filled } from "../engine/create.ts";
import { damageProblem } from "../engine/dice/notation.ts";
import { LOCATIONS } from "../rulesets/painful/body/locations.ts";
import { FormatError, inside, shown, unknown } from "./format-error.ts";
import { LIMITS } from "./limits.ts";

/** Checks one value of a file and gives it back typed, or throws a `FormatError` about `where`. */
export type Reader<Value> = (value: unknown, where: string) => Value;
export type Readers = Record<string, Reader<unknown>>;
export type Fields = Record<string, unknown>;

type Given<Shape extends Readers> = { [Key in keyof Shape]: ReturnType<Shape[Key]> };

export function refuse(value: unknown, where: string, wanted: string): never {
  throw new FormatError(
    where,
    value === undefined ? `missing; give ${wanted}` : `must be ${wanted}, not ${shown(value)}`,
  );
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function whole(least: number, most: number): Reader<number> {
  return (value, where) => {
    if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value + 0;
    const quoted = typeof value === "string" && /^[+-]?\d+$/.test(value);
    return refuse(value, where, quoted ? "a number without quotes" : `a whole number from ${least} to ${most}`);
  };
}

export const anything: Reader<unknown> = (value) => value;
export const amount = whole(0, LIMITS.number);
export const signed = whole(-LIMITS.number, LIMITS.number);
export const tally = whole(0, LIMITS.tally);
export const percent = whole(0, 100);
export const flag: Reader<boolean> = (value, where) =>
  typeof value === "boolean" ? value : refuse(value, where, "true or false");
export const text: Reader<string> = (value, where) =>
  typeof value === "string" ? value : refuse(value, where, "text in double quotes");
export const fields: Reader<Fields> = (value, where) =>
  isFields(value) ? value : refuse(value, where, "an object in { }");

export const name: Reader<string> = (value, where) =>
  typeof value === "string" && value.trim() !== "" && value.length <= LIMITS.nameLength
    ? value
    : refuse(value, where, `a name of 1 to ${LIMITS.nameLength} characters`);

/** Refuses a name that another of its kind already has. */
export function checkUnique(kind: string, given: string, taken: { has(name: string): boolean }, where: string): void {
  if (taken.has(given))
    throw new FormatError(inside(where, "name"), `two ${kind} are named ${shown(given)}; rename one`);
}

export const formula: Reader<string> = (value, where) => {
  if (typeof value !== "string" && typeof value !== "number") refuse(value, where, 'a damage formula such as "2d6+2"');
  const problem = damageProblem(String(value));
  if (problem) throw new FormatError(where, problem.message);
  return String(value);
};

export function oneOf<Word extends string>(words: readonly Word[]): Reader<Word> {
  const wanted = `${words.length > 1 ? "one of " : ""}${words.map(shown).join(", ")}`;
  return (value, where) => words.find((word) => word === value) ?? refuse(value, where, wanted);
}

export const bodyLocation = oneOf(LOCATIONS);

export function orNull<Value>(read: Reader<Value>): Reader<Value | null> {
  return (value, where) => (value === null ? null : read(value, where));
}

export function listOf<Value>(read: Reader<Value>, most: number = LIMITS.entries): Reader<Value[]> {
  return (value, where) => {
    if (!Array.isArray(value)) refuse(value, where, "a list in [ ]");
    if (value.length > most) throw new FormatError(where, `has ${value.length} entries; the limit is ${most}`);
    return value.map((entry, index) => read(entry, inside(where, index)));
  };
}

/** An object with only these keys. It gives back those that are there, which must include the `required`. */
export function shape<Shape extends Readers, Needed extends keyof Shape & string = never>(
  readers: Shape,
  ...required: Needed[]
): Reader<Partial<Given<Shape>> & Pick<Given<Shape>, Needed>> {
  return (value, where) => {
    const given = fields(value, where);
    const read: Fields = {};
    for (const key of [...Object.keys(given), ...required.filter((other) => !Object.hasOwn(given, other))]) {
      const reader = Object.hasOwn(readers, key) && readers[key];
      if (!reader) throw new FormatError(where, unknown("key", key, Object.keys(readers)));
      read[key] = reader(given[key], inside(where, key));
    }
    return read as Given<Shape>;
  };
}

/** An object with any of these keys, all read alike. */
export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  read: Reader<Value>,
): Reader<Partial<Record<Key, Value>>> {
  return shape(filled(keys, read));
}
