/*
 * A field is declared once, with its type, default and bounds. The TypeScript types, new fighters, copies, Foundry's
 * schemas, the mapping between an actor and its fighter, and undo's bounds all come from these declarations.
 *
 * A value has two forms. The plain form is what the rules read and change. The stored form is what a world keeps in a
 * document's `system`. They are the same unless the field says otherwise.
 */

/** No stored number may pass this, so that no wait or roll can run away. */
export const LARGEST = 1_000_000;

type Shape =
  | { readonly kind: "whole"; readonly min: number; readonly max: number }
  | { readonly kind: "decimal"; readonly max: number }
  | { readonly kind: "flag" }
  | { readonly kind: "text"; readonly format?: "formula" | "html" }
  | { readonly kind: "choice"; readonly choices: readonly string[] }
  | { readonly kind: "rowName"; readonly table: object }
  | { readonly kind: "group"; readonly fields: Fields; readonly isPool?: boolean }
  | { readonly kind: "list"; readonly entry: Field; readonly most?: number };

interface StoredForm<Plain, Stored> {
  readonly field: Field<Stored>;
  read(stored: Stored): Plain;
  write(plain: Plain): Stored;
  /** The one part of the stored group that a change by the rules is written to. */
  readonly part?: string;
}

export type Field<Plain = unknown, Stored = Plain> = Shape & {
  /** The default of anything but a group or a list. `initialOf` gives every field's. */
  readonly initial?: unknown;
  readonly nullable?: boolean;
  /** Fights leave it behind; nobody types it on a new fighter. */
  readonly state?: boolean;
  /** The clock resets it, so taking back an earlier count may find nothing left to take. */
  readonly counter?: boolean;
  readonly only?: "plain" | "stored";
  readonly stored?: StoredForm<unknown, unknown>;
  /** Never present. It carries the types of the two forms. */
  readonly types?: { plain: Plain; stored: Stored };
};

export type Fields = Readonly<Record<string, Field>>;

type Form = "plain" | "stored";
type ValueOf<Each extends Field, In extends Form> = NonNullable<Each["types"]>[In];
type Values<All extends Fields, In extends Form> = {
  -readonly [Key in keyof All as [ValueOf<All[Key], In>] extends [never] ? never : Key]: ValueOf<All[Key], In>;
};

export type Plain<All extends Fields> = Values<All, "plain">;
export type Stored<All extends Fields> = Values<All, "stored">;

export interface Pool {
  value: number;
  max: number;
}

/** A record with the same value under every key. */
export function filled<Key extends string, Value>(keys: readonly Key[], value: Value): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>;
}

export function whole(initial = 0, min = 0, max = LARGEST): Field<number> {
  return { kind: "whole", initial, min, max };
}

export function signed(initial = 0): Field<number> {
  return whole(initial, -LARGEST);
}

/** A number from 0 that may have a fraction, such as metres. */
export function decimal(initial = 0, max = LARGEST): Field<number> {
  return { kind: "decimal", initial, max };
}

export function flag(initial = false): Field<boolean> {
  return { kind: "flag", initial };
}

export function text(initial = ""): Field<string> {
  return { kind: "text", initial };
}

/** Dice as people type them. A world stores any text here, since a document that fails validation would vanish. */
export function formula(initial = "0"): Field<string> {
  return { kind: "text", format: "formula", initial };
}

export function html(): Field<string> {
  return { kind: "text", format: "html", initial: "" };
}

/** One of `choices`, the first unless told otherwise. */
export function choice<const Value extends string>(choices: readonly Value[], initial?: NoInfer<Value>): Field<Value> {
  return { kind: "choice", choices, initial: initial ?? choices[0] };
}

/** The name of a row in a table that modules extend. Any name is kept, since its module may only be switched off. */
export function rowName(table: object, initial: string): Field<string> {
  return { kind: "rowName", table, initial };
}

export function group<All extends Fields>(fields: All): Field<Plain<All>, Stored<All>> {
  return { kind: "group", fields };
}

/** The same field under each key. */
export function record<Key extends string, Value>(
  keys: readonly Key[],
  field: Field<Value>,
): Field<Record<Key, Value>> {
  return { kind: "group", fields: filled(keys, field) };
}

/** Full at first. A pool whose `lowest` is 0 stops there when it is harmed. */
export function pool(initial: number, lowest: number, lowestMax: number): Field<Pool> {
  return { kind: "group", isPool: true, fields: { value: whole(initial, lowest), max: whole(initial, lowestMax) } };
}

export function fullPool(max: number): Pool {
  return { value: max, max };
}

/** `most` is the number of entries past which a file or a sheet refuses more. */
export function list<Value, Kept>(entry: Field<Value, Kept>, most?: number): Field<Value[], Kept[]> {
  return { kind: "list", entry, most };
}

/** Null until it is set. */
export function orNull<Value>(field: Field<Value>): Field<Value | null> {
  return { ...field, nullable: true, initial: null };
}

export function state<Value, Kept>(field: Field<Value, Kept>): Field<Value, Kept> {
  return { ...field, state: true };
}

export function counter<Value, Kept>(field: Field<Value, Kept>): Field<Value, Kept> {
  return { ...field, state: true, counter: true };
}

/** Not stored in `system`: it comes from the document itself, or from an actor's items. */
export function plainOnly<Value>(field: Field<Value, unknown>): Field<Value, never> {
  return { ...field, only: "plain", types: undefined };
}

/** Kept for sheets and the table. The rules never see it. */
export function storedOnly<Value>(field: Field<unknown, Value>): Field<never, Value> {
  return { ...field, only: "stored", types: undefined };
}

/** A field that a world keeps in another form. */
export function storedAs<Value, Kept>(field: Field<Value>, stored: StoredForm<Value, Kept>): Field<Value, Kept> {
  return { ...field, stored, types: undefined };
}

/** One of `choices`, or null, which a world stores as `none`. */
export function choiceOrNone<const Value extends string>(
  choices: readonly Value[],
): Field<Value | null, Value | "none"> {
  return storedAs(orNull(choice(choices)), {
    field: choice<Value | "none">(["none", ...choices]),
    read: (name) => (name === "none" ? null : name),
    write: (name) => name ?? "none",
  });
}

/** A formula, or null, which a world stores as a blank. */
export function formulaOrNone(): Field<string | null, string> {
  return storedAs(orNull(formula()), {
    field: formula(""),
    read: (typed) => typed.trim() || null,
    write: (own) => own ?? "",
  });
}

/** The fields that one form has, each as it is in that form. */
export function fieldsIn(form: Form, fields: Fields): [key: string, field: Field][] {
  return Object.entries(fields)
    .filter(([, { only = form }]) => only === form)
    .map(([key, field]) => [key, form === "stored" ? (field.stored?.field ?? field) : field]);
}

export function initialOf(field: Field): unknown {
  if (field.kind === "list") return [];
  return field.kind === "group" ? defaultsOf(field.fields) : field.initial;
}

/** A new plain value, with every field at its default. */
export function defaultsOf<All extends Fields>(fields: All): Plain<All> {
  return toPlain(fields, {});
}

/** The field at a path of the plain form, in which an entry of a list stands by its id. */
export function fieldAt(fields: Fields, path: readonly string[]): Field | undefined {
  let field: Field | undefined = group(fields);
  for (const key of path) {
    if (field?.kind === "list") field = field.entry;
    else field = field?.kind === "group" && Object.hasOwn(field.fields, key) ? field.fields[key] : undefined;
  }
  return field;
}

type Data = Record<string, unknown>;

function converted(to: Form, field: Field, value: unknown): unknown {
  if (field.stored) {
    if (to === "plain") return field.stored.read(converted(to, field.stored.field, value));
    return converted(to, field.stored.field, field.stored.write(value));
  }
  if (field.kind === "list") return (value as unknown[]).map((entry) => converted(to, field.entry, entry));
  if (field.kind !== "group") return value;
  return to === "plain" ? toPlain(field.fields, value as Data) : toStored(field.fields, value as Data);
}

/** The plain form of stored data, sharing nothing with it. Whatever is not stored has its default. */
export function toPlain<All extends Fields>(fields: All, stored: object): Plain<All> {
  const plain: Data = {};
  for (const key in fields) {
    const field = fields[key] as Field;
    if (field.only === "stored") continue;
    const value = field.only ? undefined : (stored as Data)[key];
    plain[key] = value === undefined ? initialOf(field) : converted("plain", field, value);
  }
  return plain as Plain<All>;
}

/** What a world stores of a plain value, sharing nothing with it. Whatever is only stored is left out. */
export function toStored<All extends Fields>(fields: All, plain: object): Partial<Stored<All>> {
  const entries = Object.entries(fields)
    .filter(([key, { only }]) => !only && key in plain)
    .map(([key, field]) => [key, converted("stored", field, (plain as Data)[key])]);
  return Object.fromEntries(entries) as Partial<Stored<All>>;
}
