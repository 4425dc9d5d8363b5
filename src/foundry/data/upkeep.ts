import { giveSightToPlayers } from "../documents/sight.ts";
import { saveSetting, setting } from "../settings.ts";
import { migrateWorld } from "./migrate-world.ts";
import { reportRepairs } from "./report-repairs.ts";
import { worldIsNewer } from "./version.ts";

/** What a new writer does to the stored world before any job. */
export async function upkeep(): Promise<void> {
  await reportRepairs();
  await migrateWorld();
  if (setting("sightGiven") || worldIsNewer()) return;
  await giveSightToPlayers();
  await saveSetting("sightGiven", true);
}
