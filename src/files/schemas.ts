import * as v from "valibot";
import { filled } from "../engine/fields.ts";
import { damageProblem } from "../engine/dice/notation.ts";
import { editDistance, FormatError, inside, shown, unknown } from "./format-error.ts";
import { LIMITS } from "./limits.ts";

/** Checks one value of a file. Each of its messages says what is wrong and what would be right. */
export type Schema<Value = unknown> = v.GenericSchema<unknown, Value>;
export type Schemas = Record<string, Schema>;
export type FileObject = Record<string, unknown>;

type Given<Shape extends Schemas> = { [Key in keyof Shape]: v.InferOutput<Shape[Key]> };

/** Gives a value back checked and typed, or throws a `FormatError` about its first fault. */
export function read<Value>(schema: Schema<Value>, value: unknown, where: string): Value {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message }] = result.issues;
  const keys = path.map(({ key }) => (typeof key === "number" ? key : String(key)));
  throw new FormatError(inside(where, ...keys), message);
}

export function mustBe(wanted: string): (issue: { input: unknown }) => string {
  return ({ input }) => (input === undefined ? `missing; give ${wanted}` : `must be ${wanted}, not ${shown(input)}`);
}

export function isFileObject(value: unknown): value is FileObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A whole number that was typed in quotes, as the number. Anything else stays as it is. */
export function unquoted(value: unknown): unknown {
  return typeof value === "string" && /^\s*[+-]?\d+\s*$/.test(value) ? Number(value) : value;
}

export function whole(least: number, most: number): Schema<number> {
  const number = v.pipe(v.unknown(), v.transform(unquoted), v.number(), v.integer(), v.minValue(least));
  // Adding 0 turns -0 into 0.
  const bounded = v.pipe(
    number,
    v.maxValue(most),
    v.transform((value) => value + 0),
  );
  return v.message(bounded, mustBe(`a whole number from ${least} to ${most}`));
}

/** A number that may have a fraction. */
export function decimal(least: number, most: number): Schema<number> {
  const number = v.pipe(
    v.unknown(),
    v.transform((value) =>
      typeof value === "string" && /^\s*[+-]?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value,
    ),
    v.number(),
    v.minValue(least),
    v.maxValue(most),
  );
  return v.message(number, mustBe(`a number from ${least} to ${most}`));
}

/** One of some whole numbers. */
export function figureOf<const Figure extends number>(figures: readonly Figure[]): Schema<Figure> {
  return v.pipe(v.unknown(), v.transform(unquoted), v.picklist(figures, mustBe(`one of ${figures.join(", ")}`)));
}

function plainWord(word: unknown): string {
  return String(word)
    .toLowerCase()
    .replace(/[\s_-]/g, "");
}

/** One of some words, in any letter case and spacing: `" Left arm"` is `leftArm`. */
export function oneOf<const Word extends string | boolean>(words: readonly Word[]): Schema<Word> {
  const known = new Map(words.map((word) => [plainWord(word), word]));
  const wanted = `${words.length > 1 ? "one of " : ""}${words.map(shown).join(", ")}`;
  return v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === "string" ? (known.get(plainWord(value)) ?? value) : value)),
    v.custom<Word>((value) => words.some((word) => word === value), mustBe(wanted)),
  );
}

/** The name of a row in a table that modules extend. An unknown name is kept, unless it looks like a slip for a known one. */
export function rowOf(table: object): Schema<string> {
  const intended = (given: string): string | undefined =>
    Object.keys(table).find((row) => editDistance(plainWord(given), plainWord(row)) <= row.length / 4);
  return v.pipe(
    name,
    v.transform((given) => Object.keys(table).find((row) => plainWord(row) === plainWord(given)) ?? given),
    v.check(
      (given) => Object.hasOwn(table, given) || !intended(given),
      ({ input }) => unknown("name", input, Object.keys(table)),
    ),
  );
}

export const amount = whole(0, LIMITS.number);
export const signed = whole(-LIMITS.number, LIMITS.number);
export const tally = whole(0, LIMITS.tally);
export const metres = decimal(0, LIMITS.number);
export const percent = whole(0, 100);
export const flag = oneOf([true, false]);
export const text: Schema<string> = v.string(mustBe("text in double quotes"));
export const fields: Schema<FileObject> = v.custom<FileObject>(isFileObject, mustBe("an object in { }"));

export const name: Schema<string> = v.message(
  v.pipe(v.string(), v.regex(/\S/), v.maxLength(LIMITS.nameLength)),
  mustBe(`a name of 1 to ${LIMITS.nameLength} characters`),
);

export const formula: Schema<string> = v.pipe(
  v.union([v.string(), v.number()], mustBe('a damage formula such as "2d6+2"')),
  v.transform(String),
  v.check(
    (value) => !damageProblem(value),
    ({ input }) => damageProblem(input)?.message ?? "",
  ),
);

export function listOf<Value>(entry: Schema<Value>, most: number = LIMITS.entries): Schema<Value[]> {
  return v.pipe(
    v.array(v.unknown(), mustBe("a list in [ ]")),
    v.maxLength(most, ({ received }) => `has ${received} entries; the limit is ${most}`),
    v.array(entry),
  );
}

/** An object with only these keys. It gives back those that are there, which must include the `required`. */
export function shape<Shape extends Schemas, Needed extends keyof Shape & string = never>(
  schemas: Shape,
  ...required: Needed[]
): Schema<Partial<Given<Shape>> & Pick<Given<Shape>, Needed>> {
  const strayIn = (given: FileObject): string | undefined =>
    Object.keys(given).find((key) => !Object.hasOwn(schemas, key));
  const entries = Object.entries(schemas).map(([key, schema]) => [key, v.exactOptional(schema)]);
  return v.pipe(
    fields,
    v.check(
      (given) => strayIn(given) === undefined,
      ({ input }) => unknown("key", strayIn(input) ?? "", Object.keys(schemas)),
    ),
    // A required key that is left out reaches its own schema, which says what to give.
    v.transform((given) => ({ ...filled(required, undefined), ...given })),
    v.object(Object.fromEntries(entries)),
  ) as Schema<Given<Shape>>;
}

/** An object with any of these keys, all read alike. */
export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  schema: Schema<Value>,
): Schema<Partial<Record<Key, Value>>> {
  return shape(filled(keys, schema));
}

/** Refuses a name that another of its kind already has. */
export function checkUnique(kind: string, given: string, taken: { has(name: string): boolean }, where: string): void {
  if (taken.has(given))
    throw new FormatError(inside(where, "name"), `two ${kind} are named ${shown(given)}; rename one`);
}

/** Refuses a list in which two entries have one name. */
export function checkNames(kind: string, entries: readonly { name: string }[], where: string): void {
  const taken = new Set<string>();
  for (const { name } of entries) {
    checkUnique(kind, name, taken, inside(where, taken.size));
    taken.add(name);
  }
}
