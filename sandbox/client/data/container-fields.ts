import { asData, type Data, deepClone, isPlain, mapValues } from "../../common/objects.ts";
import { DELETE, patched, REPLACE, splitKey } from "../../common/patch.ts";
import { DataField, type FieldOptions } from "./data-field.ts";

export type Schema = Record<string, DataField>;

function toData(value: unknown): Data {
  const { toObject } = value as { toObject?: () => Data };
  if (typeof toObject === "function") return toObject.call(value);
  return typeof value === "object" && !Array.isArray(value) ? (value as Data) : {};
}

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  override cleanChange(change: unknown, current: unknown, siblings?: Data): unknown {
    return isPlain(change) && isPlain(current) ? this.cleanPatch(change, current) : this.clean(change, siblings);
  }

  override initialize(value: unknown, _model?: unknown): unknown {
    return deepClone(value);
  }

  protected override emptyValue(): unknown {
    return {};
  }

  protected override cleanType(value: unknown, _siblings?: Data): Data {
    return patched({}, this.cleanPatch(toData(value), {}));
  }

  /** Free-form data goes through JSON, as it will on its way to the server. */
  protected cleanPatch(patch: Data, _current: Data): Data {
    return JSON.parse(JSON.stringify(patch)) as Data;
  }

  protected override checkType(value: unknown, _previous: unknown, _siblings: Data): void {
    if (!isPlain(value)) this.fail("must be an object");
  }
}

/** An object whose entries each have a field, and are updated separately. */
abstract class KeyedField extends ObjectField {
  protected abstract fieldFor(key: string): DataField | undefined;

  protected override cleanPatch(patch: Data, current: Data): Data {
    const cleaned: Data = {};
    const siblings = "type" in patch ? { ...current, type: patch.type } : current;
    for (const [key, value] of Object.entries(patch)) {
      const [operator, name] = splitKey(key);
      const field = this.fieldFor(name);
      if (operator === DELETE) cleaned[key] = null;
      else if (!field) throw new Error(`"${[this.fieldPath, name].filter(Boolean).join(".")}" is not in the schema.`);
      else if (operator === REPLACE) cleaned[key] = field.clean(value, siblings);
      else cleaned[key] = field.cleanChange(value, current[name], siblings);
    }
    return cleaned;
  }
}

export class SchemaField extends KeyedField {
  readonly fields: Schema;

  constructor(fields: Schema, options: FieldOptions = {}) {
    super(options);
    this.fields = mapValues(fields, (field, name) => this.adopt(field as DataField, name)) as Schema;
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    const [name = "", ...rest] = typeof path === "string" ? path.split(".") : path;
    const field = this.get(name);
    if (rest.length === 0) return field;
    return field instanceof SchemaField ? field.getField(rest) : undefined;
  }

  override getInitialValue(siblings?: Data): unknown {
    return this.initial === undefined && this.required ? this.cleanType({}) : super.getInitialValue(siblings);
  }

  override initialize(value: unknown, model?: unknown): unknown {
    if (!isPlain(value)) return value;
    return mapValues(this.fields, (field, name) => (field as DataField).initialize(value[name], model));
  }

  protected fieldFor(key: string): DataField | undefined {
    return this.get(key);
  }

  protected override cleanType(value: unknown): Data {
    const data = toData(value);
    const cleaned: Data = {};
    const siblings = { ...data };
    for (const [name, field] of this.entries()) siblings[name] = cleaned[name] = field.clean(data[name], siblings);
    return cleaned;
  }

  protected override checkType(value: unknown, previous: unknown): void {
    if (!isPlain(value)) this.fail("must be an object");
    for (const [name, field] of this.entries()) field.check(value[name], asData(previous)[name], value);
  }
}

export class TypedObjectField extends KeyedField {
  readonly element: DataField;
  declare validateKey?: (key: string) => unknown;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, validateKey: undefined };
  }

  override initialize(value: unknown, model?: unknown): unknown {
    return isPlain(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }

  protected fieldFor(key: string): DataField | undefined {
    return this.validateKey?.(key) === false ? undefined : this.element;
  }

  protected override cleanType(value: unknown): Data {
    const kept = Object.entries(toData(value)).filter(([key]) => !key.startsWith(DELETE) && this.fieldFor(key));
    return Object.fromEntries(kept.map(([key, entry]) => [splitKey(key)[1], this.element.clean(entry)]));
  }

  protected override checkType(value: unknown, previous: unknown): void {
    if (!isPlain(value)) this.fail("must be an object");
    const before = asData(previous);
    for (const key of Object.keys(value)) this.element.check(value[key], before[key], value);
  }
}

/** An update replaces the whole array, even one that names a single index. */
export class ArrayField extends DataField {
  readonly element: DataField;
  declare min: number;
  declare max: number;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  override initialize(value: unknown, model?: unknown): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  protected override emptyValue(): unknown {
    return [];
  }

  protected override cleanType(value: unknown): unknown {
    if (value instanceof Set) return value;
    let entries: unknown[] = Array.isArray(value) ? value : [value];
    if (isPlain(value)) {
      entries = [];
      for (const [index, entry] of Object.entries(value)) if (/^\d{1,5}$/.test(index)) entries[Number(index)] = entry;
    }
    return Array.from(entries, (entry) => this.element.clean(entry));
  }

  protected override checkType(value: unknown): void {
    if (!Array.isArray(value)) this.fail("must be an array");
    if (value.length < this.min || value.length > this.max) this.fail("has too few or too many elements");
    for (const entry of value) this.element.check(entry, undefined, {});
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: unknown): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}
