/*
 * A file's keys, worked out from the rulesets' fields. A new field or ruleset needs nothing here: the tables below only
 * record where the file format differs from the fields.
 */
import * as v from "valibot";
import { GIVEN_ROW_FIELDS } from "../engine/condition-rows.ts";
import { choice, defaultsOf, fieldsIn, group, LARGEST, type Field, type Pool } from "../engine/fields.ts";
import type { FighterType } from "../engine/fighter.ts";
import { WEAPON_FIELDS } from "../engine/items.ts";
import type { Options } from "../engine/options.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { ALL_RULESETS, FIGHTER_TYPES, OPTION_FIELDS } from "../rulesets/index.ts";
import { newWound, type Wound } from "../rulesets/painful/body/wounds.ts";
import { LIMITS } from "./limits.ts";
import * as schemas from "./schemas.ts";
import type { FileObject, Schema } from "./schemas.ts";

/** One key of a file. */
export interface FileKey {
  field: Field;
  schema: Schema;
  /** Its name in the rules' own data. */
  own: string;
  /** The group that holds it on a fighter, if a file writes that group's keys without it. */
  holder?: string;
  /** The keys of a group, or of each entry of a list of groups. */
  parts?: FileKeys;
}

export type FileKeys = Record<string, FileKey>;

/** A file has no ids and no kit, nothing in it is stowed, and its holds do not remember their holders. */
const LEFT_OUT = ["id", "kit", "stowed", "holder"];
const UNGROUPED = ["attributes", "body"];

/** The keys that each entry of a list must have. */
export const REQUIRED: Partial<Record<string, string[]>> = {
  weapons: ["name"],
  suits: ["ar", "sdc"],
  wounds: ["kind", "location", "damage"],
  modifiers: ["key", "amount"],
  modes: ["name"],
  given: ["name"],
};

/** By path, the numbers that a file may hold and a sheet may not. */
const WIDER: Partial<Record<string, [least: number, most: number]>> = {
  level: [0, LIMITS.level],
  attacks: [0, LARGEST],
  ar: [-LARGEST, LARGEST],
  "armour.restrictiveness": [-LARGEST, LARGEST],
  "armour.shield": [-LARGEST, LARGEST],
  "weapons.rate": [1, LARGEST],
  "weapons.modes.rate": [1, LARGEST],
  "given.modifiers.amount": [-LARGEST, LARGEST],
  gunDodge: [-LARGEST, LARGEST],
  rangedMiss: [-LARGEST, LARGEST],
  "wounds.damage": [0, LIMITS.tally],
  "modifiers.amount": [-LARGEST, LARGEST],
  eyeChance: [0, 100],
};

/** What an entry of a list has for the keys that it does not give. A wound's depend on its kind and damage. */
export function entryDefaults({ own, field }: FileKey, given: object): object {
  const { kind, location, damage } = given as Wound;
  if (own === "wounds") return newWound("", kind, location, damage);
  return field.kind === "list" && field.entry.kind === "group" ? defaultsOf(field.entry.fields) : {};
}

export function shapeOf(keys: FileKeys, required: string[] = []): Schema<FileObject> {
  return schemas.shape(
    Object.fromEntries(Object.entries(keys).map(([name, { schema }]) => [name, schema])),
    ...required,
  );
}

/** A number is a full pool, and so is a `max` alone. A `value` alone keeps the maximum, where there is one to keep. */
function poolSchema(parts: FileKeys, isNew: boolean): Schema<Partial<Pool>> {
  const wanted = 'a number from 0 for a full pool, or like { "value": 3, "max": 40 }';
  const both: Schema<Partial<Pool>> = shapeOf(parts);
  const full: Schema<Partial<Pool>> = v.pipe(
    v.custom((value) => Number(schemas.unquoted(value)) >= 0, schemas.mustBe(wanted)),
    schemas.amount,
    v.transform((max) => ({ max })),
  );
  return v.pipe(
    v.lazy((value) => (schemas.isFileObject(value) ? both : full)),
    v.transform(({ value, max = isNew ? (value ?? 0) : undefined }) => {
      if (max !== undefined) return { value: value ?? max, max };
      return value === undefined ? {} : { value };
    }),
  );
}

function withDefaults(defaults: FileObject, given: FileObject): FileObject {
  const entries = Object.entries(given).map(([key, value]) => {
    const usual = defaults[key];
    return [key, schemas.isFileObject(usual) && schemas.isFileObject(value) ? withDefaults(usual, value) : value];
  });
  return { ...defaults, ...Object.fromEntries(entries) };
}

/** A list of groups, whose entries get their ids and defaults. A single suit, or none, needs no list around it. */
function entriesSchema(key: FileKey, parts: FileKeys): Schema {
  const entry = shapeOf(parts, REQUIRED[key.own]);
  const list = schemas.listOf(entry, key.field.kind === "list" ? key.field.most : undefined);
  return v.pipe(
    v.lazy((value) => (key.own === "suits" && !Array.isArray(value) ? v.nullable(entry) : list)),
    v.transform((given) => [given ?? []].flat()),
    v.mapItems((given, index) => {
      const defaults = entryDefaults(key, given);
      const id = given.name ?? `${key.own.replace(/s$/, "")}-${index}`;
      return withDefaults({ ...defaults, ...("id" in defaults && { id }) }, given);
    }),
  );
}

/** `buildsUp` lifts the bound of a number that play can raise without end. */
function valueSchema(field: Field, path: readonly string[], buildsUp: boolean): Schema {
  if (field.kind === "list") return schemas.listOf(valueSchema(field.entry, path, buildsUp), field.most);
  if (field.kind === "decimal") return schemas.decimal(0, field.max);
  if (field.kind === "flag") return schemas.flag;
  if (field.kind === "choice") return schemas.oneOf(field.choices);
  if (field.kind === "rowName") return schemas.rowOf(field.table);
  if (field.kind === "text" && field.format === "formula") return schemas.formula;
  if (field.kind !== "whole") return path.at(-1) === "name" ? schemas.name : schemas.text;
  const lifted = (bound: number): number =>
    buildsUp && Math.abs(bound) >= LARGEST ? Math.sign(bound) * LIMITS.tally : bound;
  const least = path.at(-1) === "max" ? 0 : lifted(field.min);
  return schemas.whole(...(WIDER[path.join(".")] ?? [least, lifted(field.max)]));
}

function keysOf(fields: Ruleset["fields"], above: readonly string[] = [], inState = false): FileKeys {
  const keys: FileKeys = {};
  for (const [own, field] of fieldsIn("plain", fields)) {
    if (LEFT_OUT.includes(own)) continue;
    const [path, state] = [[...above, own], inState || field.state === true];
    const inner = field.kind === "list" ? field.entry : field;
    if (inner.kind === "group" && UNGROUPED.includes(own)) {
      for (const [name, key] of Object.entries(keysOf(inner.fields, above, state)))
        keys[name] = { ...key, holder: own };
      continue;
    }
    const key: FileKey = {
      field,
      own,
      schema: valueSchema(field, path, state || (own === "value" && above.length > 0)),
    };
    if (inner.kind === "group") {
      key.parts = keysOf(inner.fields, path, state);
      if (field.kind === "list") key.schema = entriesSchema(key, key.parts);
      else key.schema = inner.isPool ? poolSchema(key.parts, above.length > 0) : shapeOf(key.parts);
    }
    if (field.nullable) key.schema = v.nullable(key.schema);
    keys[own === "suits" ? "armour" : own] = key;
  }
  return keys;
}

/** What fights leave behind goes under `state`. */
function fighterKeys({ fields: { name, weapons, ...others } }: Ruleset): FileKeys {
  const all = Object.entries({ name, type: choice(FIGHTER_TYPES), ...others, weapons });
  const those = (state: boolean): Ruleset["fields"] =>
    Object.fromEntries(all.flatMap(([key, field]) => (field && Boolean(field.state) === state ? [[key, field]] : [])));
  const parts = keysOf(those(true));
  return { ...keysOf(those(false)), state: { field: group({}), own: "state", schema: shapeOf(parts), parts } };
}

/** The keys of each type of fighter, in the order that they are written. */
export const FIGHTER_KEYS = Object.fromEntries(
  ALL_RULESETS.map((ruleset) => [ruleset.type, fighterKeys(ruleset)]),
) as Record<FighterType, FileKeys>;

export const WEAPON_KEYS = keysOf(WEAPON_FIELDS, ["weapons"]);
/** A row of a file's `conditions`, with only the keys that it gives. */
export const CONDITION_KEYS = keysOf(GIVEN_ROW_FIELDS, ["conditions"]);
export const OPTIONS: Schema<Partial<Options>> = shapeOf(keysOf(OPTION_FIELDS));
export const fighterType = schemas.oneOf(FIGHTER_TYPES);

/** The object that holds a key's value in the rules' own data. */
export function holderOf(data: object, { holder }: FileKey): FileObject {
  return (holder ? Reflect.get(data, holder) : data) as FileObject;
}
