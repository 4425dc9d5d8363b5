import { createHash } from "node:crypto";
import manifest from "../../system.json" with { type: "json" };
import { iconPath } from "../build/icons.ts";
import type { Data } from "./source.ts";

export interface PackDocument extends Data {
  _id: string;
  _key: string;
  name: string;
}

/** Foundry migrates what an older build wrote and refuses what a newer one did, so this names the oldest. */
const STATS = {
  coreVersion: manifest.compatibility.minimum,
  systemId: manifest.id,
  systemVersion: manifest.version,
  createdTime: null,
  modifiedTime: null,
  lastModifiedBy: null,
  compendiumSource: null,
  duplicateSource: null,
};

/** The line that ends a description, by a file's `credit`. */
export const CREDITS = {
  own: "Made up for Fracas, and from no rulebook.",
  exp: "Figures adapted from EXP by Hugh MacLeod, under CC BY-SA 4.0. The wording is ours, under the same licence.",
  expOwn: "Made up for Fracas, with figures from EXP by Hugh MacLeod. CC BY-SA 4.0.",
  mechanics: "The rule is the game's; the wording is ours.",
};

export type Credit = keyof typeof CREDITS;

export const CREDIT_NAMES = Object.keys(CREDITS) as Credit[];

export function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

export function creditLine(credit: Credit): string {
  return `<p><em>${CREDITS[credit]}</em></p>`;
}

export function prose(text: string, credit?: Credit): string {
  return `<p>${escaped(text.trim())}</p>${credit ? creditLine(credit) : ""}`;
}

export function imageOf(icon: string): string {
  return `systems/${manifest.id}/${iconPath(icon)}`;
}

function idFor(...names: string[]): string {
  return createHash("sha256").update(names.join("\n")).digest("hex").slice(0, 16);
}

/** The id comes from the pack and the name, so links hold from one release to the next. */
export function topDocument(pack: string, collection: string, name: string, formerly = name): PackDocument {
  const _id = idFor(pack, collection, formerly);
  return { _id, _key: `!${collection}!${_id}`, name, _stats: STATS };
}

/** Lets the system find an entry even after a module has translated its name. */
export function identified(identifier: string): Data {
  return { flags: { [manifest.id]: { identifier } } };
}

export function childDocument(parent: PackDocument, collection: string, name: string): PackDocument {
  const _id = idFor(parent._id, collection, name);
  const [, parentCollection] = parent._key.split("!");
  return { _id, _key: `!${parentCollection}.${collection}!${parent._id}.${_id}`, name, _stats: STATS };
}

export function sortValue(index: number): number {
  return (index + 1) * 100_000;
}
