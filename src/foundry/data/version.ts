import { localize } from "../applications/words.ts";
import { notify } from "../compatibility.ts";
import { DATA_VERSION } from "./migrate.ts";
import { setting } from "../settings.ts";

/** A world that a later release has opened is left untouched. */
export function worldIsNewer(): boolean {
  return setting("dataVersion") > DATA_VERSION;
}

export function warnOfNewerWorld(): void {
  if (worldIsNewer()) notify("warn", localize("FRACAS.Problem.newerWorld"), true);
}

/** Refuses, and says so, any change to a world whose data is from a later release. */
export function refusesNewerWorld(): boolean {
  if (!worldIsNewer()) return false;
  notify("warn", localize("FRACAS.Problem.newerWorld"));
  return true;
}
