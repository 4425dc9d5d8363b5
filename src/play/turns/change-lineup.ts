import { isByMelee } from "../../engine/order.ts";
import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import { owned, requireGm, type Job } from "../job.ts";
import { Refused } from "../problem.ts";
import type { IntentOf } from "../requests.ts";
import { facesNow, lineUp, rollInitiative } from "./lineup.ts";
import { workThisTurn } from "./tasks.ts";
import { hasActed } from "./turn-state.ts";
import { catchUp, encounterFor } from "./turns.ts";
import { afterCurrent, keepWaiting } from "./waiting.ts";

/** Swaps a combatant's place in the order of joining with its neighbour's, if that is all that parts them. */
async function shift(draft: Draft, encounter: EncounterDraft, id: string, by: 1 | -1): Promise<void> {
  await lineUp(draft, encounter);
  const lineup = encounter.get("lineup").map((place) => ({ ...place }));
  const at = lineup.findIndex((place) => place.id === id);
  const [own, other] = [lineup[at], lineup[at + by]];
  if (own && other) [own.joined, other.joined] = [other.joined, own.joined];
  encounter.set("lineup", lineup);
  await lineUp(draft, encounter);
  if (encounter.get("lineup")[at + by]?.id !== id) throw new Refused("notEquals");
  // Whoever is moved ahead of the present turn takes it, or the round would pass them by.
  const first = Math.min(at, at + by);
  if (lineup[first]?.id !== encounter.get("current")) return;
  encounter.set("current", lineup[first + 1]?.id ?? "");
  await workThisTurn(draft, encounter);
}

/** Gives back this turn's action or, if that is unspent, the last of the melee's attacks that was spent. */
function giveBack(encounter: EncounterDraft, combatant: string): void {
  const { moment } = encounter;
  const spends = encounter.spends(combatant);
  const actions = spends.filter((spend) => hasActed([spend], moment));
  const given = actions.length > 0 ? actions : spends.filter((spend) => spend.melee === moment.melee).slice(-1);
  encounter.refund((spend) => given.includes(spend));
}

/** A player may roll their own fighter's initiative before it has any. The rest is the GM's. */
export async function changeLineup(job: Job, { encounter: id, combatants, change }: IntentOf<"lineup">): Promise<void> {
  const { draft } = job;
  const encounter = encounterFor(job, id);
  const ids = combatants.filter((combatant) => encounter.keys.has(combatant));
  if (change === "refund") {
    requireGm(job);
    for (const combatant of ids) giveBack(encounter, combatant);
    return;
  }
  await catchUp(draft, encounter);
  if (change !== "reroll" || ids.some((combatant) => facesNow(encounter).has(combatant))) requireGm(job);
  if (!job.user.isGM) for (const combatant of ids) owned(job, encounter.keyOf(combatant));

  const waiting = afterCurrent(encounter);
  if (change === "reroll" && isByMelee(encounter.order)) await rollInitiative(draft, encounter, ids);
  else if (change !== "reroll")
    for (const combatant of ids) await shift(draft, encounter, combatant, change === "later" ? 1 : -1);
  await lineUp(draft, encounter);
  keepWaiting(draft, encounter, waiting);
}
