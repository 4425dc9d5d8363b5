import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Data } from "../common/objects.ts";
import type { Generation, Manifest } from "../common/protocol.ts";

export interface System {
  folder: string;
  manifest: Manifest;
  /** The documents of each pack, by "system.name". */
  packs: Record<string, Data[]>;
}

const packCache = new Map<string, string>();

/** Opening a LevelDB folder changes it, so this reads a copy. */
async function readPack(folder: string): Promise<Data[]> {
  const key = `${folder} ${statSync(folder).mtimeMs}`;
  if (!packCache.has(key)) {
    // @ts-expect-error The package has no types.
    const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
    const scratch = mkdtempSync(join(tmpdir(), "sandbox-pack-"));
    const documents: Data[] = [];
    const transformEntry = (entry: Data) => {
      if (!String(entry._key).startsWith("!folders!")) documents.push(entry);
      return false;
    };
    try {
      cpSync(folder, join(scratch, "pack"), { recursive: true });
      await extractPack(join(scratch, "pack"), join(scratch, "unused"), { transformEntry });
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
    packCache.set(
      key,
      JSON.stringify(documents, (name, value: unknown) => (name === "_key" ? undefined : value)),
    );
  }
  return JSON.parse(packCache.get(key) ?? "[]") as Data[];
}

export async function loadSystem(folder: string, generation: Generation, readPacks?: System["packs"]): Promise<System> {
  const manifestPath = join(folder, "system.json");
  if (!existsSync(manifestPath)) throw new Error(`There is no system.json in ${folder}. Run "npm run build" first.`);
  const manifest = JSON.parse(readFileSync(manifestPath, "utf8")) as Manifest;
  const { minimum = "0", maximum = "99" } = manifest.compatibility ?? {};
  if (generation < parseInt(minimum) || generation > parseInt(maximum)) {
    throw new Error(`${manifest.title} does not allow Foundry v${generation}.`);
  }
  const packPaths = (manifest.packs ?? []).map(({ name, path = `packs/${name}` }) => ({ name, path }));
  const listed = [
    ...(manifest.esmodules ?? []),
    ...(manifest.styles ?? []).map((style) => (typeof style === "string" ? style : style.src)),
    ...[...(manifest.languages ?? []), ...packPaths].map(({ path }) => path),
  ];
  const missing = listed.filter((path) => !existsSync(join(folder, path)));
  if (missing.length > 0) throw new Error(`system.json lists what ${folder} lacks: ${missing.join(", ")}.`);
  if (readPacks) return { folder, manifest, packs: readPacks };
  const packs: System["packs"] = {};
  for (const { name, path } of packPaths) packs[`${manifest.id}.${name}`] = await readPack(join(folder, path));
  return { folder, manifest, packs };
}
