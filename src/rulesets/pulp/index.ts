import { EVEN_INTENSITY, newWeapon } from "../../engine/items.ts";
import type { Plain, Stored } from "../../engine/fields.ts";
import { attribute, noteAttribute } from "../../engine/modifiers.ts";
import type { ActorParts, Ruleset } from "../../engine/ruleset.ts";
import { PERCENT_A_POINT } from "../conversions.ts";
import { unarmouredMove } from "../exp/move.ts";
import type { BodyAttribute } from "../painful/body/fields.ts";
import { BODY_CONDITIONS, isDownFromPain, painfulBody } from "../painful/body/index.ts";
import { ARMOUR_FIELDS, armourOf, subtractArmour } from "./armour.ts";
import { defendEgo, dodgesAbility, EVEN_CHANCE, openDodge, strikeEgo, toHit } from "./attack.ts";
import { afterChange, dies, disturb, EGO_CONDITIONS, isComatose, isUnconscious } from "./death.ts";
import {
  EGO_ATTRIBUTES,
  EGO_FIELDS,
  EGO_POOLS,
  PULP_OPTIONS,
  type Ego,
  type EgoAttribute,
  type EgoPool,
} from "./ego.ts";
import { ARCHETYPE_FIELDS, rollEgo } from "./generation.ts";
import { addedByHand, handDamageFromTable, typedHandDamage, type HandDamageRow } from "./hand-damage.ts";
import { needsSleep, SLEEP, sleep, tickEgo } from "./healing.ts";
import { checkSanity, intervene, leaveAlone } from "./nutsoid.ts";
import { BY_PRECEDENCE, precedence } from "./precedence.ts";

declare module "../../engine/fighter.ts" {
  interface RulesetTypes {
    pulp: {
      fighter: Ego;
      fields: typeof EGO_FIELDS;
      armour: typeof ARMOUR_FIELDS;
      archetype: typeof ARCHETYPE_FIELDS;
      attribute: EgoAttribute;
      pool: EgoPool;
      order: "precedence";
    };
  }
}

declare module "../../engine/options.ts" {
  interface Options extends Plain<typeof PULP_OPTIONS> {}
}

declare module "../../engine/ruleset.ts" {
  interface WorldTables {
    handDamageTable: readonly HandDamageRow[];
  }
}

declare module "../../engine/events.ts" {
  interface RulesetEvents {
    pulp: { type: "nutsoid"; neurosis: number } | { type: "intervention" } | { type: "mortified" };
  }
}

/** Each attribute of an ego's body is a fifth of one of its own. */
const BODY_FROM: Record<BodyAttribute, EgoAttribute> = {
  iq: "smarts",
  me: "cool",
  ma: "cool",
  ps: "meat",
  pp: "brawl",
  pe: "meat",
  pb: "cool",
  spd: "brawl",
};

export const PULP: Ruleset<Ego> = {
  id: "pulp",
  type: "ego",
  fields: EGO_FIELDS,
  options: PULP_OPTIONS,
  attributes: EGO_ATTRIBUTES,
  pools: EGO_POOLS,
  points: PERCENT_A_POINT,
  checks: { die: 100, abilityAttributes: EGO_ATTRIBUTES, costPool: "mojo" },
  saves: {
    attributes: { strength: "meat", agility: "brawl", body: "meat", mind: "cool", wits: "smarts" },
    rollsUnder: true,
    bonus: (ego, key, breakdown) => noteAttribute(breakdown, ego, key),
    scale: (intensity) => PERCENT_A_POINT * (EVEN_INTENSITY - intensity),
  },
  strike: { die: () => 100, rollsUnder: true, fumble: 0, rating: toHit, evenRating: EVEN_CHANCE, roll: strikeEgo },
  defence: { habits: ["dodge", "none"], roll: defendEgo, dodgesAbility, openRolls: openDodge },
  armour: { fields: ARMOUR_FIELDS, items: () => [], reduce: subtractArmour },
  damage: {
    bareHands: "0",
    newWeapon: "0",
    added: addedByHand,
    typedFormula: typedHandDamage,
    beforeHarm(ego, _amount, cause) {
      if (cause !== "cost") disturb(ego);
    },
    afterChange,
    thresholds: checkSanity,
  },
  dies,
  conditions: [...EGO_CONDITIONS, ...BODY_CONDITIONS],
  isDown: (ego, options) => dies(ego) || isUnconscious(ego) || isComatose(ego) || isDownFromPain(ego, options),
  healing: {
    restPeriod: SLEEP,
    needsRest: needsSleep,
    rest: sleep,
    tick: tickEgo,
    isFrozen: (ego, pool) => pool === "mojo" && ego.mojoFrozen,
  },
  order: BY_PRECEDENCE,
  // Pulp has no rule for moving, so an ego moves as an anthro does whose DEX is a fifth of its Brawl.
  move: (ego) => unarmouredMove(Math.floor(attribute(ego, "brawl") / PERCENT_A_POINT)),
  body: painfulBody({
    has: (_ego, options) => options.painful,
    attribute: (ego, key) => Math.floor(attribute(ego, BODY_FROM[key]) / PERCENT_A_POINT),
    level: () => 1,
  }),
  figures: {
    precedence,
    melee: (ego, options, breakdown) => toHit(ego, newWeapon(""), options, breakdown),
    ranged: (ego, options, breakdown) => toHit(ego, newWeapon("", { kind: "powered" }), options, breakdown),
    armour: (ego, _options, breakdown) => armourOf(ego, breakdown),
  },
  report: (ego) => ({
    guts: ego.guts.value,
    mojo: ego.mojo.value,
    maxMojo: ego.mojo.max,
    smarts: attribute(ego, "smarts"),
    cool: attribute(ego, "cool"),
  }),
  generation: { fields: ARCHETYPE_FIELDS, roll: rollEgo },
  // The text gives no formula for Evolution Points.
  awards: [{ field: "evolution" }],
  tools: { intervene, jostle: disturb, leaveAlone, sleep },
  fromActor(ego, { armour, world }: ActorParts<object, Stored<typeof ARMOUR_FIELDS>>) {
    for (const { stowed, system } of armour) if (!stowed) ego.armour += system.value;
    ego.handDamage ??= handDamageFromTable(world.handDamageTable, attribute(ego, "meat"));
  },
  forRoster(ego, { handDamage }: Pick<Ego, "handDamage">) {
    ego.handDamage = handDamage || null;
  },
};
