import { copyOf } from "../../engine/changes.ts";
import type { HoldingWrite } from "../../play/draft/plan.ts";
import { actorByKey } from "../fighters.ts";

/* Writes of what a fighter owns or has earned. */

/** A number as it is stored, without what any effect adds to it. */
export function storedNumber(document: { _source: object }, field: string): number {
  return Number(foundry.utils.getProperty(document._source, `system.${field}`));
}

/** A whole item needs no stamp: it is there or it is not. Null if its fighter has gone. */
export function isItemWritten({ key, data, exists }: HoldingWrite<"item">): boolean | null {
  const actor = actorByKey(key);
  return actor && actor.items.has(data._id) === exists;
}

/** Makes or deletes items. All of the writes do the one or the other, to one fighter. */
export async function sendItems(writes: readonly HoldingWrite<"item">[]): Promise<unknown> {
  const [first] = writes;
  const actor = first && actorByKey(first.key);
  const items = writes.map(({ data }) => copyOf(data));
  const ids = items.map(({ _id }) => _id);
  if (!first?.exists) return actor?.deleteEmbeddedDocuments("Item", ids);
  return actor?.createEmbeddedDocuments("Item", items as Item.CreateData[], { keepId: true });
}

/** The update that adds a write's amounts to its document as that is now. */
export function additions(write: HoldingWrite<"award" | "quantity">, document: { _source: object }): object {
  const gains = Object.entries(write.kind === "award" ? write.gains : { quantity: write.by });
  return Object.fromEntries(gains.map(([field, by]) => [`system.${field}`, storedNumber(document, field) + by]));
}

export function oppositeOf(write: HoldingWrite): HoldingWrite {
  if (write.kind === "item") return { ...write, exists: !write.exists };
  if (write.kind === "quantity") return { ...write, by: -write.by };
  return { ...write, gains: Object.fromEntries(Object.entries(write.gains).map(([field, by]) => [field, -by])) };
}
