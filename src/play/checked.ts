import * as v from "valibot";
import { Refused } from "./problem.ts";
import type { World } from "./world.ts";

type Words = Pick<World, "localize">;

const LONGEST_QUOTED = 40;

/** By the kind of check that failed: what the value has to be, as a key under `FRACAS.Must`. */
const MUST: Record<string, string> = {
  number: "whole",
  integer: "whole",
  min_value: "least",
  max_value: "most",
  min_length: "some",
  max_length: "fewer",
  picklist: "oneOf",
  variant: "oneOf",
  string: "text",
  boolean: "flag",
  array: "list",
  object: "object",
};

function described(value: unknown, words: Words): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST_QUOTED));
  if (typeof value === "number" || typeof value === "boolean" || value === null) return String(value);
  return words.localize(`FRACAS.Must.given.${Array.isArray(value) ? "list" : "other"}`);
}

/** The refusal of a value. `must` is a key under `FRACAS.Must`, and `wanted` fills its slot. */
export function malformed(words: Words, field: string, must: string, value: unknown, wanted = ""): Refused {
  const reason =
    value === undefined
      ? words.localize("FRACAS.Must.missing")
      : words.localize(`FRACAS.Must.${must}`, { wanted, given: described(value, words) });
  return new Refused("malformed", { field, reason });
}

/** A value that fits a schema, or else a refusal that names the key at fault in plain words. `name` is the value's own. */
export function checked<Schema extends v.GenericSchema>(
  words: Words,
  name: string,
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [{ type, path, input, expected, requirement }] = parsed.issues;
  const field = path?.map(({ key }) => key).findLast((key) => typeof key === "string") ?? name;
  const choices = [...(expected ?? "").matchAll(/"(\w+)"/g)].map(([, choice]) => choice);
  const wanted = typeof requirement === "number" ? String(requirement) : choices.join(", ");
  throw malformed(words, field, MUST[expected === "Object" ? "object" : type] ?? "other", input, wanted);
}
