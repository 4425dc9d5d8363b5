import { notify } from "../compatibility.ts";
import { worldIsNewer } from "../data/version.ts";

/** Refuses, and says so, any change to a world whose data is from a later release. */
export function refusesNewerWorld(): boolean {
  if (!worldIsNewer()) return false;
  notify("warn", game.i18n.localize("FRACAS.Problem.newerWorld"));
  return true;
}
