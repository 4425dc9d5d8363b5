import type { Family, PersonaClass } from "../rulesets/exp/tables.ts";
import type { Location } from "../rulesets/painful/body/locations.ts";
import type { Wound } from "../rulesets/painful/body/wounds.ts";

export const FIGHTER_TYPES = ["ego", "persona", "character"] as const;
export const SIDES = ["players", "referee"] as const;
export const WEAPON_KINDS = ["melee", "thrown", "powered"] as const;
export const HANDS = ["right", "left", "both"] as const;
export const SLOTS = ["inventory", "worn", "wielded", "equipped"] as const;
export const EGO_ATTRIBUTES = ["meat", "smarts", "cool", "brawl", "eye"] as const;
export const PERSONA_ATTRIBUTES = ["awe", "cha", "con", "dex", "int", "mstr", "pstr"] as const;
export const BODY_ATTRIBUTES = ["iq", "me", "ma", "ps", "pp", "pe", "pb", "spd"] as const;
export const BONUSES = ["initiative", "strike", "parry", "dodge", "roll", "damage", "pain", "coma"] as const;
export const POOLS = { ego: ["guts", "mojo"], persona: ["hps"], character: ["hp", "sdc"] } as const;
/** In alphabetical order. Only the GM sets `out`, which takes a fighter out of the fight. */
export const CONDITIONS = [
  "bleeding",
  "blind",
  "coma",
  "comatose",
  "dead",
  "nutsoid",
  "out",
  "shock",
  "unconscious",
] as const;

export type FighterType = (typeof FIGHTER_TYPES)[number];
export type Side = (typeof SIDES)[number];
export type WeaponKind = (typeof WEAPON_KINDS)[number];
export type Hand = (typeof HANDS)[number];
export type Slot = (typeof SLOTS)[number];
export type EgoAttribute = (typeof EGO_ATTRIBUTES)[number];
export type PersonaAttribute = (typeof PERSONA_ATTRIBUTES)[number];
export type BodyAttribute = (typeof BODY_ATTRIBUTES)[number];
export type Bonus = (typeof BONUSES)[number];
export type PoolName = (typeof POOLS)[FighterType][number];
export type Condition = (typeof CONDITIONS)[number];

export interface Pool {
  value: number;
  max: number;
}

export interface Weapon {
  id: string;
  name: string;
  kind: WeaponKind;
  damage: string;
  /** In the points of the owner's ruleset. */
  toHit: number;
  /** Null for a weapon that needs none. */
  ammo: number | null;
  /** Penetration value: a powered weapon's hit goes deep five times this often in a hundred. */
  pv: number;
  hand: Hand;
  practised: boolean;
  /** The most attacks that it makes in one action. */
  rate: number;
  /** In the inventory, where it neither attacks nor parries. */
  stowed: boolean;
}

/** A character's suit of armour. */
export interface Suit {
  id: string;
  ar: number;
  sdc: Pool;
  stowed: boolean;
}

/** Where an item is and how many are left. */
export interface KitItem {
  id: string;
  slot: Slot;
  quantity: number;
}

/** A change to an attribute or, by its name, to an ability. Keys are in lower case. */
export interface Modifier {
  id: string;
  source: string;
  key: string;
  amount: number;
  /** How long it has left, or null while its item is in use. */
  seconds: number | null;
}

/** What the Painful Rules have done to a fighter. */
export interface Body {
  /** Oldest first. */
  wounds: Wound[];
  pain: Record<BodyAttribute, number>;
  sdcTaken: Record<Location, number>;
  hpTaken: Record<Location, number>;
  eyesLost: number;
  iqLost: number;
  shockComa: boolean;
}

export interface Common {
  name: string;
  side: Side;
  weapons: Weapon[];
  kit: KitItem[];
  modifiers: Modifier[];
  body: Body;
  /** Conditions that the GM has set, whatever the pools say. */
  imposed: Condition[];
  /** Conditions that the GM has cleared, until the next harm. */
  lifted: Condition[];
  /** Seconds of unbroken rest while hurt. */
  rested: number;
}

export interface Ego extends Common {
  type: "ego";
  attributes: Record<EgoAttribute, number>;
  guts: Pool;
  mojo: Pool;
  armour: number;
  /** Null to go by Meat. */
  handDamage: string | null;
  /** Ticks counted toward each pool's next point. */
  counts: { guts: number; mojo: number };
  /** How often it has been disturbed since the last tick. */
  disturbed: number;
  nutsoid: boolean;
  /** Mojo cannot rise until an intervention. */
  mojoFrozen: boolean;
  /** Playing on since going nutsoid: not comatose, though Mojo is 0 or less. */
  playingOn: boolean;
  /** The face of the neurosis roll, or 0. */
  neurosis: number;
}

export interface Persona extends Common {
  type: "persona";
  attributes: Record<PersonaAttribute, number>;
  family: Family;
  class: PersonaClass | null;
  level: number;
  hps: Pool;
  /** Null to go by family and armour. */
  ar: number | null;
  armour: { rating: number; restrictiveness: number; shield: number };
  /** Ticks that an anthro has spent dying since it last lost a point. */
  dyingTicks: number;
  treated: boolean;
}

export interface Character extends Common {
  type: "character";
  attributes: Record<BodyAttribute, number>;
  level: number;
  hp: Pool;
  sdc: Pool;
  attacks: number;
  bonuses: Record<Bonus, number>;
  suits: Suit[];
}

/** Plain JSON. The rules change a fighter in place. */
export type Fighter = Ego | Persona | Character;

/** The pool that a fighter dies by: Guts, HPS or HP. */
export function lifePoolName(fighter: Pick<Fighter, "type">): PoolName {
  if (fighter.type === "ego") return "guts";
  return fighter.type === "persona" ? "hps" : "hp";
}

export function lifePool(fighter: Fighter): Pool {
  if (fighter.type === "ego") return fighter.guts;
  return fighter.type === "persona" ? fighter.hps : fighter.hp;
}

/** A pool by name, or null if this kind of fighter has none. */
export function poolOf(fighter: Fighter, name: PoolName): Pool | null {
  if (name === lifePoolName(fighter)) return lifePool(fighter);
  if (fighter.type === "ego" && name === "mojo") return fighter.mojo;
  return fighter.type === "character" && name === "sdc" ? fighter.sdc : null;
}
