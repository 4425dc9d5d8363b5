import { parseArgs } from "node:util";
import { systemFolder } from "../src/cli/install/data-folder.ts";
import { buildAll } from "./build/all.ts";
import { writeAssets } from "./build/assets.ts";
import { bundleSystem } from "./build/bundles.ts";
import { writePacksAndIcons } from "./build/packs.ts";
import { linkSystem } from "./dev/link.ts";
import { watchUnder } from "./dev/watch.ts";
import { fromRoot } from "./files.ts";
import { main } from "./run.ts";

const DIST = fromRoot("dist");

/** What to do when a file or folder changes. Packs are left alone otherwise, since an open world locks them. */
const REBUILDS: Record<string, (system: string) => void | Promise<void>> = {
  src: bundleSystem,
  packs: writePacksAndIcons,
  templates: writeAssets,
  styles: writeAssets,
  lang: writeAssets,
  "system.json": writeAssets,
};

async function rebuild(name: string): Promise<void> {
  try {
    await REBUILDS[name]?.(DIST);
    console.log(`Rebuilt after a change to ${name}.`);
  } catch (error) {
    console.error((error as Error).message);
  }
}

await main(async () => {
  const [dataFolder = ""] = parseArgs({ allowPositionals: true }).positionals;
  const folder = systemFolder(dataFolder);
  await buildAll();
  linkSystem(DIST, folder);
  let queue = Promise.resolve();
  for (const name of Object.keys(REBUILDS)) watchUnder(fromRoot(name), () => (queue = queue.then(() => rebuild(name))));
  console.log(`${folder} now links to dist/. Watching for changes; Ctrl+C stops.`);
});
