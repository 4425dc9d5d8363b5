import { DEFENCE_HABITS } from "../../engine/attack/habits.ts";
import { choice, flag, group, html, storedOnly, type Fields, type Stored } from "../../engine/fields.ts";
import type { FighterType, RulesetId, RulesetTypes } from "../../engine/fighter.ts";
import { rulesetOf } from "../../engine/registry.ts";
import { ITEM_FIELDS } from "../../rulesets/items.ts";
import { BODY_ATTRIBUTES } from "../../rulesets/painful/body/fields.ts";
import { LOCATIONS } from "../../rulesets/painful/body/locations.ts";

/* The `system` of actors and items as a world stores it. The data models are built from the same fields. */

/** Standing answers. `preset` asks or not as the world's automation preset says, and `ask` always asks. */
export const HABIT_CHOICES = {
  defence: ["preset", "ask", ...DEFENCE_HABITS],
  aim: ["preset", "ask", "none", ...LOCATIONS],
  pain: ["preset", "ask", "roll"],
  recovery: ["lowest", ...BODY_ATTRIBUTES],
} as const;

const HABIT_FIELDS = {
  defence: choice(HABIT_CHOICES.defence),
  rollWithBlow: flag(),
  aim: choice(HABIT_CHOICES.aim),
  pain: choice(HABIT_CHOICES.pain),
  recovery: choice(HABIT_CHOICES.recovery),
};

export interface Habits extends Stored<typeof HABIT_FIELDS> {}

/** What every actor has besides its ruleset's fields. */
const TABLE_FIELDS = { notes: storedOnly(html()), habits: storedOnly(group(HABIT_FIELDS)) };

export function actorFields(type: FighterType): Fields {
  return { ...TABLE_FIELDS, ...rulesetOf({ type }).fields };
}

export type ActorSystems = {
  [Id in RulesetId as RulesetTypes[Id]["fighter"]["type"]]: Stored<typeof TABLE_FIELDS> &
    Stored<RulesetTypes[Id]["fields"]>;
};

export type ItemType = keyof typeof ITEM_FIELDS;
export type ItemSystems = { [Type in ItemType]: Stored<(typeof ITEM_FIELDS)[Type]> };
export type WeaponSystem = ItemSystems["weapon"];
export type ArmourSystem = ItemSystems["armour"];
export type EgoSystem = ActorSystems["ego"];

export const ITEM_TYPES = Object.keys(ITEM_FIELDS) as readonly ItemType[];

export type StoredItem<Type extends ItemType = ItemType> = {
  [Each in Type]: { id: string; name: string; type: Each; sort: number; system: ItemSystems[Each] };
}[Type];

export type StoredActor<Type extends FighterType = FighterType> = {
  [Each in Type]: { name: string; type: Each; system: ActorSystems[Each]; items: readonly StoredItem[] };
}[Type];
