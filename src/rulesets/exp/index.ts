import { note } from "../../engine/breakdown.ts";
import type { Plain, Stored } from "../../engine/fields.ts";
import { attribute, noteAttribute } from "../../engine/modifiers.ts";
import { DAY } from "../../engine/rest.ts";
import type { ActorParts, Ruleset } from "../../engine/ruleset.ts";
import type { BodyAttribute } from "../painful/body/fields.ts";
import { BODY_CONDITIONS, isDownFromPain, painfulBody } from "../painful/body/index.ts";
import { armourItems, bestArmour } from "./armour.ts";
import { defendPersona, strikePersona } from "./attack.ts";
import { EXPERIENCE } from "./experience.ts";
import { ARCHETYPE_FIELDS, rollPersona } from "./generation.ts";
import { dailyHealing, needsRest, restDay } from "./healing.ts";
import { malfunction, type Malfunction } from "./malfunction.ts";
import { personaMove } from "./move.ts";
import {
  ARMOUR_FIELDS,
  EXP_OPTIONS,
  PERSONA_ATTRIBUTES,
  PERSONA_FIELDS,
  type Persona,
  type PersonaAttribute,
} from "./persona.ts";
import {
  addedByStrength,
  armourRating,
  attackBonus,
  levelFromExperience,
  practisedBonus,
  toDiePoints,
} from "./ratings.ts";
import { DIE_SIDES, SPOT_RATING } from "./tables.ts";
import {
  dies,
  isUnconscious,
  PERSONA_CONDITIONS,
  personaAfterChange,
  tickDying,
  ticksUntilNextPoint,
} from "./zero-hps.ts";

declare module "../../engine/fighter.ts" {
  interface RulesetTypes {
    exp: {
      fighter: Persona;
      fields: typeof PERSONA_FIELDS;
      armour: typeof ARMOUR_FIELDS;
      archetype: typeof ARCHETYPE_FIELDS;
      attribute: PersonaAttribute;
      pool: "hps";
      order: "sides";
    };
  }
}

declare module "../../engine/options.ts" {
  interface Options extends Plain<typeof EXP_OPTIONS> {}
}

declare module "../../engine/events.ts" {
  interface RulesetEvents {
    exp:
      | { type: "robotReset"; value: number; max: number }
      | {
          type: "malfunction";
          face: number;
          part: Malfunction;
          losses: [PersonaAttribute, face: number, loss: number][];
        };
  }
}

/** Each attribute of a persona's body is one of its own. */
const BODY_FROM: Record<BodyAttribute, PersonaAttribute> = {
  iq: "int",
  me: "mstr",
  ma: "cha",
  ps: "pstr",
  pp: "dex",
  pe: "con",
  pb: "cha",
  spd: "dex",
};

export const EXP: Ruleset<Persona> = {
  id: "exp",
  type: "persona",
  fields: PERSONA_FIELDS,
  options: EXP_OPTIONS,
  attributes: PERSONA_ATTRIBUTES,
  pools: ["hps"],
  points: 50,
  checks: { die: 20 },
  saves: {
    attributes: { strength: "pstr", agility: "dex", body: "con", mind: "mstr", wits: "awe" },
    rollsUnder: false,
    bonus: (persona, key, breakdown) =>
      noteAttribute(breakdown, persona, key) + note(breakdown, "level", persona.level),
    scale: (intensity) => intensity,
    isImmune: ({ family }, kind) => family === "robot" && (kind === "body" || kind === "mind"),
  },
  strike: {
    die: (options) => DIE_SIDES[options.expDie],
    rollsUnder: false,
    fumble: 0,
    rating: attackBonus,
    evenRating: 0,
    toDiePoints,
    spot: (options) => (options.expDie === "d6" ? 4 : toDiePoints(SPOT_RATING, options)),
    fumblesThrows: true,
    roll: strikePersona,
  },
  defence: { habits: [], isPassive: true, roll: defendPersona },
  armour: { fields: ARMOUR_FIELDS, items: armourItems },
  damage: {
    bareHands: "1d4-3",
    newWeapon: "1d6",
    added: addedByStrength,
    beforeHarm(persona, amount) {
      if (amount > 0) persona.treated = false;
    },
    afterChange: (persona, _pool, _from, host) => personaAfterChange(persona, host),
    thresholds: personaAfterChange,
  },
  dies,
  conditions: [...PERSONA_CONDITIONS, ...BODY_CONDITIONS],
  isDown: (persona, options) => dies(persona) || isUnconscious(persona) || isDownFromPain(persona, options),
  healing: {
    restPeriod: DAY,
    needsRest,
    rest: restDay,
    needsRepair: ({ family }) => family === "robot",
    daily: dailyHealing,
    tick: tickDying,
    ticksUntilDue: ticksUntilNextPoint,
  },
  // The players' side goes first, and then the referee's.
  order: {
    name: "sides",
    byMelee: false,
    bySide: true,
    value: ({ side }) => (side === "players" ? 2 : 1),
    tieBreak: () => 0,
  },
  move: personaMove,
  body: painfulBody({
    has: (persona, options) => options.painful && persona.family !== "robot",
    attribute: (persona, key) => attribute(persona, BODY_FROM[key]),
    level: (persona) => persona.level,
  }),
  figures: {
    level: (persona) => persona.level,
    ar: (persona, _options, breakdown) => armourRating(persona, breakdown),
    melee: (persona, options, breakdown) => practisedBonus(persona, "melee", options, breakdown),
    thrown: (persona, options, breakdown) => practisedBonus(persona, "thrown", options, breakdown),
    powered: (persona, options, breakdown) => practisedBonus(persona, "powered", options, breakdown),
  },
  report: (persona) => ({ hps: persona.hps.value, maxHps: persona.hps.max, ar: armourRating(persona) }),
  generation: { fields: ARCHETYPE_FIELDS, roll: rollPersona },
  awards: [EXPERIENCE],
  tools: { malfunction },
  fromActor(persona, { system, armour }: ActorParts<Stored<typeof PERSONA_FIELDS>, Persona["armour"]>) {
    if (system.level === null) persona.level = levelFromExperience(persona, system.experience);
    persona.armour = bestArmour(armour.filter(({ stowed }) => !stowed).map((item) => item.system));
  },
};
