import type { Card, CardFighter } from "../card.ts";
import type { IntentOf } from "../requests.ts";
import { Refused } from "../problem.ts";
import type { Draft } from "../draft/draft.ts";
import { cardFor } from "../actions/answers.ts";
import { moveClock } from "../time/clocks.ts";
import { overruled, requireGm, type Job } from "../job.ts";
import { dependentsOf, describeCard } from "./dependents.ts";
import { takeBack } from "./take-back.ts";

export function undoOne(draft: Draft, id: string, card: Card): void {
  takeBack(draft, id, card);
  moveClock(draft, card, "back");
}

/** Undoes, with the GM's word, whatever depends on what a card did to some of its fighters. */
export function undoDependents(job: Job, id: string, card: Card, fighters: CardFighter[] = card.fighters): void {
  const ids = dependentsOf(job.draft, id, { ...card, fighters });
  if (ids.length > 0 && !overruled(job)) {
    const events = ids.map((other) => describeCard(job.draft.world, cardFor(job, other))).reverse();
    throw new Refused("dependents", { events: events.join("; ") }, true);
  }
  for (const other of ids) undoOne(job.draft, other, cardFor(job, other));
}

export function undoCard(job: Job, { card: id }: IntentOf<"undo">): void {
  requireGm(job);
  const card = cardFor(job, id);
  if (card.status === "undone") return;
  undoDependents(job, id, card);
  undoOne(job.draft, id, card);
}
