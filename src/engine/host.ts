import type { GivenRow } from "./condition-rows.ts";
import type { Die } from "./dice/notation.ts";
import type { RuleEvent } from "./events.ts";
import type { Fighter, Location } from "./fighter.ts";
import type { Options } from "./options.ts";
import type { Breakdown } from "./breakdown.ts";

export const PURPOSES = [
  "strike",
  "defence",
  "damage",
  "location",
  "rollWithBlow",
  "deep",
  "wound",
  "pain",
  "neurosis",
  "bleed",
  "coma",
  "initiative",
  "check",
  "malfunction",
  "generation",
  "rounds",
  "save",
  "contest",
  "intensity",
  "effect",
  "duration",
  "condition",
  "scatter",
  "direction",
] as const;
export const DEFENCES = ["parry", "dodge", "none"] as const;

export type Purpose = (typeof PURPOSES)[number];
export type DefenceKind = (typeof DEFENCES)[number];

/** Faces on the same side of every cut (at or under it, or above it) lead to the same result. */
export type Cuts = number | readonly number[];

/** Answers the dice that a rule asks for, and hears what happened. */
export interface Host {
  readonly options: Options;
  roll(purpose: Purpose, sides: number, roller: Fighter, cuts?: Cuts): number;
  /** One face for each die. Only their sum matters. */
  rollDice(purpose: Purpose, dice: readonly Die[], roller: Fighter): readonly number[];
  /** Without it the rules build no events and no breakdowns. */
  log?(event: RuleEvent): void;
  /** The row that a condition's name stands for here, where that is not the built-in one. */
  conditionRow?(name: string): GivenRow | undefined;
  /** What the table knows a fighter by, so that a hold can remember its holder. */
  keyOf?(fighter: Fighter): string;
  /** The sum of so many runs of one roll, for a host that can do better than to run them one by one. */
  sumOfRuns?(count: number, roll: (host: Host) => number): number;
}

export interface DefenceOffer {
  /** Of the die that a parry or dodge rolls. */
  readonly sides: number;
  readonly choices: readonly DefenceKind[];
  /** What the fighter does unless told otherwise. */
  readonly usual: DefenceKind;
  readonly mayRollWithBlow: boolean;
  readonly attacksLeft: number;
  /** A dodge costs none of them. */
  readonly freeDodge?: boolean;
}

export interface Defence {
  readonly kind: DefenceKind;
  readonly rollWithBlow: boolean;
}

export interface AimOffer {
  readonly face: number;
  readonly margin: number;
}

/** A host that also makes the fighters' choices in an attack. */
export interface AttackHost extends Host {
  chooseDefence(offer: DefenceOffer, defender: Fighter): Defence;
  /** Asked only if no aim was named and the margin reaches another location. Null lets the roll stand. */
  chooseAim(offer: AimOffer, attacker: Fighter): Location | null;
  /** True if the host keeps track of who is down, and lets nobody attack them. */
  readonly sparesTheDown?: boolean;
  /** Infinity where nobody counts. */
  attacksLeft(fighter: Fighter): number;
  /** A dodge, or rolling with the blow, has cost one of the melee's attacks. */
  spendAttack(fighter: Fighter): void;
}

/** A blank breakdown if the host listens. */
export function breakdownFor(host: Host): Breakdown | undefined {
  return host.log ? [] : undefined;
}
