import {
  flag,
  group,
  LARGEST,
  list,
  plainOnly,
  pool,
  record,
  signed,
  storedOnly,
  text,
  whole,
  type Plain,
} from "../../engine/fields.ts";
import { commonFields } from "../../engine/fighter-fields.ts";
import { SUIT_FIELDS } from "../../engine/items.ts";
import { BODY_ATTRIBUTES, BODY_FIELD } from "./body/fields.ts";

export const BONUSES = ["initiative", "strike", "parry", "dodge", "roll", "damage", "pain", "coma"] as const;

export const HIGHEST_MISS = 4;

/** What an archetype hands on to a character. */
export const TRAINING_FIELDS = { attacks: whole(4, 1, 100), bonuses: record(BONUSES, signed()) };

export const CHARACTER_FIELDS = {
  ...commonFields(BODY_FIELD),
  attributes: record(BODY_ATTRIBUTES, whole(10)),
  level: whole(1, 1),
  hp: pool(20, -LARGEST, 1),
  sdc: pool(20, 0, 0),
  ...TRAINING_FIELDS,
  suits: plainOnly(list(group(SUIT_FIELDS))),
  archetype: storedOnly(text()),
  /** It may strike with two one-handed melee weapons in one action. */
  paired: flag(),
  /** Its dodges cost no attack. */
  autoDodge: flag(),
};

export interface Character extends Plain<typeof CHARACTER_FIELDS> {
  type: "character";
}

export const PAINFUL_OPTIONS = {
  /** Fighters of the other rulesets have a body too. */
  painful: flag(),
  /** Each location has only its share of SDC. */
  locationSdc: flag(true),
  /** A disabled arm or hand cannot use a weapon. */
  disableLimbs: flag(),
  /** The percentage of wounds to the head that take an eye. */
  eyeChance: whole(10, 0, 40),
  /** PB and MA below 0 bring shock as the other attributes do. */
  shockFromAll: flag(true),
  /** The percentage at which the save against coma starts. */
  comaBase: whole(50, 0, 100),
  /** What comes off a character's dodge against a powered weapon. */
  gunDodge: whole(0, 0, 20),
  /** The highest total with which a thrown or powered attack misses a character. */
  rangedMiss: whole(HIGHEST_MISS, 0, 20),
  /** Each point that the life pool regains eases a wound. */
  mending: flag(),
};
