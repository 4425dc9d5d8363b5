import { cardFor } from "../actions/answers.ts";
import type { Card } from "../card.ts";
import { groupOf, inOrderOfEffect } from "../cards.ts";
import { requireGm, type Job } from "../job.ts";
import type { IntentOf } from "../requests.ts";
import { redoCard } from "./redo.ts";
import { findDependents, lostByUndoing, undoFound, undoWhole, warnOfUndoing, type Found } from "./undo.ts";

/* The attacks that were made together, undone or redone in one job. Each keeps its own record. */

/** A card and the rest of its group, in the order in which they took effect. */
function groupWith(job: Job, id: string): [string, Card][] {
  const { world } = job.draft;
  const group = groupOf(cardFor(job, id))?.id;
  const ids = group ? world.cardIds().filter((other) => groupOf(world.card(other))?.id === group) : [id];
  return ids.map((each): [string, Card] => [each, cardFor(job, each)]).sort(([, a], [, b]) => inOrderOfEffect(a, b));
}

/** The GM is asked once, about all that depends on any of them. A refusal drops the draft. */
export function undoGroup(job: Job, { card: asked }: IntentOf<"undoGroup">): void {
  requireGm(job);
  const members = new Map(groupWith(job, asked).reverse());
  const outside: Found[] = [];
  const lost: string[] = [];
  for (const [id, card] of members) {
    if (card.status === "undone") continue;
    const found = findDependents(job, id, card, card.fighters);
    lost.push(...lostByUndoing(job.draft, card.fighters, found));
    outside.push(...found.filter(({ otherId }) => !members.has(otherId)));
    undoWhole(job.draft, id, card, undoFound(job.draft, found));
  }
  warnOfUndoing(job, outside, lost);
}

export async function redoGroup(job: Job, { card: asked }: IntentOf<"redoGroup">): Promise<void> {
  requireGm(job);
  for (const [card] of groupWith(job, asked)) await redoCard(job, { kind: "redo", card });
}
