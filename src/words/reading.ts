import type { Fighter } from "../engine/fighter.ts";
import { rulesetOf } from "../engine/registry.ts";
import type { CardEvent } from "../play/card.ts";
import type { NeurosisRow, Words } from "./words.ts";

export type EventOf<Type extends CardEvent["type"]> = Extract<CardEvent, { type: Type }>;
type Strike = EventOf<"strike">;

/** One side of a contest, and whether its bonuses may be shown. */
export interface Contestant {
  name: string;
  open: boolean;
}

/** Where an event happened, and what its reader may know. */
export interface Reading {
  words: Words;
  /** The kind of the card's action, or of the fight file's step. */
  kind: string;
  /** All the events of that action on this target. */
  events: readonly CardEvent[];
  target: Pick<Fighter, "type">;
  /** Whoever acts. Where nobody does, it is the target again. */
  source: Pick<Fighter, "type">;
  /** Whether the source's bonuses and to-hit may be shown. */
  offence: boolean;
  /** Whether the target's AR, armour and bonuses may be shown. */
  defence: boolean;
  /** Whether the target's pool values may be shown. */
  pools: boolean;
  /** Whether the source's ammunition may be shown. */
  showsAmmo(): boolean;
  /** The words stand alone, as in a replay's account, so they also give what a card draws elsewhere or leaves out. */
  alone?: boolean;
  /** The action's damage roll is one of healing. */
  heals?: boolean;
  /** The challenger, and then the opponent. */
  contestants(): Contestant[];
  /** The label of a condition's row, where the card or the file has its own. */
  conditionLabel(name: string): string | undefined;
  neuroses?(): readonly NeurosisRow[];
  /** The name of one of a card's fighters. */
  nameAt?(index: number): string;
  /** Whether a modifier with this key does anything to the target. */
  modifies?(key: string): boolean;
}

/** A strike without what its target's gear did to it, for whoever may not know that. It is then part of the hidden AR. */
export function strikeAsKnown(strike: Strike, { defence }: Reading): Strike {
  const secret = defence ? [] : strike.working.filter(([label]) => label === "targetGear");
  if (secret.length === 0) return strike;
  const working = strike.working.filter((term) => !secret.includes(term));
  const cap = strike.cap === null ? null : secret.reduce((left, [, amount]) => left - Math.max(0, amount), strike.cap);
  const total = working.reduce((sum, [, amount]) => sum + amount, strike.face);
  return { ...strike, working, cap, total: Math.min(total, cap ?? Infinity) };
}

/** At a spot, or where armour is met after the strike, the strike needs the same of everyone, so that is no secret. */
export function showsStrikeNeeds({ kind, defence, target }: Reading): boolean {
  return defence || kind === "blast" || rulesetOf(target).armour.meet !== undefined;
}
