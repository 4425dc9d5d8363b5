import { spendAction } from "../actions/spends.ts";
import type { Card, CardFighter } from "../card.ts";
import { keyAt } from "../cards.ts";
import type { Draft } from "../draft/draft.ts";
import type { Job } from "../job.ts";
import { Refused } from "../problem.ts";
import { makeAwards, takeAwardsBack } from "./awards.ts";
import { handAgain, handBack } from "./handing-over.ts";

/* Awards and whole items are no part of a fighter as the rules see it, so their cards keep their own way back. */

/** Whether a card only tells or asks, and so has nothing to undo. */
export function isNotice({ action }: Card): boolean {
  return action.kind === "aftermath" || action.kind === "askRest";
}

/** Takes back what a card awarded or handed over, if it did either. */
export function undoHoldings(job: Job, card: Card): void {
  const { action } = card;
  if (isNotice(card)) throw new Refused("nothingToUndo");
  if (action.kind === "award") takeAwardsBack(job.draft, action);
  else if (action.kind === "give") handBack(job, card, action);
}

/** The names of the things that have changed hands since some shares used their shots, doses or SDC, which undo cannot give back. */
export function handedOnSince({ world, holdings }: Draft, shares: readonly CardFighter[]): string[] {
  return world.cardIds().flatMap((id) => {
    const other = world.card(id);
    if (other?.action.kind !== "give" || other.status === "undone") return [];
    const giver = keyAt(other, 0);
    const wasUsed = (item: string): boolean =>
      shares.some(({ key, changes }) => key === giver && changes.some(({ path }) => path[1] === item));
    return other.action.parcels.flatMap(({ item }) =>
      wasUsed(item._id) && !holdings.items(giver).has(item._id) ? item.name : [],
    );
  });
}

/** Redoes a card that awarded or handed over, and says whether it was one. */
export function redoHoldings(job: Job, id: string, card: Card): boolean {
  const { action } = card;
  if (action.kind === "award") makeAwards(job.draft, id, action);
  else if (action.kind === "give") handAgain(job, card, action);
  else return false;
  for (const share of card.fighters) delete share.undone;
  spendAction(job.draft, id, card);
  card.status = "done";
  return true;
}
