import { isDown } from "../../rules/conditions.ts";
import { openQuestions } from "../cards.ts";
import { hasActed } from "../turn-state.ts";
import type { Draft } from "../writer/draft.ts";
import type { EncounterDraft } from "../writer/encounter-draft.ts";
import { runCard } from "./run-card.ts";

/* A multi-round action is a card that waits. Its turns are counted as the actions spent on it, so none counts twice. */

/** The multi-round actions under way in an encounter, as the ids of their cards and their users' combatants. */
function tasksIn(encounter: EncounterDraft): { id: string; combatant: string }[] {
  return openQuestions().flatMap(({ id, card, question }) => {
    const combatant = encounter.combatantFor(card.fighters[0]?.key ?? "");
    return question.kind === "ready" && card.encounter === encounter.combat.id && combatant ? [{ id, combatant }] : [];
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
  const fighter = draft.fighter(encounter.keys.get(combatant) ?? "");
  if (!card || card.parts[0]?.question?.kind !== "ready" || !fighter) return false;
  if (isDown(fighter, encounter.options) || encounter.attacksLeft(combatant, fighter) < 1) return false;
  const moment = { ...encounter.moment, pass };
  if (hasActed(encounter.spends(combatant), moment)) return true;
  encounter.spend(combatant, { record: id, kind: "action", ...moment });
  await runCard(draft, id, card);
  return true;
}

/** The turn that has just begun goes to its fighter's task, if it has one. */
export async function workThisTurn(draft: Draft, encounter: EncounterDraft): Promise<void> {
  const task = tasksIn(encounter).find(({ combatant }) => combatant === encounter.get("current"));
  if (task) await work(draft, encounter, task.id, task.combatant, encounter.get("pass"));
}

/** Turns that Next Round skips count as Next Turn would have counted them. */
export async function workRestOfRound(draft: Draft, encounter: EncounterDraft): Promise<void> {
  for (const { id, combatant } of tasksIn(encounter)) {
    let pass = encounter.get("pass");
    while ((await work(draft, encounter, id, combatant, pass)) && encounter.order === "initiative") pass += 1;
  }
}
