import { saveSetting, setting } from "./settings.ts";
import { DATA_VERSION } from "./version.ts";

/** What a new writer does to the stored world before any job. */
export async function upkeep(): Promise<void> {
  if (setting("dataVersion") < DATA_VERSION) await saveSetting("dataVersion", DATA_VERSION);
}
