import { existsSync } from "node:fs";
import { join } from "node:path";
import { RULESET_IDS } from "../../src/rulesets/index.ts";
import { fromRoot } from "../files.ts";
import { conditionPack } from "./conditions.ts";
import type { PackDocument } from "./documents.ts";
import { fighterPack } from "./fighters.ts";
import { itemPack } from "./items.ts";
import { journalPack } from "./journal.ts";
import { macroPack } from "./macros.ts";
import { tablePack } from "./tables.ts";

/** The documents of each pack, by its name. */
export type Packs = Record<string, PackDocument[]>;

export function withChildren(document: PackDocument): PackDocument[] {
  const children = (document.items ?? document.results ?? document.pages ?? []) as PackDocument[];
  return [document, ...children];
}

function checkIds(pack: string, documents: PackDocument[]): void {
  const names = new Map<string, string>();
  for (const { _key, name } of documents.flatMap(withChildren)) {
    const first = names.get(_key);
    if (first) throw new Error(`${pack}: "${name}" has the same id as "${first}". Ids come from names, so rename one.`);
    names.set(_key, name);
  }
}

/** Reads and checks the YAML sources, and throws at the first fault. */
export function readPacks(folder = fromRoot("packs")): Packs {
  const packs: Packs = {};
  // A ruleset need not have compendia.
  for (const ruleset of RULESET_IDS.filter((id) => existsSync(join(folder, `${id}-items`)))) {
    const items = itemPack(join(folder, `${ruleset}-items`), ruleset);
    packs[`${ruleset}-items`] = items;
    packs[`${ruleset}-fighters`] = fighterPack(join(folder, `${ruleset}-fighters`), ruleset, items);
  }
  packs.conditions = conditionPack(join(folder, "conditions"));
  packs.tables = tablePack(join(folder, "tables"));
  packs.macros = macroPack(join(folder, "macros"));
  packs.rules = journalPack(join(folder, "rules"));
  for (const [name, documents] of Object.entries(packs)) checkIds(name, documents);
  return packs;
}
