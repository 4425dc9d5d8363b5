import type { Card } from "./card.ts";
import { keyAt } from "./cards.ts";
import { knows, seesCard, seesPart, type Viewer } from "./secrecy.ts";

/** By the name of a pool, or `armour`: the points gained, or below 0 the points lost. */
export type PoolChanges = Record<string, number>;

/** By fighter's key: all that a card has done to its pools so far. An undone card has done nothing. */
export function poolChangesOf(card: Card): Map<string, PoolChanges> {
  const all = new Map<string, PoolChanges>();
  for (const { fighter, events } of card.status === "undone" ? [] : card.parts) {
    const key = keyAt(card, fighter);
    for (const event of events) {
      if (event.type !== "pool") continue;
      const changes = all.get(key) ?? {};
      all.set(key, { ...changes, [event.pool]: (changes[event.pool] ?? 0) + event.to - event.from });
    }
  }
  return all;
}

/** The pools that differ, and by how much. */
export function changesBetween(before: PoolChanges = {}, after: PoolChanges = {}): PoolChanges {
  const changes = Object.keys({ ...before, ...after }).map((pool) => [pool, (after[pool] ?? 0) - (before[pool] ?? 0)]);
  return Object.fromEntries(changes.filter(([, change]) => change !== 0)) as PoolChanges;
}

/** Whether a user may know what a card did to a fighter's pools: it is on the card, or the pools are open to them. */
export function knowsPoolChanges(viewer: Viewer, card: Card, key: string): boolean {
  const index = card.fighters.findIndex((ref) => ref.key === key);
  const ref = card.fighters[index];
  if (!ref) return false;
  return knows(viewer, ref, "pools") || (seesCard(viewer, card) && seesPart(viewer, card, { fighter: index }));
}
