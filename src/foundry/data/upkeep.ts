import { notify } from "../compatibility.ts";
import { migrateWorld } from "./migrate-world.ts";
import { reportRepairs } from "./report-repairs.ts";
import { worldIsNewer } from "./version.ts";

/** What a new writer does to the stored world before any job. */
export async function upkeep(): Promise<void> {
  await reportRepairs();
  await migrateWorld();
}

export function warnOfNewerWorld(): void {
  if (worldIsNewer()) notify("warn", game.i18n.localize("FRACAS.Problem.newerWorld"), true);
}
