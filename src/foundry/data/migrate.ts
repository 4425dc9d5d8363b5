import { MIGRATIONS, type StoredKind } from "./migrations.ts";

/** The version of the stored data that this release reads and writes. */
export const DATA_VERSION = MIGRATIONS.at(-1)?.version ?? 1;

export function migrateSystem(kind: StoredKind, system: Record<string, unknown>): void {
  for (const migration of MIGRATIONS) migration.convert(kind, system);
}
