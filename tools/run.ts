import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { fromRoot, readJson, ROOT } from "./files.ts";

/** Runs a program in the project's folder, showing its output. Returns whether it succeeded. */
export function run(program: string, args: string[], env: Record<string, string> = {}): boolean {
  return spawnSync(program, args, { cwd: ROOT, env: { ...process.env, ...env }, stdio: "inherit" }).status === 0;
}

/** Runs an installed package's command through Node, which needs no shell on any platform. */
export function runTool(packageName: string, [command = "", ...args]: string[], env?: Record<string, string>): boolean {
  const manifest = fromRoot("node_modules", packageName, "package.json");
  const script = readJson<{ bin: Record<string, string> }>(manifest).bin[command] ?? command;
  return run(process.execPath, [join(dirname(manifest), script), ...args], env);
}

/** A tool's entry: a failure is its message and status 1, with no stack to read past. */
export async function main(task: () => void | Promise<void>): Promise<void> {
  try {
    await task();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
