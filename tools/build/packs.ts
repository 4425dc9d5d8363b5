import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
// @ts-expect-error The package has no types.
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { write } from "../files.ts";
import type { PackDocument } from "../packs/documents.ts";
import { readPacks, withChildren } from "../packs/read.ts";
import { writeIcons } from "./icons.ts";

async function compile(documents: PackDocument[], folder: string): Promise<void> {
  const sources = mkdtempSync(join(tmpdir(), "fracas-pack-"));
  try {
    for (const document of documents) write(join(sources, `${document._id}.json`), JSON.stringify(document));
    await compilePack(sources, folder);
  } finally {
    rmSync(sources, { recursive: true, force: true });
  }
  // LevelDB makes these again when it opens a pack.
  for (const name of ["LOCK", "LOG", "LOG.old"]) rmSync(join(folder, name), { force: true });
}

/** The compendia as LevelDB folders, and every icon that they or the code name. */
export async function writePacksAndIcons(system: string): Promise<void> {
  const packs = readPacks();
  const images = Object.values(packs)
    .flat()
    .flatMap(withChildren)
    .flatMap(({ img }) => (img ? [String(img)] : []));
  writeIcons(
    system,
    images.map((image) => basename(image, ".svg")),
  );
  // For `fracas roster`, which cannot open LevelDB.
  const weapons = Object.values(packs)
    .flat()
    .filter(({ type }) => type === "weapon");
  write(
    join(system, "weapons.json"),
    JSON.stringify(weapons.map(({ name, system: data }) => ({ name, system: data }))),
  );
  await Promise.all(Object.entries(packs).map(([name, documents]) => compile(documents, join(system, "packs", name))));
}
