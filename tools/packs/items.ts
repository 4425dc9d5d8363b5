import * as v from "valibot";
import { RULESET_BY_ID } from "../../src/rulesets/index.ts";
import type { ItemSystems } from "../../src/files/stored/shapes.ts";
import type { RulesetId } from "../../src/engine/fighter.ts";
import { damageProblem } from "../../src/engine/dice/notation.ts";
import { CREDIT_NAMES, identified, imageOf, prose, topDocument, type PackDocument } from "./documents.ts";
import { systemOf } from "./models.ts";
import { Fields, fromFiles, shaped, within, Words, type Data } from "./source.ts";

type AnyItemSystem = Partial<ItemSystems["weapon"] & ItemSystems["gear"]>;

const Entry = v.looseObject({ name: Words, formerly: v.optional(Words), icon: Words, description: Words });

const ItemFile = v.strictObject({
  type: Words,
  folder: Words,
  credit: v.picklist(CREDIT_NAMES),
  defaults: v.optional(Fields, {}),
  items: v.array(v.looseObject({ name: Words, variants: v.optional(v.record(v.string(), Fields)) })),
});

export function checkFormula(key: string, formula: string | undefined): void {
  const problem = formula === undefined ? null : damageProblem(formula);
  if (problem) throw new Error(`${key} is no damage formula: ${problem.message}`);
}

/** An item's `system`. The models keep formulas as plain text, so they are read here. */
export function itemSystem(type: string, fields: Data): Data {
  const system = systemOf(type, fields);
  const { damage, use, modes = [], effects = [] } = system as AnyItemSystem;
  checkFormula("damage", damage);
  checkFormula("use.amount", use?.amount);
  for (const { rounds } of modes) checkFormula("a mode's rounds", rounds);
  for (const { intensity, harm, seconds } of [...effects, ...(use?.effects ?? [])]) {
    for (const [key, formula] of Object.entries({ intensity, harm, seconds }))
      checkFormula(`an effect's ${key}`, formula || undefined);
  }
  return system;
}

/** An entry with `variants` stands for one item of each, such as "Flail (small)". */
function variantsOf({ variants, ...entry }: v.InferOutput<typeof ItemFile>["items"][number]): { name: string }[] {
  if (!variants) return [entry];
  return Object.entries(variants).map(([variant, fields]) => ({
    ...entry,
    ...fields,
    name: `${entry.name} (${variant})`,
  }));
}

function checkNames(item: PackDocument, items: PackDocument[], ruleset: RulesetId): void {
  const { reloadsFrom, modifiers = [], use } = item.system as AnyItemSystem;
  if (reloadsFrom && !items.some(({ type, name }) => type === "gear" && name === reloadsFrom)) {
    throw new Error(`reloadsFrom names "${reloadsFrom}", which is not gear in this pack`);
  }
  const abilities = items.filter(({ type }) => type === "ability").map(({ name }) => name);
  const known = [...RULESET_BY_ID[ruleset].attributes, ...abilities];
  const stray = [...modifiers, ...(use?.modifiers ?? [])].find(({ key }) => !known.includes(key));
  if (stray) throw new Error(`a modifier names "${stray.key}", which is no attribute and no ability in this pack`);
}

/** A ruleset's items, and the folder that each file puts its own in. */
export function itemPack(folder: string, ruleset: RulesetId): PackDocument[] {
  const pack = `${ruleset}-items`;
  const folders = new Map<string, PackDocument>();
  const items = fromFiles(folder, ItemFile, ({ type, credit, defaults, ...file }) => {
    const home = { ...topDocument(pack, "folders", file.folder), type: "Item", sorting: "a", folder: null };
    folders.set(home._id, home);
    return file.items.flatMap(variantsOf).map((entry) =>
      within(entry.name, () => {
        const { name, formerly, icon, description, ...fields } = shaped(Entry, { ...defaults, ...entry });
        const system = itemSystem(type, { ruleset, ...fields, description: prose(description, credit) });
        const document = topDocument(pack, "items", name, formerly);
        return { ...document, ...identified(name), type, img: imageOf(icon), folder: home._id, system, effects: [] };
      }),
    );
  });
  for (const item of items) within(`${folder}: ${item.name}`, () => checkNames(item, items, ruleset));
  return [...folders.values(), ...items];
}
