import type { Place, Turn } from "../encounter.ts";
import { isDown } from "../../engine/conditions.ts";
import type { IntentOf } from "../requests.ts";
import { Refused } from "../problem.ts";
import { hasActed, turnLabel } from "./turn-state.ts";
import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import { endRound, rewindRound } from "../time/clocks.ts";
import { owned, requireGm, type Job } from "../job.ts";
import { encounterFor, lineUp } from "./lineup.ts";
import { rewindTasks, workRestOfRound, workThisTurn } from "./tasks.ts";

const TRAIL_KEPT = 60;

function turnNow(encounter: EncounterDraft): Turn {
  return { round: encounter.round, pass: encounter.get("pass"), id: encounter.get("current") };
}

/** Whether a combatant is up and has an action to take in a pass of this round. */
function canAct(draft: Draft, encounter: EncounterDraft, id: string, pass = encounter.get("pass")): boolean {
  const fighter = draft.fighter(encounter.keys.get(id) ?? "");
  if (!fighter || isDown(fighter, encounter.options) || encounter.attacksLeft(id, fighter) < 1) return false;
  return !hasActed(encounter.spends(id), { ...encounter.moment, pass });
}

function nextToAct(draft: Draft, encounter: EncounterDraft, from: number): string | undefined {
  return encounter
    .get("lineup")
    .slice(from)
    .find(({ id }) => canAct(draft, encounter, id))?.id;
}

function placeOfCurrent(encounter: EncounterDraft): number {
  return encounter.get("lineup").findIndex(({ id }) => id === encounter.get("current"));
}

/** Whoever is still to act stays after the present turn, however their precedence or its fighter's has changed. */
function keepWaiting(draft: Draft, encounter: EncounterDraft, waiting: readonly Place[]): void {
  if (encounter.order !== "precedence") return;
  const [lineup, place] = [encounter.get("lineup"), placeOfCurrent(encounter)];
  const ids = new Set(waiting.map(({ id }) => id));
  const overtaking = lineup.slice(0, place).filter(({ id }) => ids.has(id) && canAct(draft, encounter, id));
  const others = lineup.slice(0, place + 1).filter((each) => !overtaking.includes(each));
  encounter.set("lineup", [...others, ...overtaking, ...lineup.slice(place + 1)]);
}

/** Runs the clock forwards or back until it stands at the start of a round. */
async function settleTo(draft: Draft, encounter: EncounterDraft, round: number): Promise<void> {
  if (round > 0 && encounter.get("settled") === 0) encounter.set("settled", 1);
  while (encounter.get("settled") < round) await endRound(draft, encounter);
  while (encounter.get("settled") > round) rewindRound(draft, encounter);
  encounter.round = round;
}

async function beginPass(draft: Draft, encounter: EncounterDraft, pass: number): Promise<void> {
  encounter.set("pass", pass);
  await lineUp(draft, encounter);
  if (encounter.round > 0)
    encounter.set("current", nextToAct(draft, encounter, 0) ?? encounter.get("lineup")[0]?.id ?? "");
}

async function nextRound(draft: Draft, encounter: EncounterDraft): Promise<void> {
  if (encounter.round > 0) await workRestOfRound(draft, encounter);
  await settleTo(draft, encounter, encounter.round + 1);
  encounter.set(
    "delayed",
    encounter.get("delayed").filter(({ round }) => round >= encounter.round - 2),
  );
  await beginPass(draft, encounter, 1);
}

/** Under `initiative` a turn let go is an attack spent, or the melee would never end. */
async function nextTurn(draft: Draft, encounter: EncounterDraft, passing: boolean): Promise<void> {
  const { id, pass } = turnNow(encounter);
  const byInitiative = encounter.order === "initiative";
  if ((passing || byInitiative) && canAct(draft, encounter, id))
    encounter.spend(id, { record: "", kind: "pass", ...encounter.moment });
  const next = nextToAct(draft, encounter, placeOfCurrent(encounter) + 1);
  if (next) return encounter.set("current", next);
  const another = byInitiative && encounter.get("lineup").some((place) => canAct(draft, encounter, place.id, pass + 1));
  return another ? beginPass(draft, encounter, pass + 1) : nextRound(draft, encounter);
}

/** The fighter goes to the end of this round, or under `initiative` of this pass. */
async function delay(draft: Draft, encounter: EncounterDraft): Promise<void> {
  const next = nextToAct(draft, encounter, placeOfCurrent(encounter) + 1);
  if (!canAct(draft, encounter, encounter.get("current"))) throw new Refused("nothingToDelay");
  if (!next) throw new Refused("nobodyLater");
  encounter.set("delayed", [...encounter.get("delayed"), turnNow(encounter)]);
  encounter.set("current", next);
  await reorder(draft, encounter);
}

const sameTurn = (a: Turn, b: Turn): boolean => a.round === b.round && a.pass === b.pass && a.id === b.id;

/** Going back takes back the clock, passes, delays and countdowns. What fighters did stays done until its card is undone. */
async function previousRound(draft: Draft, encounter: EncounterDraft): Promise<void> {
  const round = Math.max(0, encounter.round - 1);
  await settleTo(draft, encounter, round);
  encounter.refund((spend) => spend.kind === "pass" && spend.round >= round);
  const trail = encounter.get("trail");
  // A full trail may have lost the start of its oldest round.
  const remembered = trail.length < TRAIL_KEPT || trail[0]?.round !== round;
  const opener = remembered && trail.find((turn) => turn.round === round && turn.pass === 1);
  for (const key of ["trail", "delayed"] as const)
    encounter.set(
      key,
      encounter.get(key).filter((turn) => turn.round < round),
    );
  await beginPass(draft, encounter, 1);
  if (!opener || !encounter.keys.has(opener.id)) return;
  encounter.set("current", opener.id);
  keepWaiting(draft, encounter, encounter.get("lineup"));
}

async function previousTurn(draft: Draft, encounter: EncounterDraft): Promise<void> {
  const trail = encounter.get("trail").filter(({ id, round }) => encounter.keys.has(id) && round <= encounter.round);
  const turn = trail.pop();
  // Rounds that a macro jumped over left no trail.
  if (!turn || turn.round < encounter.round - 1) return previousRound(draft, encounter);
  const waiting = turn.round === encounter.round ? encounter.get("lineup").slice(placeOfCurrent(encounter)) : [];
  await settleTo(draft, encounter, turn.round);
  encounter.refund((spend, id) => spend.kind === "pass" && sameTurn({ ...spend, id }, turn));
  // A fighter who delayed has two visits on the trail, and the delay belongs to the first.
  const visits = trail.filter((other) => sameTurn(other, turn)).length;
  let delays = 0;
  encounter.set(
    "delayed",
    encounter.get("delayed").filter((other) => !sameTurn(other, turn) || (delays += 1) <= visits),
  );
  encounter.set("trail", trail);
  encounter.set("pass", turn.pass);
  encounter.set("current", turn.id);
  await lineUp(draft, encounter);
  keepWaiting(draft, encounter, waiting);
}

/** Follows the sheets and the combatants within a round. The turn of one who has left goes to the next who can act. */
async function reorder(draft: Draft, encounter: EncounterDraft): Promise<void> {
  const current = encounter.get("current");
  const waiting = encounter.get("lineup").slice(placeOfCurrent(encounter) + 1);
  await lineUp(draft, encounter);
  if (encounter.round === 0 || !current) return;
  if (encounter.get("current") === current) return keepWaiting(draft, encounter, waiting);
  encounter.set("current", nextToAct(draft, encounter, placeOfCurrent(encounter)) ?? encounter.get("current"));
  await workThisTurn(draft, encounter);
}

/** Brings an encounter's clock and order up to date with its round, whoever set that. */
export async function catchUp(draft: Draft, encounter: EncounterDraft): Promise<void> {
  if (encounter.get("settled") === encounter.round) return reorder(draft, encounter);
  await settleTo(draft, encounter, encounter.round);
  await beginPass(draft, encounter, 1);
}

export async function moveTurn(job: Job, { encounter: id, move, from }: IntentOf<"turn">): Promise<void> {
  const { draft } = job;
  const encounter = encounterFor(job, id);
  if (from !== turnLabel(encounter.stored) || (move === "start" && encounter.round > 0)) return;
  const ownTurn = encounter.round > 0 && (move === "nextTurn" || move === "pass" || move === "delay");
  if (!ownTurn) requireGm(job);
  else if (!job.user.isGM) owned(job, encounter.keys.get(encounter.get("current")) ?? "");
  await catchUp(draft, encounter);

  if (move === "previousTurn" || move === "previousRound") {
    await (move === "previousTurn" ? previousTurn : previousRound)(draft, encounter);
    return rewindTasks(draft, encounter);
  }
  if (encounter.round > 0) encounter.set("trail", [...encounter.get("trail"), turnNow(encounter)].slice(-TRAIL_KEPT));
  if (!ownTurn) await nextRound(draft, encounter);
  else if (move === "delay") await delay(draft, encounter);
  else await nextTurn(draft, encounter, move === "pass");
  await workThisTurn(draft, encounter);
}
