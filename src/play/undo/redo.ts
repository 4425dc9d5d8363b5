import type { Card, CardFighter, Part } from "../card.ts";
import { applyChanges } from "../../engine/changes.ts";
import type { IntentOf } from "../requests.ts";
import type { Draft } from "../draft/draft.ts";
import { Recording } from "../draft/recording.ts";
import { restartAbilityPart } from "../parts/ability-part.ts";
import { cardFor } from "../actions/answers.ts";
import { firstTarget, restartBlow } from "../parts/blow-part.ts";
import { runSpanAgain } from "../time/clocks.ts";
import { requireGm, type Job } from "../job.ts";
import { runCard } from "../parts/run-card.ts";
import { spendAction, spendDefence } from "../actions/spends.ts";

/**
 * Goes back to where a part begins to depend on its fighter's pools. What was settled before that stands, and the GM
 * is asked again about a result that they discarded.
 */
export function restartEffect(card: Card, part: Part): void {
  if (part.choices.confirmed === false) delete part.choices.confirmed;
  if (part.blow) restartBlow(part, "wound");
  else if (card.action.kind === "ability") restartAbilityPart(card, part, "effect");
  else Object.assign(part, { done: false, events: [] });
}

/** Spends the ammunition again that an attack's strikes spent, since those are not run again. */
function payAgain(draft: Draft, id: string, card: Card, takenBack: readonly CardFighter[]): void {
  const recording = new Recording(draft, id);
  for (const fighter of takenBack) {
    const ammunition = card.action.kind === "attack" ? fighter.changes.filter(({ path }) => path[0] === "weapons") : [];
    const payer = ammunition.length > 0 ? recording.fighter(fighter.key) : null;
    if (payer) applyChanges(payer, ammunition);
    fighter.changes = [];
  }
  recording.closeOnto(card);
}

/** Runs a card's restarted parts with their recorded faces, once its changes to some fighters have been taken back. */
export async function runAgain(draft: Draft, id: string, card: Card, takenBack: readonly CardFighter[]): Promise<void> {
  payAgain(draft, id, card, takenBack);
  draft.encounter(card.encounter)?.refund(({ record, kind }) => record === id && kind === "defence");
  for (const part of card.parts) part.spent?.forEach(() => spendDefence(draft, id, card, firstTarget(card, part)));
  await runCard(draft, id, card);
}

export async function redoCard(job: Job, { card: id }: IntentOf<"redo">): Promise<void> {
  requireGm(job);
  const card = cardFor(job, id);
  if (card.status !== "undone") return;
  if (card.action.kind === "time") return runSpanAgain(job.draft, id, card, card.action);
  if (card.action.kind !== "tool") spendAction(job.draft, id, card);
  for (const part of card.parts) restartEffect(card, part);
  await runAgain(job.draft, id, card, card.fighters);
}
