import type { ItemType } from "../../files/stored/shapes.ts";
import type { FighterType } from "../../engine/fighter.ts";

export type StoredKind = FighterType | ItemType | "condition" | "card" | "encounter";

/**
 * Brings one document's `system` from the version before to this one, in place. It also meets partial updates, token
 * deltas and data that is already current, so it converts only the old keys that it finds, and adds no defaults.
 */
export interface Migration {
  version: number;
  convert(kind: StoredKind, system: Record<string, unknown>): void;
}

/** One for each change to a schema, from version 2 up. None is ever removed: compendia and old exports rely on them. */
export const MIGRATIONS: readonly Migration[] = [];
