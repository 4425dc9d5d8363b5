import type { Breakdown } from "./breakdown.ts";
import type { PoolName } from "./fighter.ts";

export type Refusal = "attackerDown" | "targetDead" | "empty" | "handNotAble" | "usedUp";

/** Why a pool changed. Any other word is the kind of a wound, and stands for its blood loss. */
export type Cause = "hit" | "harm" | "heal" | "cost" | "time" | "rest" | "dying" | (string & {});

/* Cards store these events, so a breakdown keeps the key `working` under which it was first stored. */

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

/** The events of each ruleset, as a union under a key of its own, which it adds with `declare module`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface RulesetEvents {}

/** What happened, with its arithmetic. The host knows whom each concerns. */
export type RuleEvent =
  | RulesetEvents[keyof RulesetEvents]
  | { type: "refused"; reason: Refusal }
  | { type: "ammo"; left: number }
  | ({ type: "strikeUnder"; conversion: Conversion | null } & RollUnder)
  /** `needs` is 0 where the defender's roll is yet to set it. */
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
  | { type: "damage"; dice: [sides: number, face: number][]; working: Breakdown; total: number }
  | { type: "pool"; pool: PoolName | "armour"; from: number; to: number; cause: Cause }
  | { type: "treated" }
  | ({ type: "check"; sides: number } & RollUnder)
  | { type: "modified"; key: string; amount: number; seconds: number }
  | { type: "expired"; source: string }
  | { type: "noSuchPool"; pool: PoolName };
