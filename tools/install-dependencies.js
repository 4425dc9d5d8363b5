// Plain JavaScript, since it runs before tsx is installed.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);

if (!existsSync(new URL("node_modules/tsx", root))) {
  console.log("Installing dependencies with npm ci.");
  // Without --ignore-scripts, "prepare" would run a full build that the caller is about to repeat.
  // A global install from git would otherwise pass its own --global down to this one.
  const command = "npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund";
  process.exitCode = spawnSync(command, { cwd: fileURLToPath(root), shell: true, stdio: "inherit" }).status ?? 1;
}
