import { toNewActor } from "../../files/stored/from-fighter.ts";
import type { Fighter } from "../../engine/fighter.ts";
import { localize } from "../applications/words.ts";
import { ACTOR_MODELS } from "./actors.ts";
import { ITEM_MODELS } from "./items.ts";

const { ArrayField, NumberField, SchemaField } = foundry.data.fields;

/** The nearest number that a field can hold, which is what Foundry stores in place of one beyond its bounds. */
export function heldBy(field: unknown, value: number): number {
  if (!(field instanceof NumberField)) return value;
  return Math.max(field.min ?? -Infinity, Math.min(field.max ?? Infinity, value));
}

function beyond(field: unknown, value: unknown, path: string): string[] {
  if (field instanceof ArrayField && Array.isArray(value))
    return value.flatMap((entry) => beyond(field.element, entry, path));
  if (field instanceof SchemaField && value) {
    const fields = field.fields as Record<string, unknown>;
    return Object.entries(value).flatMap(([key, part]) => beyond(fields[key], part, path ? `${path}.${key}` : key));
  }
  if (typeof value !== "number") return [];
  const limit = heldBy(field, value);
  if (limit === value) return [];
  return [localize(value > limit ? "FRACAS.Notice.aboveBounds" : "FRACAS.Notice.belowBounds", { path, value, limit })];
}

/** A line for each of a fighter's numbers that a file may hold and a sheet may not. */
export function beyondBounds(fighter: Fighter): string[] {
  const { type, system, items } = toNewActor(fighter, localize("TYPES.Item.armour"));
  return [
    ...beyond(ACTOR_MODELS[type].schema, system, ""),
    ...items.flatMap((item) =>
      beyond(ITEM_MODELS[item.type].schema, item.system, "").map((line) => `${item.name}: ${line}`),
    ),
  ];
}
