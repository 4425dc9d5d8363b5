import type { ArmourSystem, StoredItem } from "../../../../files/stored/shapes.ts";
import { abilityOf, itemsOfType } from "../../../../files/stored/to-fighter.ts";
import { meterOf } from "../../meter.ts";
import { localize, signedNumeral } from "../../words.ts";
import { effectText } from "./actions.ts";
import { imageOf, type Subject, type View } from "./subject.ts";
import { dieFigure, joined, modifierText } from "./words.ts";

const GROUPS = ["weapon", "armour", "gear", "ability"] as const;

function armourText({ fighter, options }: Subject, armour: ArmourSystem): string {
  const { value, rating, restrictiveness, shield, ar, sdc } = armour;
  if (fighter.type === "ego") return localize("FRACAS.Sheet.stops", { value });
  if (fighter.type === "character") return localize("FRACAS.Sheet.suitIs", { ar, ...sdc });
  if (options.expDie === "d6") return localize("FRACAS.Sheet.onD6");
  return joined([
    (shield === 0 || restrictiveness > 0) &&
      localize("FRACAS.Sheet.ratingIs", { rating: dieFigure(() => rating, options).text, restrictiveness }),
    shield > 0 && localize("FRACAS.Sheet.shieldIs", { shield: dieFigure(() => shield, options, signedNumeral).text }),
  ]);
}

function summary(subject: Subject, item: StoredItem<(typeof GROUPS)[number]>): string {
  if (item.type === "weapon")
    return joined([localize(`FRACAS.Sheet.weaponKinds.${item.system.kind}`), item.system.damage]);
  if (item.type === "armour") return armourText(subject, item.system);
  const kind = item.type === "ability" && localize(`FRACAS.Sheet.abilityKinds.${item.system.kind}`);
  return joined([kind, effectText(abilityOf(item))]);
}

export function inventoryView(subject: Subject): View[] {
  return GROUPS.map((type) => ({
    type,
    items: itemsOfType(subject.stored.items, type).map((item) => ({
      id: item.id,
      name: item.name,
      img: imageOf(subject, item.id),
      traits: joined([summary(subject, item), ...item.system.modifiers.map(modifierText)]),
      carried: item.type !== "ability" && { slot: item.system.slot, quantity: item.system.quantity },
    })),
  }));
}

/** The armour that a character wears. */
export function suitViews({ actor, fighter }: Subject): View[] {
  const worn = fighter.type === "character" ? fighter.suits.filter(({ stowed }) => !stowed) : [];
  return worn.map(({ id, ar, sdc }) => ({
    name: actor.items.get(id)?.name,
    ar,
    ...sdc,
    fill: meterOf(sdc).fill,
    damaged: sdc.value < sdc.max,
  }));
}
