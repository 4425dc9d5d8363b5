import type { Data } from "../../common/objects.ts";
import type { Lookup } from "../../common/permissions.ts";
import type { Path } from "../../common/protocol.ts";
import { Collection, CONFIG, type DocumentName, game } from "../environment.ts";
import type { WorldCollection } from "./collections.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

/** The world's collections, by document name. Documents find each other here, which keeps imports acyclic. */
export const worldCollections = new Map<string, WorldCollection>();
export const packs = new Collection<CompendiumCollection>();

export function documentClass(documentName: string): typeof Document {
  return CONFIG[documentName as DocumentName].documentClass as unknown as typeof Document;
}

export function allOf<T extends Document>(documentName: string): T[] {
  return (worldCollections.get(documentName)?.contents ?? []) as T[];
}

export function find<T extends Document>(documentName: string, id: unknown): T | null {
  return (worldCollections.get(documentName)?.get(id as string) as T | undefined) ?? null;
}

export function currentUser(): User {
  return game.user as unknown as User;
}

export const lookup: Lookup = (documentName, id) => find(documentName, id)?._source;

/** A document and its ancestors, innermost first. */
export function lineage(document: Document | null | undefined): Document[] {
  return document ? [document, ...lineage(document.parent)] : [];
}

export function pathTo(document: Document | null): Path {
  return document ? [...pathTo(document.parent), [document.documentName, document.id]] : [];
}

export function follow(path: Path, pack: string | null = null): Document | null {
  const [first, ...rest] = path;
  if (!first) return null;
  let document = pack ? packs.get(pack)?.get(first[1]) : find(...first);
  for (const [documentName, id] of rest) document = document?.getEmbeddedDocument(documentName, id);
  return document ?? null;
}

function parseUuid(uuid: string): { pack: string | null; path: Path } {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const path: Path = [];
  while (parts.length > 0) path.push([parts.shift() ?? "", parts.shift() ?? ""]);
  return { pack, path };
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const { pack, path } = parseUuid(uuid ?? "");
  if (pack) await packs.get(pack)?.getDocument(path[0]?.[1] ?? "");
  return follow(path, pack);
}

/** For compendium content this gives only the index entry, even when the document happens to be loaded. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | Data | null {
  const { pack, path } = parseUuid(uuid ?? "");
  if (!pack) return follow(path);
  if (path.length === 1) return packs.get(pack)?.index.get(path[0]?.[1]) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot resolve "${uuid}", which is embedded in a compendium document.`);
  return null;
}
