import {
  choice,
  choiceOrNone,
  counter,
  flag,
  group,
  LARGEST,
  orNull,
  plainOnly,
  pool,
  record,
  signed,
  state,
  storedAs,
  storedOnly,
  whole,
  type Plain,
} from "../../engine/fields.ts";
import { commonFields } from "../../engine/fighter-fields.ts";
import { BODY_FIELD } from "../painful/body/fields.ts";
import { ALIEN_SIZES, BARE_RATING, CLASSES, EXP_DICE, FAMILIES } from "./tables.ts";

export const PERSONA_ATTRIBUTES = ["awe", "cha", "con", "dex", "int", "mstr", "pstr"] as const;

export type PersonaAttribute = (typeof PERSONA_ATTRIBUTES)[number];

export const ARMOUR_FIELDS = { rating: whole(BARE_RATING), restrictiveness: whole(), shield: whole() };

/** What an archetype hands on to a persona. */
export const BACKGROUND_FIELDS = {
  family: choice(FAMILIES),
  class: choiceOrNone(CLASSES),
  size: storedOnly(choice(ALIEN_SIZES, "medium")),
};

export const PERSONA_FIELDS = {
  ...commonFields(BODY_FIELD),
  attributes: record(PERSONA_ATTRIBUTES, whole(10)),
  ...BACKGROUND_FIELDS,
  experience: storedOnly(whole(0, 0, 1000 * LARGEST)),
  /** An actor stores null to go by experience. */
  level: storedAs(whole(1, 1), {
    field: orNull(whole(1, 1)),
    read: (level) => level ?? 1,
    write: (level) => (level === 1 ? null : level),
  }),
  hps: pool(30, -LARGEST, 0),
  /** Null to go by family and armour. */
  ar: orNull(whole()),
  /* Each stands for the level and attribute bonuses with one kind of weapon, in d1000 points. Null to work them out. */
  meleeBonus: orNull(signed()),
  thrownBonus: orNull(signed()),
  poweredBonus: orNull(signed()),
  armour: plainOnly(group(ARMOUR_FIELDS)),
  /** Ticks that an anthro has spent dying since it last lost a point. */
  dyingTicks: counter(whole()),
  treated: state(flag()),
};

export interface Persona extends Plain<typeof PERSONA_FIELDS> {
  type: "persona";
}

export const EXP_OPTIONS = {
  expDie: choice(EXP_DICE),
  /** On d100, ratings and bonuses round down and not to the nearest point. */
  expRoundDown: flag(),
  /* The tactical add-ons. */
  attributeBonuses: flag(),
  damageAdjusters: flag(),
  maxRoll: flag(),
  proficiencies: flag(),
};
