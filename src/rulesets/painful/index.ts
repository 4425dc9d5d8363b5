import { DEFENCE_HABITS } from "../../engine/attack/habits.ts";
import type { RollAgainst } from "../../engine/events.ts";
import { toPlain, toStored, type Plain } from "../../engine/fields.ts";
import { SUIT_FIELDS } from "../../engine/items.ts";
import { attribute } from "../../engine/modifiers.ts";
import { heal } from "../../engine/pools.ts";
import { DAY } from "../../engine/rest.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { unarmed } from "../../engine/weapons.ts";
import { defendCharacter, dodgesAbility, doubleOrHalve, meetArmour, openDefences, strikeCharacter } from "./attack.ts";
import { attacksPerMelee, currentValue, noteAttributeBonus } from "./body/body.ts";
import { BODY_ATTRIBUTES, type BodyAttribute } from "./body/fields.ts";
import { BODY_CONDITIONS, isDownFromPain, painfulBody } from "./body/index.ts";
import { painBonus } from "./body/injury.ts";
import { damageBonus, dodgeBonus, initiativeBonus, parryBonus, rollWithBlowBonus, strikeBonus } from "./bonuses.ts";
import { CHARACTER_FIELDS, PAINFUL_OPTIONS, type Character } from "./character.ts";
import { ARCHETYPE_FIELDS, rollCharacter } from "./generation.ts";

declare module "../../engine/fighter.ts" {
  interface RulesetTypes {
    painful: {
      fighter: Character;
      fields: typeof CHARACTER_FIELDS;
      armour: typeof SUIT_FIELDS;
      archetype: typeof ARCHETYPE_FIELDS;
      attribute: BodyAttribute;
      pool: "hp" | "sdc";
      order: "initiative";
    };
  }
}

declare module "../../engine/options.ts" {
  interface Options extends Plain<typeof PAINFUL_OPTIONS> {}
}

declare module "../../engine/events.ts" {
  interface RulesetEvents {
    painful: { type: "armour"; ar: number; total: number; stops: boolean } | ({ type: "rollWithBlow" } & RollAgainst);
  }
}

/** A character is in a coma at 0 HP or less. */
function isInComa({ hp }: Character): boolean {
  return hp.value <= 0;
}

/** It dies once it is more than its PE below 0. */
function dies({ hp, attributes }: Character): boolean {
  return hp.value + attributes.pe < 0;
}

export const PAINFUL: Ruleset<Character> = {
  id: "painful",
  type: "character",
  fields: CHARACTER_FIELDS,
  options: PAINFUL_OPTIONS,
  attributes: BODY_ATTRIBUTES,
  pools: ["hp", "sdc"],
  points: 1,
  checks: { die: 20, target: currentValue },
  saves: {
    attributes: { strength: "ps", agility: "pp", body: "pe", mind: "me", wits: "iq" },
    rollsUnder: false,
    bonus: (character, key: BodyAttribute, breakdown) => noteAttributeBonus(breakdown, character, key),
    scale: (intensity) => intensity - 11,
  },
  strike: {
    die: () => 20,
    rollsUnder: false,
    fumble: 1,
    hasCriticals: true,
    pairsWeapons: (character) => character.paired,
    rating: strikeBonus,
    evenRating: 0,
    spot: () => 12,
    roll: strikeCharacter,
  },
  defence: { habits: DEFENCE_HABITS, roll: defendCharacter, dodgesAbility, openRolls: openDefences },
  armour: {
    fields: SUIT_FIELDS,
    items: ({ suits }) =>
      suits.map((suit) => ({ ...toStored(SUIT_FIELDS, suit), slot: suit.stowed ? "inventory" : "worn" })),
    meet: meetArmour,
    suits: (character) => character.suits,
  },
  damage: {
    bareHands: "1d4",
    newWeapon: "1d6",
    added: (character, weapon, _options, breakdown) => ({ dice: [], bonus: damageBonus(character, weapon, breakdown) }),
    adjust: doubleOrHalve,
  },
  dies,
  conditions: [{ name: "coma", down: true, holds: isInComa }, ...BODY_CONDITIONS],
  isDown: (character, options) => dies(character) || isInComa(character) || isDownFromPain(character, options),
  healing: {
    restPeriod: DAY,
    needsRest: ({ hp, sdc }) => hp.value < hp.max || sdc.value < sdc.max,
    rest(character, host) {
      heal(character, "hp", 2, "rest", host);
      heal(character, "sdc", 4, "rest", host);
    },
  },
  // Each melee everyone rolls a d20 and adds their bonus. A tie goes to the higher bonus.
  order: {
    name: "initiative",
    byMelee: true,
    value: (fighter, face) => face + initiativeBonus(fighter),
    tieBreak: (fighter) => initiativeBonus(fighter),
  },
  move: (character) => (attribute(character, "spd") * 6) / 10,
  body: painfulBody({
    has: () => true,
    attribute,
    level: (character) => character.level,
    attacks: (character) => character.attacks,
    saveBonus: (character, save) => character.bonuses[save],
    outerPool: "sdc",
  }),
  lendsBody: true,
  figures: {
    level: (character) => character.level,
    attacks: (character, _options, breakdown) => attacksPerMelee(character, breakdown),
    initiative: (character, _options, breakdown) => initiativeBonus(character, breakdown),
    strike: (character, options, breakdown) => strikeBonus(character, unarmed(character, options), options, breakdown),
    parry: parryBonus,
    dodge: dodgeBonus,
    roll: (character, _options, breakdown) => rollWithBlowBonus(character, breakdown),
    pain: (character, _options, breakdown) => painBonus(character, breakdown),
  },
  report: ({ hp, sdc, suits }) => ({
    hp: hp.value,
    sdc: sdc.value,
    armourSdc: suits.reduce((sum, suit) => sum + (suit.stowed ? 0 : suit.sdc.value), 0),
  }),
  generation: { fields: ARCHETYPE_FIELDS, roll: rollCharacter },
  tools: {},
  fromActor(character, { armour }) {
    const suits = armour.map(({ id, stowed, system }) => ({ ...toPlain(SUIT_FIELDS, system), id, stowed }));
    character.suits = suits.filter(({ sdc }) => sdc.max > 0);
  },
};
