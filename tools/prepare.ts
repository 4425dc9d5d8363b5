import { rmSync } from "node:fs";
import { buildAll } from "./build/all.ts";
import { buildLibrary } from "./build/library.ts";
import { fromRoot } from "./files.ts";
import { main } from "./run.ts";

// npm runs this before it packs the project or installs it from git. It prints nothing, as "npm pack" is often piped.
await main(async () => {
  rmSync(fromRoot("lib"), { recursive: true, force: true });
  await buildAll();
  await buildLibrary();
});
