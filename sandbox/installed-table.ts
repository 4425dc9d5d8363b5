import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { World } from "./common/protocol.ts";
import { openPracticeTable, type OpenTable, type TableRequest } from "./practice-table.ts";
import type { System } from "./server/system.ts";

/** What a checkout works out with its development dependencies, and an installed package keeps in a file. */
export interface Prepared {
  world: Partial<World>;
  packs: System["packs"];
}

/** The entry of lib/table.js, which `fracas table` loads. */
export function openInstalledTable(request: TableRequest): Promise<OpenTable> {
  const lib = join(fileURLToPath(import.meta.url), "..");
  const { world, packs } = JSON.parse(readFileSync(join(lib, "table/prepared.json"), "utf8")) as Prepared;
  const prebuilt = { client: join(lib, "table/client"), packs };
  return openPracticeTable(request, { system: join(lib, "../dist"), world, prebuilt });
}
