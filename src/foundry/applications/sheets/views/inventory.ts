import { suitsOf } from "../../../../engine/suits.ts";
import type { StoredItem } from "../../../../files/stored/shapes.ts";
import { abilityOf, itemsOfType } from "../../../../files/stored/to-fighter.ts";
import { meterOf } from "../../meter.ts";
import { localize } from "../../words.ts";
import { effectText } from "./actions.ts";
import { modifierText } from "./modifiers.ts";
import { imageOf, type Subject, type View } from "./subject.ts";
import { joined } from "./words.ts";

const GROUPS = ["weapon", "armour", "gear", "ability"] as const;

function summary(subject: Subject, item: StoredItem<(typeof GROUPS)[number]>): string {
  if (item.type === "weapon") {
    const { kind, damage, ammo } = item.system;
    const shots = ammo.max > 0 && `${localize("FRACAS.Sheet.shots")} ${ammo.value}/${ammo.max}`;
    return joined([localize(`FRACAS.Sheet.weaponKinds.${kind}`), damage, shots]);
  }
  if (item.type === "armour") return subject.sheet.armourText?.(item.system, subject.options) ?? "";
  const kind = item.type === "ability" && localize(`FRACAS.Sheet.abilityKinds.${item.system.kind}`);
  return joined([kind, effectText(abilityOf(item), subject.ruleset)]);
}

export function inventoryView(subject: Subject): View[] {
  return GROUPS.map((type) => ({
    type,
    items: itemsOfType(subject.stored.items, type).map((item) => {
      const carried = item.type !== "ability" && { slot: item.system.slot, quantity: item.system.quantity };
      const spent = carried && carried.quantity === 0;
      const modifiers = item.system.modifiers.map((modifier) => modifierText(modifier, subject.ruleset, subject.keys));
      const traits = joined([spent && localize("FRACAS.Sheet.noneLeft"), summary(subject, item), ...modifiers]);
      return { id: item.id, name: item.name, img: imageOf(subject, item.id), traits, carried, spent };
    }),
  }));
}

/** The suits that a fighter wears. */
export function suitViews({ actor, fighter }: Subject): View[] {
  const worn = suitsOf(fighter).filter(({ stowed }) => !stowed);
  return worn.map(({ id, ar, sdc }) => ({
    name: actor.items.get(id)?.name,
    ar,
    ...sdc,
    fill: meterOf(sdc).fill,
    damaged: sdc.value < sdc.max,
  }));
}
