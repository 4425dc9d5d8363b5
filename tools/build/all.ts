import { rmSync } from "node:fs";
import { fromRoot } from "../files.ts";
import { writeAssets } from "./assets.ts";
import { bundleForNode, bundleSystem } from "./bundles.ts";
import { writePacksAndIcons } from "./packs.ts";

/** The system in dist/ and the command in lib/. */
export async function buildAll(): Promise<void> {
  const dist = fromRoot("dist");
  rmSync(dist, { recursive: true, force: true });
  writeAssets(dist);
  await writePacksAndIcons(dist);
  await Promise.all([bundleSystem(dist), bundleForNode("src/cli/main.ts", "cli")]);
}
