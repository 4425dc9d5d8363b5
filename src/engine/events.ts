import type { Breakdown } from "./breakdown.ts";
import type { PoolName } from "./fighter.ts";
import type { Purpose } from "./host.ts";
import type { SaveKind } from "./items.ts";

export type Refusal =
  | "attackerDown"
  | "targetDead"
  | "empty"
  | "handNotAble"
  | "usedUp"
  | "cannotAct"
  | "cannotUse"
  | "notMelee"
  | "outOfRange"
  | "fullCover"
  | "tooManyConditions";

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

/** One side of a contest: a d20 plus `working`. */
export interface ContestRoll {
  kind: SaveKind;
  face: number;
  working: Breakdown;
  total: number;
}

/** Where a blast that missed came down. `direction` is a d12: 1 is straight on, and each further face 30° clockwise. */
export interface Scatter {
  metres: number;
  direction: number;
  from: "aim" | "thrower";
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
  /** `stillBleeds` is there when the treatment was for only some of the wounds. */
  | { type: "treated"; stillBleeds?: true }
  /** A plain formula, such as a burst's rounds or a poison's harm. */
  | { type: "rolled"; purpose: Purpose; source: string; formula: string; faces: number[]; total: number }
  /** If it is rolled `under`, `working` adds up to `needs`. Otherwise it is added to the face. */
  | ({ type: "save"; kind: SaveKind; intensity: number; sides: number; under: boolean } & RollAgainst)
  | { type: "saveUnrolled"; kind: SaveKind; success: boolean }
  /** The challenger's roll and then the opponent's, or null if one of them was helpless. */
  | { type: "contest"; rolls: [ContestRoll, ContestRoll] | null; won: boolean }
  | { type: "effect"; held: boolean; condition: string }
  | { type: "given"; name: string; label: string; seconds: number | null }
  | { type: "cleared"; name: string; label: string }
  | { type: "dropped"; weapon: string }
  | ({ type: "scatter" } & Scatter)
  | ({ type: "check"; sides: number } & RollUnder)
  | { type: "modified"; key: string; amount: number; seconds: number }
  | { type: "expired"; source: string }
  | { type: "noSuchPool"; pool: PoolName };
