import { keyAt, openQuestions } from "../cards.ts";
import { isDown } from "../../engine/conditions.ts";
import { isByMelee } from "../../engine/order.ts";
import { compareMoments, hasActed } from "./turn-state.ts";
import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import { runCard } from "../parts/run-card.ts";

/* A multi-round action is a card that waits. Its turns are counted as the actions spent on it, so none counts twice. */

/** The multi-round actions under way in an encounter, as the ids of their cards and their users' combatants. */
function tasksIn({ world }: Draft, encounter: EncounterDraft): { id: string; combatant: string }[] {
  return openQuestions(world).flatMap(({ id, card, question }) => {
    const combatant = encounter.combatantFor(keyAt(card, 0));
    return question.kind === "ready" && card.encounter === encounter.id && combatant ? [{ id, combatant }] : [];
  });
}

/** Spends a turn on a task, and says whether the task could take another. */
async function work(
  draft: Draft,
  encounter: EncounterDraft,
  id: string,
  combatant: string,
  pass: number,
): Promise<boolean> {
  const card = draft.card(id);
  const fighter = draft.fighter(encounter.keyOf(combatant));
  const [attempt] = card?.parts ?? [];
  if (!card?.moment || attempt?.question?.kind !== "ready" || !fighter) return false;
  if (isDown(fighter, encounter.options) || encounter.attacksLeft(combatant, fighter) < 1) return false;
  const moment = { ...encounter.moment, pass };
  // After a rewind the tracker can stand before the turn in which the task began.
  if (moment.round < card.moment.round) return false;
  if (compareMoments(moment, card.moment) < 0 || hasActed(encounter.spends(combatant), moment)) return true;
  (attempt.turns ??= []).push(moment);
  encounter.spend(combatant, { record: id, kind: "action", ...moment });
  await runCard(draft, id, card);
  return true;
}

/** The turn that has just begun goes to its fighter's task, if it has one. */
export async function workThisTurn(draft: Draft, encounter: EncounterDraft): Promise<void> {
  const task = tasksIn(draft, encounter).find(({ combatant }) => combatant === encounter.get("current"));
  if (task) await work(draft, encounter, task.id, task.combatant, encounter.get("pass"));
}

/** Turns that Next Round skips count as Next Turn would have counted them. */
export async function workRestOfRound(draft: Draft, encounter: EncounterDraft): Promise<void> {
  for (const { id, combatant } of tasksIn(draft, encounter)) {
    let pass = encounter.get("pass");
    while ((await work(draft, encounter, id, combatant, pass)) && isByMelee(encounter.order)) pass += 1;
  }
}

/** Takes back the turns that unfinished tasks have had after the one that the tracker has gone back to. */
export async function rewindTasks(draft: Draft, encounter: EncounterDraft): Promise<void> {
  const place = (combatant: string): number => encounter.get("lineup").findIndex(({ id }) => id === combatant);
  for (const { id, combatant } of tasksIn(draft, encounter)) {
    const card = draft.card(id);
    const [attempt] = card?.parts ?? [];
    if (!card || !attempt?.turns) continue;
    const waits = place(combatant) - place(encounter.get("current"));
    const ahead = attempt.turns.filter((turn) => (compareMoments(turn, encounter.moment) || waits) > 0);
    attempt.turns = attempt.turns.filter((turn) => !ahead.includes(turn));
    encounter.refund(
      (spend) =>
        spend.record === id && spend.kind === "action" && ahead.some((turn) => compareMoments(turn, spend) === 0),
    );
    await runCard(draft, id, card);
  }
}
