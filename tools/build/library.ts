import { cpSync } from "node:fs";
import type { Prepared } from "../../sandbox/installed-table.ts";
import { practiceWorld } from "../../sandbox/practice-world.ts";
import { bundleClient } from "../../sandbox/server/bundle.ts";
import { loadSystem } from "../../sandbox/server/system.ts";
import { fromRoot, write } from "../files.ts";
import { bundleForNode } from "./bundles.ts";
import { writeRulesTypes } from "./rules-types.ts";

/** The practice table in a form that needs no bundler and no LevelDB to open. */
async function writeTable(): Promise<void> {
  await bundleForNode("sandbox/installed-table.ts", "table");
  cpSync(await bundleClient(), fromRoot("lib/table/client"), { recursive: true });
  const { packs } = await loadSystem(fromRoot("dist"), 14);
  write(fromRoot("lib/table/prepared.json"), JSON.stringify({ world: practiceWorld(), packs } satisfies Prepared));
}

async function writeRules(): Promise<void> {
  await bundleForNode("src/rules.ts", "rules");
  writeRulesTypes(fromRoot("lib/types"));
}

/** The slower part of lib/, which only an installed package needs. It reads the built system. */
export async function buildLibrary(): Promise<void> {
  await writeTable();
  await writeRules();
}
