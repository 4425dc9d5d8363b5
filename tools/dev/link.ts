import { lstatSync, mkdirSync, symlinkSync, unlinkSync } from "node:fs";
import { dirname } from "node:path";

/** Makes Foundry's folder for the system a link to the build. An installed copy is never removed. */
export function linkSystem(built: string, folder: string): void {
  const entry = lstatSync(folder, { throwIfNoEntry: false });
  if (entry && !entry.isSymbolicLink()) throw new Error(`${folder} is an installed copy. Move it away, and try again.`);
  if (entry) unlinkSync(folder);
  mkdirSync(dirname(folder), { recursive: true });
  // On Windows a junction needs no privilege. Elsewhere the type is ignored.
  symlinkSync(built, folder, "junction");
}
