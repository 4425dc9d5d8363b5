import { asData, asList, type Data } from "./objects.ts";
import { patched } from "./patch.ts";

/** A delta's entry replaces the base's whole, and a tombstone hides it. */
export function mergeEntries(base: unknown, own: unknown): Data[] {
  const entries = new Map([...asList(base), ...asList(own)].map((entry) => [entry._id, entry]));
  return [...entries.values()].filter((entry) => !entry._tombstone);
}

/** An unlinked token's actor: its base actor, wherever the token's delta is silent. */
export function applyDelta(base: Data, delta: unknown): Data {
  const { items, effects, ...fields } = asData(delta);
  const overrides = Object.entries(fields).filter(([key, value]) => value !== null && key !== "_id");
  return {
    ...patched(base, Object.fromEntries(overrides)),
    items: mergeEntries(base.items, items),
    effects: mergeEntries(base.effects, effects),
  };
}
