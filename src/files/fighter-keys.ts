import * as v from "valibot";
import { filled, type Pool } from "../engine/fields.ts";
import { newWeapon, HANDS, WEAPON_KINDS, type Suit, type Weapon } from "../engine/items.ts";
import { CLASSES, FAMILIES } from "../rulesets/exp/tables.ts";
import { BODY_ATTRIBUTES } from "../rulesets/painful/body/fields.ts";
import { BONUSES } from "../rulesets/painful/character.ts";
import { CONDITIONS, FIGHTER_TYPES } from "../rulesets/index.ts";
import { EGO_ATTRIBUTES } from "../rulesets/pulp/ego.ts";
import { PERSONA_ATTRIBUTES } from "../rulesets/exp/persona.ts";
import { SIDES, type Modifier } from "../engine/fighter-fields.ts";
import type { FighterType } from "../engine/fighter.ts";
import { LOCATIONS } from "../rulesets/painful/body/locations.ts";
import { newWound, WOUND_KINDS, type Wound } from "../rulesets/painful/body/wounds.ts";
import { NEUROSES } from "../rulesets/pulp/nutsoid.ts";
import { LIMITS } from "./limits.ts";
import {
  amount,
  flag,
  formula,
  isFields,
  listOf,
  mustBe,
  name,
  oneOf,
  recordOf,
  shape,
  signed,
  tally,
  text,
  unquoted,
  whole,
  type Schema,
  type Schemas,
} from "./schemas.ts";

/** A number is a full pool, and so is a `max` alone. A `value` alone keeps the maximum. */
function poolFrom(least: number): Schema<Partial<Pool>> {
  const parts = shape({ value: whole(least, LIMITS.tally), max: amount });
  const full = v.pipe(
    v.custom(
      (value) => Number(unquoted(value)) >= 0,
      mustBe('a number from 0 for a full pool, or like { "value": 3, "max": 40 }'),
    ),
    amount,
    v.transform((max): Partial<Pool> => ({ max })),
  );
  return v.pipe(
    v.lazy((value) => (isFields(value) ? parts : full)),
    v.transform((given) => (given.max === undefined ? given : { value: given.max, ...given })),
  );
}

const pool = poolFrom(-LIMITS.tally);
const sdc = poolFrom(0);
const level = whole(0, LIMITS.level);

export const WEAPON_KEYS = {
  name,
  kind: oneOf(WEAPON_KINDS),
  damage: formula,
  toHit: signed,
  ammo: v.nullable(amount),
  pv: amount,
  hand: oneOf(HANDS),
  practised: flag,
  rate: whole(1, LIMITS.number),
};

const weapons: Schema<Weapon[]> = listOf(
  v.pipe(
    shape(WEAPON_KEYS, "name"),
    v.transform((given) => newWeapon(given.name, given)),
  ),
);

const suit = shape({ ar: amount, sdc }, "ar", "sdc");

const suits: Schema<Suit[]> = v.pipe(
  v.lazy((value) => (Array.isArray(value) ? listOf(suit) : v.nullable(suit))),
  v.transform((given) =>
    [given ?? []]
      .flat()
      .map(({ ar, sdc: { value = 0, max = value } }, index) => ({
        id: `suit-${index}`,
        ar,
        sdc: { value, max },
        stowed: false,
      })),
  ),
);

const wounds: Schema<Wound[]> = v.pipe(
  listOf(
    shape(
      {
        kind: oneOf(WOUND_KINDS),
        location: oneOf(LOCATIONS),
        damage: tally,
        treated: flag,
        melees: tally,
        seconds: tally,
      },
      "kind",
      "location",
      "damage",
    ),
  ),
  v.mapItems((given, index) => ({ ...newWound(`wound-${index}`, given.kind, given.location, given.damage), ...given })),
);

const modifiers: Schema<Modifier[]> = v.pipe(
  listOf(shape({ source: text, key: text, amount: signed, seconds: v.nullable(tally) }, "key", "amount")),
  v.mapItems((given, index) => ({ id: `modifier-${index}`, source: "", seconds: null, ...given })),
);

const conditions = listOf(oneOf(CONDITIONS));
const byLocation = recordOf(LOCATIONS, tally);

const COMMON_STATE = {
  wounds,
  pain: recordOf(BODY_ATTRIBUTES, tally),
  sdcTaken: byLocation,
  hpTaken: byLocation,
  eyesLost: whole(0, 2),
  iqLost: tally,
  shockComa: flag,
  modifiers,
  imposed: conditions,
  lifted: conditions,
  rested: tally,
};

/** The keys of a fighter's `state`. Each has the name that it has on a rules fighter, or on its body. */
export const STATE_KEYS: Record<FighterType, Schemas> = {
  ego: {
    ...COMMON_STATE,
    counts: shape({ guts: tally, mojo: tally }),
    disturbed: tally,
    nutsoid: flag,
    mojoFrozen: flag,
    playingOn: flag,
    neurosis: whole(0, NEUROSES.length),
  },
  persona: { ...COMMON_STATE, dyingTicks: tally, treated: flag },
  character: COMMON_STATE,
};

export const fighterType = oneOf(FIGHTER_TYPES);

function keysOf(type: FighterType, own: Schemas): Schemas {
  return { name, type: fighterType, side: oneOf(SIDES), ...own, weapons, state: shape(STATE_KEYS[type]) };
}

/** The keys of a fighter in a file, in the order that they are written. */
export const FIGHTER_KEYS: Record<FighterType, Schemas> = {
  ego: keysOf("ego", {
    ...filled(EGO_ATTRIBUTES, amount),
    guts: pool,
    mojo: pool,
    armour: amount,
    handDamage: v.nullable(formula),
  }),
  persona: keysOf("persona", {
    family: oneOf(FAMILIES),
    class: v.nullable(oneOf(CLASSES)),
    level,
    ...filled(PERSONA_ATTRIBUTES, amount),
    hps: pool,
    ar: v.nullable(signed),
    armour: shape({ rating: amount, restrictiveness: signed, shield: signed }),
  }),
  character: keysOf("character", {
    level,
    ...filled(BODY_ATTRIBUTES, amount),
    hp: pool,
    sdc,
    attacks: amount,
    bonuses: recordOf(BONUSES, signed),
    armour: suits,
  }),
};
