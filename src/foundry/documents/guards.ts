import { localize } from "../applications/words.ts";
import { notify } from "../compatibility.ts";
import { worldIsNewer } from "../data/version.ts";

/** Refuses, and says so, any change to a world whose data is from a later release. */
export function refusesNewerWorld(): boolean {
  if (!worldIsNewer()) return false;
  notify("warn", localize("FRACAS.Problem.newerWorld"));
  return true;
}
