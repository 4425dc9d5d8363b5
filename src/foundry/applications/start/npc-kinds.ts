import type { Roller } from "../../../engine/dice/seeded.ts";
import { filled } from "../../../engine/fields.ts";
import type { RulesetId } from "../../../engine/fighter.ts";
import { BONUSES } from "../../../rulesets/painful/character.ts";

export const TOUGHNESSES = ["weak", "average", "tough", "deadly"] as const;
export type Toughness = (typeof TOUGHNESSES)[number];

/** Weapons and armour go by their identifiers in the ruleset's compendium of items. */
export interface NpcKind {
  icon: string;
  /** The middle of the range of each attribute, and of the pool that it dies by. */
  attribute: number;
  life: number;
  level?: number;
  weapons: string[];
  armour: string[];
}

const FIGHTING_CLASSES = ["nomad", "spie", "knite"] as const;

/** What an NPC of a level has besides its attributes and pools, as fields of its ruleset's fighters. */
export const NPC_TRAINING: Partial<Record<RulesetId, (level: number, roll: Roller) => object>> = {
  exp: (level, roll) => ({ level, class: level > 1 ? FIGHTING_CLASSES[roll(FIGHTING_CLASSES.length) - 1] : "nothing" }),
  painful(level) {
    const trained = filled(["strike", "parry", "dodge", "pain"], Math.floor(level / 2));
    return { level, attacks: 3 + Math.floor(level / 3), bonuses: { ...filled(BONUSES, 0), ...trained } };
  },
};

/** A ruleset that is not here has no Quick NPCs. */
export const NPC_KINDS: Partial<Record<RulesetId, Record<Toughness, NpcKind>>> = {
  pulp: {
    weak: { icon: "bandit", attribute: 38, life: 18, weapons: ["Cosh", "Knuckleduster", "Knife", "Whip"], armour: [] },
    average: {
      icon: "fedora",
      attribute: 50,
      life: 32,
      weapons: ["Knife", "Machete", "Revolver", "Automatic pistol"],
      armour: ["Trench coat"],
    },
    tough: {
      icon: "hooded-figure",
      attribute: 64,
      life: 48,
      weapons: ["Sabre", "Sword cane", "Revolver", "Shotgun"],
      armour: ["Trench coat", "Flying jacket"],
    },
    deadly: {
      icon: "strong-man",
      attribute: 78,
      life: 70,
      weapons: ["Fire axe", "Sabre", "Drum gun", "Hunting rifle"],
      armour: ["Flying jacket", "Silk bullet vest"],
    },
  },
  exp: {
    weak: {
      icon: "rat",
      attribute: 8,
      life: 14,
      level: 1,
      weapons: ["Chain", "Sling", "Scimitar", "Fork"],
      armour: [],
    },
    average: {
      icon: "hyena-head",
      attribute: 11,
      life: 26,
      level: 2,
      weapons: ["Spear", "Axe", "Crossbow (small)", "Revolver (low power)"],
      armour: ["Furs", "Padded armour"],
    },
    tough: {
      icon: "boar",
      attribute: 13,
      life: 40,
      level: 4,
      weapons: ["Hammer", "Sword (double)", "Revolver (high power)", "Lazer pistol (medium power)"],
      armour: ["Studded armour", "Scale armour"],
    },
    deadly: {
      icon: "eagle-head",
      attribute: 16,
      life: 58,
      level: 7,
      weapons: ["Lance (large)", "Semi-automatic rifle (low power)", "Lazer rifle (medium power)", "Plasma pistol"],
      armour: ["Chain armour", "Banded armour"],
    },
  },
  painful: {
    weak: {
      icon: "bandit",
      attribute: 9,
      life: 12,
      level: 1,
      weapons: ["Knuckleduster", "Combat knife", "Baton", "Crowbar"],
      armour: [],
    },
    average: {
      icon: "police-officer-head",
      attribute: 12,
      life: 20,
      level: 2,
      weapons: ["Crowbar", "Machete", "Pocket pistol", "Service pistol"],
      armour: ["Work coat", "Riding leathers"],
    },
    tough: {
      icon: "brodie-helmet",
      attribute: 15,
      life: 30,
      level: 4,
      weapons: ["Long sword", "Service pistol", "Heavy revolver", "Pump shotgun"],
      armour: ["Riding leathers", "Covert vest"],
    },
    deadly: {
      icon: "brute",
      attribute: 18,
      life: 42,
      level: 7,
      weapons: ["Sledgehammer", "Submachine gun", "Pump shotgun", "Marksman's rifle"],
      armour: ["Covert vest", "Plate carrier"],
    },
  },
};
