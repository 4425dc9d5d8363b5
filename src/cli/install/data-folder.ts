import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, posix, resolve, win32 } from "node:path";
import { UsageError } from "../command.ts";

const WHERE_TO_LOOK = 'Foundry shows it as "User Data Path" in its Setup screen\'s configuration';

/** Where Foundry keeps its user data unless told otherwise, likeliest first. */
export function usualPlaces(platform: string, env: Partial<Record<string, string>>, home: string): string[] {
  if (env.FOUNDRY_VTT_DATA_PATH) return [env.FOUNDRY_VTT_DATA_PATH];
  if (platform === "win32") return [win32.join(env.LOCALAPPDATA || win32.join(home, "AppData", "Local"), "FoundryVTT")];
  if (platform === "darwin") return [posix.join(home, "Library/Application Support/FoundryVTT")];
  const parents = [env.XDG_DATA_HOME ?? "", posix.join(home, ".local/share"), home, "/local"];
  return [...new Set(parents)].filter(Boolean).map((parent) => posix.join(parent, "FoundryVTT"));
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function isDataFolder(folder: string): boolean {
  return isFolder(join(folder, "Data")) || existsSync(join(folder, "Config", "options.json"));
}

/** Moving the data leaves the first folder behind, with the new place in its options. */
function followDataPath(folder: string): string {
  const path = join(folder, "Config", "options.json");
  if (!existsSync(path)) return folder;
  let dataPath: unknown;
  try {
    ({ dataPath } = JSON.parse(readFileSync(path, "utf8").trim()) as { dataPath?: unknown });
  } catch {
    throw new UsageError(`${path} cannot be read as JSON; mend it, or name the folder that holds Data`);
  }
  if (typeof dataPath !== "string" || dataPath === "") return folder;
  const moved = resolve(folder, dataPath);
  if (isFolder(moved)) return moved;
  throw new UsageError(`${path} puts the data in ${moved}, which does not exist; name the folder that holds Data`);
}

export function searchFor(places: readonly string[]): string {
  const found = places.find(isDataFolder);
  if (found) return followDataPath(found);
  throw new UsageError(`Foundry's data folder is not at ${places.join(" or ")}; name it (${WHERE_TO_LOOK})`);
}

/**
 * The user may name the data folder, or Data or Data/systems within it. A named folder that holds Data is taken at
 * its word, since a container's options name a path inside the container.
 */
export function namedFolder(name: string): string {
  const folder = resolve(name);
  if (!isFolder(folder)) throw new UsageError(`there is no folder ${folder}; check the path (${WHERE_TO_LOOK})`);
  const data = basename(folder) === "systems" ? dirname(folder) : folder;
  if (basename(data) === "Data" && !isDataFolder(folder)) return dirname(data);
  if (isFolder(join(folder, "Data")) || readdirSync(folder).length === 0) return folder;
  if (isDataFolder(folder)) return followDataPath(folder);
  throw new UsageError(`${folder} has no Data folder, so it is not Foundry's data folder (${WHERE_TO_LOOK})`);
}

/** Where Fracas belongs in the named data folder, or with no name in the one that Foundry uses. */
export function systemFolder(name: string): string {
  const data = name ? namedFolder(name) : searchFor(usualPlaces(process.platform, process.env, homedir()));
  return join(data, "Data", "systems", "fracas");
}
