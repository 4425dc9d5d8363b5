import { asData, asList, type Data } from "../../common/objects.ts";
import { ArrayField, type Schema, SchemaField } from "../data/container-fields.ts";
import { DataField } from "../data/data-field.ts";
import { DataModel, TypeDataModel } from "../data/data-model.ts";
import { NumberField, StringField } from "../data/simple-fields.ts";
import { CONST, generation } from "../environment.ts";
import { getProperty, setProperty } from "../utils.ts";
import { number, text } from "./document-fields.ts";

/** One change of an effect. v13 has a numeric `mode`, and v14 a `type` and a `phase`. */
export interface EffectChange {
  key: string;
  value: unknown;
  priority?: number | null;
  mode?: number;
  type?: string;
  phase?: string;
}

const MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 };
const PRIORITIES = { custom: 0, multiply: 10, add: 20, subtract: 20, downgrade: 30, upgrade: 40, override: 50 };
Object.assign(CONST, generation === 14 ? { ACTIVE_EFFECT_CHANGE_TYPES: PRIORITIES } : { ACTIVE_EFFECT_MODES: MODES });

const ARITHMETIC: Record<string, (current: number, delta: number) => number> = {
  multiply: (current, delta) => current * delta,
  add: (current, delta) => current + delta,
  subtract: (current, delta) => current - delta,
  downgrade: Math.min,
  upgrade: Math.max,
};

function typeOfMode(mode: number): string {
  return Object.keys(MODES)[mode]?.toLowerCase() ?? `custom.${mode}`;
}

function typeOf({ type, mode = MODES.ADD }: EffectChange): string {
  return type ?? typeOfMode(mode);
}

export function priorityOf(change: EffectChange): number {
  return change.priority ?? Number(asData(PRIORITIES)[typeOf(change)] ?? 0);
}

export function changesField(): ArrayField {
  const own: Schema =
    generation === 14
      ? {
          type: new StringField({ required: true, blank: false, initial: "add" }),
          value: new DataField({ required: true, nullable: true, initial: "" }),
          phase: new StringField({ required: true, blank: false, initial: "initial" }),
        }
      : { mode: number(MODES.ADD, { integer: true }), value: text() };
  return new ArrayField(new SchemaField({ key: text(), ...own, priority: new NumberField() }));
}

/** The `system` of an effect in v14. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    return { changes: changesField() };
  }
}

/** v14 moves the changes of an effect that v13 stored. */
export function migrateChanges(source: Data): Data {
  if (!("changes" in source)) return source;
  const { changes, ...rest } = source;
  const moved = asList(changes).map(({ mode, ...change }) => ({
    type: typeOfMode(Number(mode ?? MODES.ADD)),
    ...change,
  }));
  return { ...rest, system: { ...asData(source.system), changes: moved } };
}

function changed(current: unknown, change: EffectChange, field: DataField | undefined): unknown {
  const type = typeOf(change);
  const isNumber = field ? field instanceof NumberField : typeof current === "number";
  if (!isNumber) {
    if (type === "override") return typeof current === "boolean" ? String(change.value) === "true" : change.value;
    return type === "add" && typeof current === "string" ? current + String(change.value) : undefined;
  }
  const delta = Number(change.value);
  if (!Number.isFinite(delta)) return undefined;
  return type === "override" ? delta : ARITHMETIC[type]?.(Number(current), delta);
}

/** Changes prepared data, never the source, and gives the new value under its path. */
export function applyChange(target: DataModel & { system?: unknown }, change: EffectChange): Data {
  const { key } = change;
  const { system } = target;
  const inSystem = key.startsWith("system.") && system instanceof DataModel;
  const field = inSystem ? system.schema.getField(key.slice("system.".length)) : target.schema.getField(key);
  const result = changed(getProperty(target, key), change, field);
  const value = field && result !== undefined ? field.clean(result) : result;
  if (value === undefined || field?.validate(value)) return {};
  setProperty(target as object as Data, key, value);
  return { [key]: value };
}
