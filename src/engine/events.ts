import type { Malfunction } from "../rulesets/exp/malfunction.ts";
import type { BodyAttribute, PersonaAttribute, PoolName } from "./fighter.ts";
import type { Location } from "../rulesets/painful/body/locations.ts";
import type { WoundKind } from "../rulesets/painful/body/wounds.ts";
import type { Breakdown } from "./breakdown.ts";

export type Refusal = "attackerDown" | "targetDead" | "empty" | "handNotAble" | "usedUp";

/** Why a pool changed. A wound's kind stands for its blood loss. */
export type Cause = "hit" | "harm" | "heal" | "cost" | "time" | "rest" | "dying" | WoundKind;

/** A number that was brought across rulesets or scaled to another die: `working` adds up to `from`. */
export interface Conversion {
  working: Breakdown;
  from: number;
  /** The edge in percent, if the rulesets differ. */
  edge: number | null;
}

/** A die rolled at or under `needs`, which `working` adds up to. */
export interface RollUnder {
  face: number;
  working: Breakdown;
  needs: number;
  success: boolean;
}

/** A die plus `working`, making `total`, set against `needs`. */
export interface RollAgainst {
  face: number;
  working: Breakdown;
  total: number;
  needs: number;
  success: boolean;
}

/** What happened, with its arithmetic. The host knows whom each concerns. */
export type RuleEvent =
  | { type: "refused"; reason: Refusal }
  | { type: "ammo"; left: number }
  | ({ type: "strikeUnder"; conversion: Conversion | null } & RollUnder)
  /** `needs` is an AR against a persona, 5 against a character, and 0 in a d6 contest. */
  | ({
      type: "strike";
      sides: number;
      conversion: Conversion | null;
      cap: number | null;
      critical: boolean;
    } & RollAgainst)
  /** A d100 dodge succeeds at or under `needs`; the others at or above it. */
  | ({ type: "defence"; kind: "parry" | "dodge" | "contest"; sides: number } & RollAgainst)
  | { type: "undefended" }
  | { type: "armour"; ar: number; total: number; stops: boolean }
  | ({ type: "rollWithBlow" } & RollAgainst)
  | { type: "damage"; dice: [sides: number, face: number][]; working: Breakdown; total: number }
  | { type: "location"; face: number; margin: number; rolled: Location; location: Location }
  | { type: "depth"; face: number | null; chance: number; deep: boolean }
  | { type: "wound"; face: number | null; wound: WoundKind | null; damage: number }
  | ({ type: "pain"; loss: number } & RollAgainst)
  | { type: "pool"; pool: PoolName | "armour"; from: number; to: number; cause: Cause }
  | { type: "bleed"; wound: string; kind: WoundKind; sides: number; face: number }
  | ({ type: "coma" } & RollUnder)
  | { type: "recovery"; points: Partial<Record<BodyAttribute, number>> }
  | { type: "disabled"; location: Location }
  | { type: "iqLost"; points: number }
  | { type: "eyeLost"; eyesLost: number }
  | { type: "woundsClosed" }
  | { type: "treated" }
  | { type: "nutsoid"; neurosis: number }
  | { type: "intervention" }
  | { type: "robotReset"; value: number; max: number }
  | { type: "malfunction"; face: number; part: Malfunction; losses: [PersonaAttribute, face: number, loss: number][] }
  | ({ type: "check"; sides: number } & RollUnder)
  | { type: "mortified" }
  | { type: "modified"; key: string; amount: number; seconds: number }
  | { type: "expired"; source: string }
  | { type: "noSuchPool"; pool: PoolName };
