import { setting } from "./settings.ts";

/** The version of the stored data that this release reads and writes. */
export const DATA_VERSION = 1;

/** A world that a later release has opened is left untouched. */
export function worldIsNewer(): boolean {
  return setting("dataVersion") > DATA_VERSION;
}
