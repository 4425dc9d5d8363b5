import * as v from "valibot";
import { RULESET_OF, FIGHTER_TYPES, POOLS } from "../../src/rulesets/index.ts";
import type { RulesetId, FighterType } from "../../src/engine/fighter.ts";
import manifest from "../../system.json" with { type: "json" };
import {
  childDocument,
  CREDIT_NAMES,
  identified,
  imageOf,
  prose,
  sortValue,
  topDocument,
  type Credit,
  type PackDocument,
} from "./documents.ts";
import { checkFormula, itemSystem } from "./items.ts";
import { systemOf } from "./models.ts";
import { fromFiles, within, Words, type Data } from "./source.ts";

/** An item of the ruleset's own pack: its name, or its name and what differs. With `like` it has a name of its own. */
const Carried = v.union([
  v.pipe(
    Words,
    v.transform((name) => ({ name })),
  ),
  v.looseObject({ name: Words, like: v.optional(Words), description: v.optional(Words) }),
]);

const FighterFile = v.strictObject({
  type: v.picklist(FIGHTER_TYPES),
  credit: v.picklist(CREDIT_NAMES),
  fighters: v.array(
    v.looseObject({
      name: Words,
      formerly: v.optional(Words),
      icon: Words,
      notes: Words,
      side: v.picklist(["players", "referee"]),
      /** One of the referee's who is a person and not a kind. */
      unique: v.optional(v.boolean(), false),
      items: v.array(Carried),
    }),
  ),
});

/** The values of Foundry's TOKEN_DISPLAY_MODES and TOKEN_DISPOSITIONS. */
const SHOWN = { ownerHover: 20, hover: 30, owner: 40 };
const DISPOSITION = { hostile: -1, friendly: 1 };

/** A hero's tokens have sight. Those of one person are linked, and any other is a numbered fighter of its own. */
function prototypeToken(name: string, type: FighterType, img: string, hero: boolean, unique: boolean): Data {
  const [first, second = null] = POOLS[type];
  return {
    name,
    actorLink: hero || unique,
    appendNumber: !hero && !unique,
    sight: { enabled: hero },
    lockRotation: true,
    disposition: hero ? DISPOSITION.friendly : DISPOSITION.hostile,
    displayName: hero ? SHOWN.hover : SHOWN.ownerHover,
    displayBars: SHOWN.owner,
    texture: { src: img },
    bar1: { attribute: first },
    bar2: { attribute: second },
  };
}

function ownedItem(
  actor: PackDocument,
  { name, like = name, description, ...changes }: { name: string; like?: string; description?: string },
  stock: PackDocument[],
  pack: string,
  credit: Credit,
): PackDocument {
  const item = stock.find((each) => each.name === like && each.system);
  if (!item) throw new Error(`there is no such item in ${pack}`);
  const owned = childDocument(actor, "items", name);
  const words = description ? { description: prose(description, credit) } : {};
  return {
    ...item,
    ...owned,
    ...identified(name),
    folder: null,
    system: itemSystem(String(item.type), { ...(item.system as Data), ...changes, ...words }),
    _stats: { ...(owned._stats as Data), compendiumSource: `Compendium.${manifest.id}.${pack}.Item.${item._id}` },
  };
}

/** A ruleset's ready fighters, who carry copies from its `stock` of items. */
export function fighterPack(folder: string, ruleset: RulesetId, stock: PackDocument[]): PackDocument[] {
  return fromFiles(folder, FighterFile, ({ type, credit, fighters }) => {
    if (RULESET_OF[type] !== ruleset) throw new Error(`the type "${type}" does not belong to this ruleset`);
    return fighters.map(({ name, formerly, icon, notes, items, unique, ...fields }) =>
      within(name, () => {
        const actor = topDocument(`${ruleset}-fighters`, "actors", name, formerly);
        const img = imageOf(icon);
        const system = systemOf(type, { ...fields, notes: prose(notes, credit) });
        if (system.handDamage) checkFormula("handDamage", String(system.handDamage));
        return {
          ...actor,
          ...identified(name),
          type,
          img,
          system,
          prototypeToken: prototypeToken(name, type, img, fields.side === "players", unique),
          items: items.map((carried, index) =>
            within(carried.name, () => ({
              ...ownedItem(actor, carried, stock, `${ruleset}-items`, credit),
              sort: sortValue(index),
            })),
          ),
          effects: [],
        };
      }),
    );
  });
}
