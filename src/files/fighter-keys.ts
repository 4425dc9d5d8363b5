import { filled, newWeapon } from "../engine/create.ts";
import { CLASSES, FAMILIES } from "../rulesets/exp/tables.ts";
import {
  BODY_ATTRIBUTES,
  BONUSES,
  CONDITIONS,
  EGO_ATTRIBUTES,
  FIGHTER_TYPES,
  HANDS,
  PERSONA_ATTRIBUTES,
  SIDES,
  WEAPON_KINDS,
  type FighterType,
  type Modifier,
  type Pool,
  type Suit,
  type Weapon,
} from "../engine/fighter.ts";
import { LOCATIONS } from "../rulesets/painful/body/locations.ts";
import { newWound, WOUND_KINDS, type Wound } from "../rulesets/painful/body/wounds.ts";
import { NEUROSES } from "../rulesets/pulp/nutsoid.ts";
import { inside } from "./format-error.ts";
import { LIMITS } from "./limits.ts";
import {
  amount,
  bodyLocation,
  checkUnique,
  flag,
  formula,
  isFields,
  listOf,
  name,
  oneOf,
  orNull,
  recordOf,
  refuse,
  shape,
  signed,
  tally,
  text,
  whole,
  type Reader,
  type Readers,
} from "./readers.ts";

/** A number is a full pool, and so is a `max` alone. A `value` alone keeps the maximum. */
function poolFrom(least: number): Reader<Partial<Pool>> {
  const parts = shape({ value: whole(least, LIMITS.tally), max: amount });
  return (value, where) => {
    if (!isFields(value) && !(typeof value === "number" && value >= 0)) {
      refuse(value, where, 'a number from 0 for a full pool, or like { "value": 3, "max": 40 }');
    }
    const given = isFields(value) ? parts(value, where) : { max: amount(value, where) };
    return given.max === undefined ? given : { value: given.max, ...given };
  };
}

const pool = poolFrom(-LIMITS.tally);
const sdc = poolFrom(0);
const level = whole(0, LIMITS.level);

export const WEAPON_KEYS = {
  name,
  kind: oneOf(WEAPON_KINDS),
  damage: formula,
  toHit: signed,
  ammo: orNull(amount),
  pv: amount,
  hand: oneOf(HANDS),
  practised: flag,
  rate: whole(1, LIMITS.number),
};

const weaponList = listOf(shape(WEAPON_KEYS, "name"));

const weapons: Reader<Weapon[]> = (value, where) => {
  const names = new Set<string>();
  return weaponList(value, where).map((given, index) => {
    checkUnique("weapons", given.name, names, inside(where, index));
    names.add(given.name);
    return newWeapon(given.name, given);
  });
};

const suit = shape({ ar: amount, sdc }, "ar", "sdc");

const suits: Reader<Suit[]> = (value, where) => {
  const given = Array.isArray(value) ? listOf(suit)(value, where) : value === null ? [] : [suit(value, where)];
  return given.map(({ ar, sdc: { value: left = 0, max = left } }, index) => ({
    id: `suit-${index}`,
    ar,
    sdc: { value: left, max },
    stowed: false,
  }));
};

const woundList = listOf(
  shape(
    { kind: oneOf(WOUND_KINDS), location: bodyLocation, damage: tally, treated: flag, melees: tally, seconds: tally },
    "kind",
    "location",
    "damage",
  ),
);

const wounds: Reader<Wound[]> = (value, where) =>
  woundList(value, where).map((given, index) => ({
    ...newWound(`wound-${index}`, given.kind, given.location, given.damage),
    ...given,
  }));

const modifierList = listOf(
  shape({ source: text, key: text, amount: signed, seconds: orNull(tally) }, "key", "amount"),
);

const modifiers: Reader<Modifier[]> = (value, where) =>
  modifierList(value, where).map((given, index) => ({ id: `modifier-${index}`, source: "", seconds: null, ...given }));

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
export const STATE_KEYS: Record<FighterType, Readers> = {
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

function keysOf(type: FighterType, own: Readers): Readers {
  return { name, type: fighterType, side: oneOf(SIDES), ...own, weapons, state: shape(STATE_KEYS[type]) };
}

/** The keys of a fighter in a file, in the order that they are written. */
export const FIGHTER_KEYS: Record<FighterType, Readers> = {
  ego: keysOf("ego", {
    ...filled(EGO_ATTRIBUTES, amount),
    guts: pool,
    mojo: pool,
    armour: amount,
    handDamage: orNull(formula),
  }),
  persona: keysOf("persona", {
    family: oneOf(FAMILIES),
    class: orNull(oneOf(CLASSES)),
    level,
    ...filled(PERSONA_ATTRIBUTES, amount),
    hps: pool,
    ar: orNull(signed),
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
