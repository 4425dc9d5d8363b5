import type { Card, CardFighter, Dependent, Part } from "../card.ts";
import type { IntentOf } from "../requests.ts";
import type { Draft } from "../draft/draft.ts";
import { Recording } from "../draft/recording.ts";
import { restartAbilityPart } from "../parts/ability-part.ts";
import { cardFor } from "../actions/answers.ts";
import { resumeRun } from "../actions/running.ts";
import { firstTarget, restartBlow } from "../parts/blow-part.ts";
import { Refused } from "../problem.ts";
import { redoSpan, whyNotRedo } from "../time/spans.ts";
import { requireGm, type Job } from "../job.ts";
import { runCard } from "../parts/run-card.ts";
import { spendAction, spendDefence } from "../actions/spends.ts";
import { redoHoldings } from "../aftermath/going-back.ts";
import { isThrow } from "../blast/card.ts";
import { forgetRelease, releasedBy } from "../parts/holds.ts";
import { redoWalk } from "../self-play/tactic.ts";
import { partsOn } from "./dependents.ts";
import { keepTimeRun, restoreRewoundTime } from "./given-since.ts";
import { isAsLeft, putBack } from "./shares.ts";

/**
 * Goes back to where a part begins to depend on its fighter's pools. What was settled before that stands, and the GM
 * is asked again about a result that they discarded.
 */
export function restartEffect(card: Card, part: Part): void {
  if (part.choices.confirmed === false) delete part.choices.confirmed;
  if (part.blow) restartBlow(part, "wound");
  else if (isThrow(card, part)) part.events = part.events.filter(({ type }) => type !== "released");
  else if (card.action.kind === "ability") restartAbilityPart(card, part, "effect");
  else Object.assign(part, { done: false, events: [] });
}

/**
 * Goes on with a card whose shares have been taken back. They are put back as they were, apart from the `restarted`
 * ones, whose parts run again with their recorded faces.
 */
export async function runAgain(
  draft: Draft,
  id: string,
  card: Card,
  shares: readonly CardFighter[],
  restarted: readonly CardFighter[],
): Promise<void> {
  const recording = new Recording(draft, id);
  const ageAgain = keepTimeRun(draft, id, card, restarted);
  for (const share of restarted) {
    if (share.changes.length > 0) share.began ??= 0;
    // An attack's strikes are not run again, so the ammunition that they spent is put back.
    share.changes = share.changes.filter(
      ({ path }) => "weapon" in card.action && path[0] === "weapons" && path[2] === "ammo",
    );
    delete share.undone;
  }
  for (const share of shares) putBack(recording, share);
  recording.close({ home: card.encounter });
  draft.encounter(card.encounter)?.refund(({ record, kind }) => record === id && kind === "defence");
  for (const part of card.parts) part.spent?.forEach(() => spendDefence(draft, id, card, firstTarget(card, part)));
  await runCard(draft, id, card);
  ageAgain();
}

/** The rules are asked again only about fighters who have changed since the undo. An ability hangs on its user. */
async function redoWhole(draft: Draft, id: string, card: Card): Promise<void> {
  if (card.action.kind === "time") return redoSpan(draft, id, card, card.action);
  redoWalk(draft, card);
  restoreRewoundTime(draft, id, card);
  if (card.action.kind !== "tool" || "tookAction" in card.action.tool) spendAction(draft, id, card);
  const affected = [...card.parts.map(({ fighter }) => fighter), ...releasedBy(card.parts)];
  const changed = card.fighters.filter((share, index) => affected.includes(index) && !isAsLeft(draft, share));
  const freed = releasedBy(
    card.parts.filter(({ fighter }) => changed.some((share) => share === card.fighters[fighter])),
  );
  const restarted =
    card.action.kind === "ability" && changed[0] === card.fighters[0]
      ? card.fighters
      : card.fighters.filter((share, index) => changed.includes(share) || freed.includes(index));
  for (const share of restarted) forgetRelease(card, share);
  for (const part of card.parts) {
    const isRestarted = restarted.some((share) => share === card.fighters[part.fighter]);
    if (isRestarted || part.choices.confirmed === false) restartEffect(card, part);
  }
  await runAgain(draft, id, card, card.fighters, restarted);
}

/** Brings back what was undone with a card, unless something else has been done about it since. */
async function redoDependent(draft: Draft, { card: id, only }: Dependent): Promise<void> {
  const card = draft.card(id);
  if (!card || (card.status === "undone") === Boolean(only)) return;
  if (!only) return whyNotRedo(draft, id, card) ? undefined : redoWhole(draft, id, card);
  const fighter = card.fighters.find(({ key, changes }) => key === only.share.key && changes.length === 0);
  if (!fighter) return;
  const recording = new Recording(draft, id);
  putBack(recording, only.share);
  recording.close({ home: card.encounter });
  fighter.changes = only.share.changes;
  for (const [index, part] of partsOn(card, fighter.key).entries())
    if (only.parts[index]?.done) Object.assign(part, only.parts[index], { fighter: part.fighter });
}

export async function redoCard(job: Job, { card: id }: IntentOf<"redo">): Promise<void> {
  requireGm(job);
  const card = cardFor(job, id);
  if (card.status !== "undone" || redoHoldings(job, id, card)) return;
  const problem = whyNotRedo(job.draft, id, card);
  if (problem) throw new Refused(problem);
  const dependents = [...(card.dependents ?? [])];
  await redoWhole(job.draft, id, card);
  for (const dependent of dependents.reverse()) await redoDependent(job.draft, dependent);
  for (const redone of [id, ...dependents.map((dependent) => dependent.card)]) await resumeRun(job.draft, redone);
}
