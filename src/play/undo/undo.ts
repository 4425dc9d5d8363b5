import { copyOf } from "../../engine/changes.ts";
import type { Card, CardFighter, Dependent } from "../card.ts";
import type { IntentOf } from "../requests.ts";
import { Refused } from "../problem.ts";
import type { Draft } from "../draft/draft.ts";
import { cardFor } from "../actions/answers.ts";
import { handedOnSince, undoHoldings } from "../aftermath/going-back.ts";
import { turnClockBack } from "../time/spans.ts";
import { overruled, requireGm, type Job } from "../job.ts";
import { undoWalk } from "../self-play/tactic.ts";
import { changedBy, dependentsOf, onlyFreedBy, partsOn } from "./dependents.ts";
import { describeCard } from "./describe-card.ts";
import { restartEffect } from "./redo.ts";
import { takeBack } from "./shares.ts";

/** Undoes a card: its changes, the actions that it spent, and its open questions. It keeps its dice. */
export function undoWhole(draft: Draft, id: string, card: Card, dependents: Dependent[] = []): void {
  takeBack(draft, id, card.fighters, { undo: true, home: card.encounter });
  draft.encounter(card.encounter)?.refund(({ record }) => record === id);
  for (const part of card.parts) part.question = null;
  Object.assign(card, { status: "undone", dependents });
  undoWalk(draft, card);
  turnClockBack(draft, id, card);
}

/** Undoes what a card did to one fighter, and says so on the card. What it did to the others stands. */
function undoShare(draft: Draft, id: string, card: Card, fighter: CardFighter): Dependent {
  const share = { key: fighter.key, changes: fighter.changes, began: (fighter.began ??= 0) };
  const parts = partsOn(card, fighter.key);
  const dependent = { card: id, only: { share, parts: copyOf(parts) } };
  takeBack(draft, id, [share], { home: card.encounter });
  fighter.changes = [];
  for (const part of parts.filter(({ done }) => done)) {
    restartEffect(card, part);
    part.events.push({ type: "stopped", reason: "undone" });
    part.done = true;
  }
  return dependent;
}

/** A card that depends on another: all of it, or `only` what it did to some fighters. */
export interface Found {
  otherId: string;
  other: Card;
  only: CardFighter[] | null;
}

export function findDependents(job: Job, id: string, card: Card, fighters: CardFighter[]): Found[] {
  return dependentsOf(job.draft, id, card, fighters).map(([otherId, keys]) => {
    const other = cardFor(job, otherId);
    const isWhole = changedBy(other).every((key) => keys.has(key)) && !onlyFreedBy(other).some((key) => keys.has(key));
    return { otherId, other, only: isWhole ? null : other.fighters.filter(({ key }) => keys.has(key)) };
  });
}

/** What cannot be given back if these shares, and the cards that were found, are undone. Ask before they are. */
export function lostByUndoing(draft: Draft, shares: readonly CardFighter[], found: readonly Found[]): string[] {
  return handedOnSince(draft, [...shares, ...found.flatMap(({ other, only }) => only ?? other.fighters)]);
}

/**
 * Refuses until the GM has read what else would be undone and what would be `lost`, and said to go on. One yes passes
 * every warning, so they are all given at once.
 */
export function warnOfUndoing(job: Job, found: readonly Found[], lost: readonly string[]): void {
  if (overruled(job)) return;
  const { world } = job.draft;
  const events = found.map(({ other, only }) => describeCard(world, other, only));
  const all = [...new Set(lost)].map((item) => new Refused("changedHands", { item }, true));
  if (found.length > 0) all.unshift(new Refused("dependents", { events: events.reverse().join("; ") }, true));
  const warnings = all.map(({ problem }) => world.localize(`FRACAS.Problem.${problem.key}`, problem.data)).join(" ");
  if (all[0]) throw all[1] ? new Refused("undoWarnings", { warnings }, true) : all[0];
}

export function undoFound(draft: Draft, found: readonly Found[]): Dependent[] {
  return found.flatMap(({ otherId, other, only }) => {
    if (only) return only.map((fighter) => undoShare(draft, otherId, other, fighter));
    undoWhole(draft, otherId, other);
    return { card: otherId };
  });
}

/**
 * Undoes, with the GM's word, whatever depends on what a card did to some of its fighters. `undone` are the card's own
 * shares that the caller goes on to undo, which the warning covers too.
 */
export function undoDependents(
  job: Job,
  id: string,
  card: Card,
  fighters: CardFighter[],
  undone: CardFighter[] = [],
): Dependent[] {
  const found = findDependents(job, id, card, fighters);
  warnOfUndoing(job, found, lostByUndoing(job.draft, undone, found));
  return undoFound(job.draft, found);
}

export function undoCard(job: Job, { card: id }: IntentOf<"undo">): void {
  requireGm(job);
  const card = cardFor(job, id);
  if (card.status === "undone") return;
  undoHoldings(job, card);
  const dependents = undoDependents(job, id, card, card.fighters, card.fighters);
  undoWhole(job.draft, id, card, dependents);
}
