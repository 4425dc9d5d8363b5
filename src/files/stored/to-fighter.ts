import type { Ability } from "../../engine/ability.ts";
import { toPlain } from "../../engine/fields.ts";
import type { Modifier } from "../../engine/fighter-fields.ts";
import type { Fighter, Side } from "../../engine/fighter.ts";
import { KIT_FIELDS, WEAPON_FIELDS, type Weapon } from "../../engine/items.ts";
import { modifierKey } from "../../engine/modifiers.ts";
import { rulesetOf } from "../../engine/registry.ts";
import type { WorldTables } from "../../engine/ruleset.ts";
import { ABILITY_FIELDS } from "../../rulesets/items.ts";
import type { ItemType, StoredActor, StoredItem } from "./shapes.ts";

/** What a fighter takes from its world, beyond its own actor. */
export interface Surroundings extends WorldTables {
  name: string;
  side: Side;
}

export function itemsOfType<Type extends ItemType>(items: readonly StoredItem[], type: Type): StoredItem<Type>[] {
  return items.filter((item) => item.type === type) as StoredItem<Type>[];
}

/** An item does nothing while it is in the inventory, or while there are none of it. */
export function inUse({ system }: StoredItem): boolean {
  return !("slot" in system) || (system.slot !== "inventory" && system.quantity > 0);
}

function weaponOf(item: StoredItem<"weapon">): Weapon {
  return { ...toPlain(WEAPON_FIELDS, item.system), id: item.id, name: item.name, stowed: !inUse(item) };
}

export function abilityOf({ id, name, type, system: { use } }: StoredItem<"ability" | "gear">): Ability {
  const modifiers = use.modifiers.map(({ key, amount }) => ({ key: modifierKey(key), amount }));
  return { ...toPlain(ABILITY_FIELDS, use), id, name, modifiers, consumed: type === "gear" && use.consumed };
}

function gearModifiers(item: StoredItem): Modifier[] {
  if (item.type === "archetype" || !inUse(item)) return [];
  return item.system.modifiers.map(({ key, amount }, index) => ({
    id: `${item.id}-${index}`,
    source: item.name,
    key: modifierKey(key),
    amount,
    seconds: null,
  }));
}

/** The fighter that a stored actor stands for: a copy that the rules may change. Items come in their sheet's order. */
export function toFighter({ type, system, items }: StoredActor, { name, side, ...world }: Surroundings): Fighter {
  const ruleset = rulesetOf({ type });
  const fighter = { type, ...toPlain(ruleset.fields, system), name, side } as Fighter;
  fighter.weapons = itemsOfType(items, "weapon").map(weaponOf);
  fighter.kit = items.flatMap(({ id, system: item }) => ("slot" in item ? [{ ...toPlain(KIT_FIELDS, item), id }] : []));
  fighter.modifiers.unshift(...items.flatMap(gearModifiers));
  const armour = itemsOfType(items, "armour").map((item) => ({
    id: item.id,
    stowed: !inUse(item),
    system: item.system,
  }));
  ruleset.fromActor(fighter, { system, armour, world });
  return fighter;
}
