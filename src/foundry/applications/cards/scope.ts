import { rulesetOf } from "../../../engine/registry.ts";
import { isOfAftermath } from "../../../play/aftermath/cards.ts";
import type { Card, CardEvent, Part, Ref } from "../../../play/card.ts";
import { knows, type Viewer } from "../../../play/secrecy.ts";

export type EventOf<Type extends CardEvent["type"]> = Extract<CardEvent, { type: Type }>;
type Strike = EventOf<"strike">;

/** One part of a card, and what this user may know about those in it. */
export interface Scope {
  viewer: Viewer;
  card: Card;
  part: Part;
  target: Ref;
  /** Whoever acts. In a tool's or the clock's card it is the target again. */
  source: Ref;
  /** Whether the source's bonuses and to-hit may be shown. */
  offence: boolean;
  /** Whether the target's AR, armour and bonuses may be shown. */
  defence: boolean;
  /** Whether the target's pool values may be shown. */
  pools: boolean;
}

export function refAt(card: Card, index: number): Ref {
  const ref = card.fighters[index];
  if (typeof ref?.name !== "string") throw new RangeError("A card names a fighter that it does not hold.");
  return ref;
}

/** Tools, time and the aftermath happen to fighters. In the other cards the first fighter acts. */
export function hasSource({ action }: Card): boolean {
  return action.kind !== "tool" && action.kind !== "time" && !isOfAftermath(action);
}

export function scopeOf(viewer: Viewer, card: Card, part: Part, fighter = part.fighter): Scope {
  const target = refAt(card, fighter);
  const source = hasSource(card) ? refAt(card, 0) : target;
  return {
    viewer,
    card,
    part,
    target,
    source,
    offence: knows(viewer, source, "armour"),
    defence: knows(viewer, target, "armour"),
    pools: knows(viewer, target, "pools"),
  };
}

export function lastEvent<Type extends CardEvent["type"]>(part: Part, type: Type): EventOf<Type> | undefined {
  return part.events.findLast((event): event is EventOf<Type> => event.type === type);
}

/** The contest for a retargeted hit, and the margin that it left, hold the first target's secrets. */
export function scopeFor(scope: Scope, event: CardEvent): Scope {
  const { viewer, card, part } = scope;
  const moved = part.events.find((other) => other.type === "retargeted");
  const contested = moved && (event.type === "location" || part.events.indexOf(event) < part.events.indexOf(moved));
  return contested ? scopeOf(viewer, card, part, moved.from) : scope;
}

/** A strike without what its target's gear did to it, for whoever may not know that. It is then part of the hidden AR. */
export function strikeAsKnown(strike: Strike, { defence }: Scope): Strike {
  const secret = defence ? [] : strike.working.filter(([label]) => label === "targetGear");
  if (secret.length === 0) return strike;
  const working = strike.working.filter((term) => !secret.includes(term));
  const cap = strike.cap === null ? null : secret.reduce((left, [, amount]) => left - Math.max(0, amount), strike.cap);
  const total = working.reduce((sum, [, amount]) => sum + amount, strike.face);
  return { ...strike, working, cap, total: Math.min(total, cap ?? Infinity) };
}

/** At a spot, or where armour is met after the strike, the strike needs the same of everyone, so that is no secret. */
export function showsStrikeNeeds({ card, defence, target }: Scope): boolean {
  return defence || card.action.kind === "blast" || rulesetOf(target).armour.meet !== undefined;
}
