import { rmSync } from "node:fs";
import { writeAssets } from "./build/assets.ts";
import { bundleForNode, bundleSystem } from "./build/bundles.ts";
import { writeIcons } from "./build/icons.ts";
import { fromRoot } from "./files.ts";

rmSync(fromRoot("dist"), { recursive: true, force: true });
writeAssets(fromRoot("dist"));
writeIcons(fromRoot("dist/icons"));
await Promise.all([bundleSystem(fromRoot("dist")), bundleForNode("src/cli/main.ts", fromRoot("lib"), "cli.js")]);
console.log("Built the system in dist/ and the command in lib/.");
