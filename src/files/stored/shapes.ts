import type { Ability } from "../../engine/ability.ts";
import { DEFENCE_HABITS } from "../../engine/attack/habits.ts";
import type { AlienSize, PersonaClass } from "../../rulesets/exp/tables.ts";
import { BODY_ATTRIBUTES, EGO_ATTRIBUTES, PERSONA_ATTRIBUTES, SIDES } from "../../engine/fighter.ts";
import type { Character, Common, Ego, FighterType, Persona, Pool, Slot, Weapon } from "../../engine/fighter.ts";
import type { CharacterKey } from "../../rulesets/painful/generation.ts";
import { LOCATIONS } from "../../rulesets/painful/body/locations.ts";
import type { ArchetypeKey } from "../../rulesets/pulp/generation.ts";

export const RULESETS = ["pulp", "exp", "painful"] as const;
export const ATTRIBUTES_OF = { pulp: EGO_ATTRIBUTES, exp: PERSONA_ATTRIBUTES, painful: BODY_ATTRIBUTES } as const;
export const RULESET_OF = { ego: "pulp", persona: "exp", character: "painful" } as const satisfies Record<
  FighterType,
  Ruleset
>;
export const ABILITY_KINDS = ["skill", "magic", "psionic"] as const;
/** `auto` is the players' side for an actor that a player owns. */
export const SIDE_CHOICES = ["auto", ...SIDES] as const;

/** Standing answers. `preset` asks or not as the world's automation preset says, and `ask` always asks. */
export const HABIT_CHOICES = {
  defence: ["preset", "ask", ...DEFENCE_HABITS],
  aim: ["preset", "ask", "none", ...LOCATIONS],
  pain: ["preset", "ask", "roll"],
  recovery: ["lowest", ...BODY_ATTRIBUTES],
} as const;

export type Ruleset = (typeof RULESETS)[number];

export type Habits = { -readonly [Key in keyof typeof HABIT_CHOICES]: (typeof HABIT_CHOICES)[Key][number] } & {
  rollWithBlow: boolean;
};

/** The `system` of actors and items as a world stores it. The data models have the same shapes. */
export interface CommonSystem extends Pick<Common, "body" | "modifiers" | "imposed" | "lifted" | "rested"> {
  side: (typeof SIDE_CHOICES)[number];
  notes: string;
  habits: Habits;
}

export interface EgoSystem extends CommonSystem, Omit<Ego, keyof Common | "type" | "handDamage"> {
  /** Blank to go by Meat. */
  handDamage: string;
  evolution: number;
  archetype: string;
}

export interface PersonaSystem
  extends CommonSystem, Omit<Persona, keyof Common | "type" | "class" | "level" | "armour"> {
  class: PersonaClass | "none";
  experience: number;
  /** Null to go by experience. */
  level: number | null;
  size: AlienSize;
}

export interface CharacterSystem extends CommonSystem, Omit<Character, keyof Common | "type" | "suits"> {
  archetype: string;
}

export interface ItemSystem {
  description: string;
  /** Whose points its numbers are in. */
  ruleset: Ruleset;
  /** They hold while the item is out of the inventory. A key is an attribute or an ability's name. */
  modifiers: { key: string; amount: number }[];
}

export interface CarriedSystem extends ItemSystem {
  slot: Slot;
  quantity: number;
}

export interface WeaponSystem extends CarriedSystem, Omit<Weapon, "id" | "name" | "ammo" | "stowed"> {
  /** A maximum of 0 means that it needs none. */
  ammo: Pool;
  /** The name of the gear that one reload uses up. Blank if reloading uses nothing. */
  reloadsFrom: string;
  /** One shot and one damage roll, for every target. */
  area: boolean;
}

export interface ArmourSystem extends CarriedSystem {
  /** Pulp: subtracted from damage. */
  value: number;
  /** EXP. */
  rating: number;
  restrictiveness: number;
  shield: number;
  /** Painful. */
  ar: number;
  sdc: Pool;
}

export type UseSystem = Omit<Ability, "id" | "name">;

export interface GearSystem extends CarriedSystem {
  use: UseSystem;
}

export interface AbilitySystem extends ItemSystem {
  kind: (typeof ABILITY_KINDS)[number];
  use: UseSystem;
}

/** What a new fighter is rolled from. Each ruleset reads only its own fields. */
export interface ArchetypeSystem
  extends Pick<PersonaSystem, "family" | "class" | "size">, Pick<Character, "attacks" | "bonuses"> {
  description: string;
  ruleset: Ruleset;
  /** Pulp. */
  multipliers: Record<ArchetypeKey, number>;
  /** EXP: a robot's figures, which are not rolled. */
  robot: Persona["attributes"] & { hps: number };
  /** Painful: added to each roll. */
  plus: Record<CharacterKey, number>;
}

export interface ItemSystems {
  weapon: WeaponSystem;
  armour: ArmourSystem;
  gear: GearSystem;
  ability: AbilitySystem;
  archetype: ArchetypeSystem;
}

export interface ActorSystems {
  ego: EgoSystem;
  persona: PersonaSystem;
  character: CharacterSystem;
}

export type ItemType = keyof ItemSystems;

export type StoredItem<Type extends ItemType = ItemType> = {
  [Each in Type]: { id: string; name: string; type: Each; sort: number; system: ItemSystems[Each] };
}[Type];

export type StoredActor<Type extends FighterType = FighterType> = {
  [Each in Type]: { name: string; type: Each; system: ActorSystems[Each]; items: readonly StoredItem[] };
}[Type];
