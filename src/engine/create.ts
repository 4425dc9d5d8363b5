import { BARE_RATING } from "../rulesets/exp/tables.ts";
import { BODY_ATTRIBUTES, BONUSES, EGO_ATTRIBUTES, PERSONA_ATTRIBUTES } from "./fighter.ts";
import type { Body, Character, Common, Ego, Persona, Weapon } from "./fighter.ts";
import { LOCATIONS } from "../rulesets/painful/body/locations.ts";

/** A record with the same value under every key. */
export function filled<Key extends string, Value>(keys: readonly Key[], value: Value): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>;
}

export function newBody(): Body {
  return {
    wounds: [],
    pain: filled(BODY_ATTRIBUTES, 0),
    sdcTaken: filled(LOCATIONS, 0),
    hpTaken: filled(LOCATIONS, 0),
    eyesLost: 0,
    iqLost: 0,
    shockComa: false,
  };
}

function common(name: string): Common {
  return {
    name,
    side: "players",
    weapons: [],
    kit: [],
    modifiers: [],
    body: newBody(),
    imposed: [],
    lifted: [],
    rested: 0,
  };
}

export function newEgo(name: string): Ego {
  return {
    type: "ego",
    ...common(name),
    attributes: filled(EGO_ATTRIBUTES, 50),
    guts: { value: 40, max: 40 },
    mojo: { value: 40, max: 40 },
    armour: 0,
    handDamage: null,
    counts: { guts: 0, mojo: 0 },
    disturbed: 0,
    nutsoid: false,
    mojoFrozen: false,
    playingOn: false,
    neurosis: 0,
  };
}

export function newPersona(name: string): Persona {
  return {
    type: "persona",
    ...common(name),
    attributes: filled(PERSONA_ATTRIBUTES, 10),
    family: "anthro",
    class: null,
    level: 1,
    hps: { value: 30, max: 30 },
    ar: null,
    armour: { rating: BARE_RATING, restrictiveness: 0, shield: 0 },
    dyingTicks: 0,
    treated: false,
  };
}

export function newCharacter(name: string): Character {
  return {
    type: "character",
    ...common(name),
    attributes: filled(BODY_ATTRIBUTES, 10),
    level: 1,
    hp: { value: 20, max: 20 },
    sdc: { value: 20, max: 20 },
    attacks: 4,
    bonuses: filled(BONUSES, 0),
    suits: [],
  };
}

export const NEW_FIGHTER = { ego: newEgo, persona: newPersona, character: newCharacter } as const;

export function newWeapon(name: string, details: Partial<Weapon> = {}): Weapon {
  return {
    id: name,
    name,
    kind: "melee",
    damage: "0",
    toHit: 0,
    ammo: null,
    pv: 4,
    hand: "right",
    practised: true,
    rate: 1,
    stowed: false,
    ...details,
  };
}
