import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { UsageError } from "../command.ts";

export interface Installation {
  folder: string;
  version: string;
  /** The version that was there before. */
  replaced: string | null;
}

function versionIn(folder: string): string | null {
  try {
    const { id, version } = JSON.parse(readFileSync(join(folder, "system.json"), "utf8")) as Record<string, unknown>;
    return id === "fracas" && typeof version === "string" ? version : null;
  } catch {
    return null;
  }
}

/** Only a plain copy of Fracas is replaced: anything else may be someone's work. */
function checkReplaceable(folder: string, version: string, downgrade: boolean): void {
  const entry = lstatSync(folder, { throwIfNoEntry: false });
  if (!entry) return;
  if (entry.isSymbolicLink())
    throw new UsageError(`${folder} is a link, as "npm run dev" makes; remove the link first`);
  if (existsSync(join(folder, ".git"))) throw new UsageError(`${folder} is a git checkout; move it away first`);
  const installed = versionIn(folder);
  if (installed === null) {
    if (entry.isDirectory() && readdirSync(folder).length === 0) return;
    throw new UsageError(`${folder} holds something other than Fracas, or a damaged copy; move it away first`);
  }
  if (!downgrade && installed.localeCompare(version, "en", { numeric: true }) > 0) {
    throw new UsageError(
      `${folder} has Fracas ${installed}, which is newer than ${version}; add --downgrade to go back`,
    );
  }
}

/** The copy is made aside and swapped in by renaming, so a failure leaves the old version whole. */
function swapIn(source: string, folder: string): void {
  mkdirSync(dirname(folder), { recursive: true });
  const staging = mkdtempSync(join(dirname(folder), ".fracas-"));
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  try {
    cpSync(source, fresh, { recursive: true });
    if (existsSync(folder)) renameSync(folder, old);
    renameSync(fresh, folder);
  } finally {
    if (existsSync(old) && !existsSync(folder)) renameSync(old, folder);
    rmSync(staging, { recursive: true, force: true });
  }
}

/** Installs or upgrades the built system at `source`. It writes nowhere but in the folder of systems. */
export function copySystem(source: string, folder: string, downgrade: boolean): Installation {
  const version = versionIn(source);
  if (version === null) throw new UsageError(`there is no built system in ${source}; run "npm run build" first`);
  checkReplaceable(folder, version, downgrade);
  const replaced = versionIn(folder);
  swapIn(source, folder);
  return { folder, version, replaced };
}
