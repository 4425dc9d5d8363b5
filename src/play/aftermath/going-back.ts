import { spendAction } from "../actions/spends.ts";
import type { Card } from "../card.ts";
import { overruled, type Job } from "../job.ts";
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

/** Warns the GM that undoing a card cannot give back the shots, doses or SDC of a thing that has changed hands since. */
export function warnOfHandovers(job: Job, { fighters }: Card): void {
  const { world } = job.draft;
  const wasUsed = (key: string | undefined, id: string): boolean =>
    fighters.some((share) => share.key === key && share.changes.some(({ path }) => path[1] === id));
  for (const other of overruled(job) ? [] : world.cardIds().map((id) => world.card(id))) {
    if (other?.action.kind !== "give" || other.status === "undone") continue;
    const giver = other.fighters[0]?.key ?? "";
    for (const { item } of other.action.parcels)
      if (wasUsed(giver, item._id) && !job.draft.holdings.items(giver).has(item._id))
        throw new Refused("changedHands", { item: item.name }, true);
  }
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
