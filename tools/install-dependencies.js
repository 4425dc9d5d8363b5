// Plain JavaScript, since it runs before tsx is installed.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = realpathSync(fileURLToPath(new URL("..", import.meta.url)));

/**
 * In a global install from git, npm links the package's place to its temporary clone, unpacks the package through the
 * link and then deletes the clone. A folder in place of the link keeps the files.
 */
function unlinkTemporaryClone() {
  const { npm_config_global: global, npm_config_global_prefix: prefix } = process.env;
  if (global !== "true" || !prefix || !basename(root).startsWith("git-clone")) return;
  const place = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "fracas");
  if (!existsSync(place) || realpathSync(place) !== root) return;
  unlinkSync(place);
  mkdirSync(place);
}

unlinkTemporaryClone();

if (!existsSync(join(root, "node_modules/tsx"))) {
  console.log("Installing dependencies with npm ci.");
  // Without --ignore-scripts, "prepare" would run a full build that the caller is about to repeat.
  const command = "npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund";
  process.exitCode = spawnSync(command, { cwd: root, shell: true, stdio: "inherit" }).status ?? 1;
}
