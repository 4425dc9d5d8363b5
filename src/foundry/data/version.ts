import { DATA_VERSION } from "./migrate.ts";
import { setting } from "../settings.ts";

/** A world that a later release has opened is left untouched. */
export function worldIsNewer(): boolean {
  return setting("dataVersion") > DATA_VERSION;
}
