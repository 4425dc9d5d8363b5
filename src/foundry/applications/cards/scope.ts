import type { Card, Part, Ref } from "../../../play/card.ts";
import { knows, type Viewer } from "../../../play/secrecy.ts";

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

/** Tools and time happen to fighters. In the other cards the first fighter acts. */
export function hasSource({ action }: Card): boolean {
  return action.kind !== "tool" && action.kind !== "time";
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
