import type { RollAgainst, RollUnder } from "../../../engine/events.ts";
import type { Fighter } from "../../../engine/fighter.ts";
import type { BodyRules } from "../../../engine/ruleset.ts";
import { attacksPerMelee, isAble, pace, woundedSkill } from "./body.ts";
import type { BodyAttribute } from "./fields.ts";
import { injure, locate, openPainSave, saveAgainstPain, wound } from "./injury.ts";
import { LOCATIONS, type Location } from "./locations.ts";
import { awaitsMeleeEnd, endMelee } from "./melee-end.ts";
import { ageWounds, ease, mend, wakeFromShock } from "./mending.ts";
import type { WoundBand, WoundKind } from "./wounds.ts";

export { BODY_CONDITIONS, isDownFromPain } from "./conditions.ts";

/** What a ruleset must say about its fighters in order to give them this body. */
interface BodyProfile<Own> {
  /** One of the body's eight attributes, before wounds and pain. */
  attribute(fighter: Own, key: BodyAttribute): number;
  /** The points of pain that it recovers each melee. */
  level(fighter: Own): number;
  /** Attacks a melee before wounds, if it has a number of its own. */
  attacks?(fighter: Own): number;
  saveBonus?(fighter: Own, save: "pain" | "coma"): number;
}

declare module "../../../engine/ruleset.ts" {
  interface BodyRules<Own> extends BodyProfile<Own> {}
}

declare module "../../../engine/fighter.ts" {
  interface Locations extends Record<(typeof LOCATIONS)[number], true> {}
}

declare module "../../../engine/host.ts" {
  interface Host {
    /** An attribute that this fighter recovers from pain before the others. */
    recoverFirst?(fighter: Fighter): BodyAttribute | null;
    /** What `woundBands` gives, for a host that rolls so many wounds that it keeps them. */
    woundBands?(location: Location): readonly WoundBand[];
  }
}

declare module "../../../engine/events.ts" {
  interface RulesetEvents {
    body:
      | { type: "location"; face: number; margin: number; rolled: Location; location: Location }
      | { type: "depth"; face: number | null; chance: number; deep: boolean }
      | { type: "wound"; face: number | null; wound: WoundKind | null; damage: number }
      | ({ type: "pain"; loss: number } & RollAgainst)
      | { type: "bleed"; wound: string; kind: WoundKind; sides: number; face: number }
      | ({ type: "coma" } & RollUnder)
      | { type: "recovery"; points: Partial<Record<BodyAttribute, number>> }
      | { type: "disabled"; location: Location }
      | { type: "iqLost"; points: number }
      | { type: "eyeLost"; eyesLost: number }
      | { type: "mended"; wound: WoundKind; location: Location; left: number }
      | { type: "woundsClosed" };
  }
}

/**
 * The Painful Rules' hit locations, wounds, pain and shock, for any ruleset's `body`. The ruleset also takes `BODY_FIELD`
 * among its fields and `BODY_CONDITIONS` among its conditions.
 */
export function painfulBody<Own extends Fighter>(
  profile: BodyProfile<Own> & Pick<BodyRules<Own>, "has" | "outerPool">,
): BodyRules<Own> {
  const { has, attribute, level, attacks, saveBonus, outerPool } = profile;
  return {
    has,
    attribute,
    level,
    attacks,
    saveBonus,
    outerPool,
    locations: LOCATIONS,
    locate,
    wound,
    saveAgainstPain,
    openRolls: (fighter, options) => (has(fighter, options) ? [openPainSave(fighter)] : []),
    injure,
    isAble,
    strength: (fighter) => attribute(fighter, "ps"),
    pace,
    skill: woundedSkill,
    attacksPerMelee,
    age: ageWounds,
    awaitsMeleeEnd,
    endMelee,
    treat: wakeFromShock,
    ease,
    mend,
  };
}
