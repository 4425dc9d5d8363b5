import { isByMelee } from "../../engine/order.ts";
import type { Place, Turn } from "../encounter.ts";
import type { IntentOf } from "../requests.ts";
import { Refused } from "../problem.ts";
import { dueOrder, orderAt, sameTurn, turnLabel } from "./turn-state.ts";
import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import { carryWorldTime, endRound } from "../time/clocks.ts";
import { enterRound, rewindRound } from "../time/spans.ts";
import { owned, requireGm, type Job } from "../job.ts";
import { lineUp } from "./lineup.ts";
import { rewindTasks, workRestOfRound, workThisTurn } from "./tasks.ts";
import { followMoves } from "./turn-moves.ts";
import { afterCurrent, canAct, firstToAct, keepWaiting, placeOfCurrent } from "./waiting.ts";

const TRAIL_KEPT = 60;

function turnNow(encounter: EncounterDraft): Turn {
  return { round: encounter.round, pass: encounter.get("pass"), id: encounter.get("current") };
}

function leaveTrail(encounter: EncounterDraft): void {
  encounter.set("trail", [...encounter.get("trail"), turnNow(encounter)].slice(-TRAIL_KEPT));
}

/** Fixes the order for the rest of the round that the clock has reached, as the options and combatants now stand. */
function chooseOrder({ world }: Draft, encounter: EncounterDraft): void {
  const [round, option] = [encounter.get("settled"), encounter.options.order];
  const order = (encounter.order = dueOrder(world, encounter.stored));
  if (round === 0 || encounter.keys.size === 0) return;
  const earlier = encounter.get("orders").filter((entry) => entry.round < round);
  const isSame = earlier.at(-1)?.option === option && earlier.at(-1)?.order === order;
  encounter.set("orders", isSame ? earlier : [...earlier, { round, option, order }]);
}

/** Goes on with the order that the round began with, unless the GM has chosen another. Says whether it is another. */
function resumeOrder(draft: Draft, encounter: EncounterDraft): boolean {
  const held = orderAt(encounter.get("orders"), encounter.get("settled"));
  if (held?.option === encounter.options.order) encounter.order = held.order;
  else chooseOrder(draft, encounter);
  return held !== undefined && held.order !== encounter.order;
}

/** Runs the clock forwards or back until it stands at the start of a round. */
async function runClockTo(draft: Draft, encounter: EncounterDraft, round: number): Promise<void> {
  while (encounter.get("settled") < round) {
    if (encounter.get("settled") === 0) await enterRound(draft, encounter, 1);
    else await endRound(draft, encounter);
    chooseOrder(draft, encounter);
  }
  while (encounter.get("settled") > round) rewindRound(draft, encounter);
  resumeOrder(draft, encounter);
  encounter.round = round;
  await carryWorldTime(draft, encounter);
}

async function beginPass(draft: Draft, encounter: EncounterDraft, pass: number): Promise<void> {
  encounter.set("pass", pass);
  await lineUp(draft, encounter);
  const lineup = encounter.round > 0 ? encounter.get("lineup") : [];
  encounter.set("current", firstToAct(draft, encounter, lineup) ?? lineup[0]?.id ?? "");
}

async function nextRound(draft: Draft, encounter: EncounterDraft): Promise<void> {
  if (encounter.round > 0) await workRestOfRound(draft, encounter);
  await runClockTo(draft, encounter, encounter.round + 1);
  encounter.set(
    "delayed",
    encounter.get("delayed").filter(({ round }) => round >= encounter.round - 2),
  );
  await beginPass(draft, encounter, 1);
}

/** Gives the turn to the first of those waiting who can act, or else begins the next pass or round. */
async function passTurnOn(draft: Draft, encounter: EncounterDraft, waiting: readonly Place[]): Promise<void> {
  const next = firstToAct(draft, encounter, waiting);
  if (next) return encounter.set("current", next);
  const pass = encounter.get("pass") + 1;
  const another =
    isByMelee(encounter.order) && encounter.get("lineup").some(({ id }) => canAct(draft, encounter, id, pass));
  return another ? beginPass(draft, encounter, pass) : nextRound(draft, encounter);
}

/** Under `initiative` a turn let go is an attack spent, or the melee would never end. */
async function nextTurn(draft: Draft, encounter: EncounterDraft, passing: boolean): Promise<void> {
  const id = encounter.get("current");
  if ((passing || isByMelee(encounter.order)) && canAct(draft, encounter, id))
    encounter.spend(id, { record: "", kind: "pass", ...encounter.moment });
  await passTurnOn(draft, encounter, afterCurrent(encounter));
}

/** The fighter goes to the end of this round, or under `initiative` of this pass. */
async function delay(draft: Draft, encounter: EncounterDraft): Promise<void> {
  const next = firstToAct(draft, encounter, afterCurrent(encounter));
  if (!canAct(draft, encounter, encounter.get("current"))) throw new Refused("nothingToDelay");
  if (!next) throw new Refused("nobodyLater");
  encounter.set("delayed", [...encounter.get("delayed"), turnNow(encounter)]);
  encounter.set("current", next);
  await reorder(draft, encounter);
}

/** Going back takes back the clock, passes, delays and countdowns. What fighters did stays done until its card is undone. */
async function previousRound(draft: Draft, encounter: EncounterDraft): Promise<void> {
  const round = Math.max(0, encounter.round - 1);
  await runClockTo(draft, encounter, round);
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
  const samePass = turn.round === encounter.round && turn.pass === encounter.get("pass");
  const waiting = samePass ? encounter.get("lineup").slice(placeOfCurrent(encounter)) : [];
  await runClockTo(draft, encounter, turn.round);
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

/** Follows the sheets and the combatants within a round. The turn of one who has left goes on as by Next Turn. */
async function reorder(draft: Draft, encounter: EncounterDraft): Promise<void> {
  const [{ round, pass, id }, waiting] = [turnNow(encounter), afterCurrent(encounter)];
  const isNewOrder = resumeOrder(draft, encounter);
  if (round === 0 || !id || encounter.keys.size === 0) return beginPass(draft, encounter, pass);
  if (isNewOrder) {
    // Going on from the present fighter's place in another order would skip everyone above it.
    const trail = encounter.get("trail");
    leaveTrail(encounter);
    await beginPass(draft, encounter, pass);
    if (encounter.get("current") === id) return encounter.set("trail", trail);
  } else {
    await lineUp(draft, encounter);
    if (encounter.keys.has(id)) return keepWaiting(draft, encounter, waiting);
    await passTurnOn(draft, encounter, waiting);
    if (sameTurn({ ...turnNow(encounter), id }, { round, pass, id })) keepWaiting(draft, encounter, waiting);
  }
  await workThisTurn(draft, encounter);
}

export function encounterFor({ draft }: Job, id: string): EncounterDraft {
  const encounter = draft.encounter(id);
  if (!encounter) throw new Refused("encounterGone");
  return encounter;
}

/** Brings an encounter's clock and order up to date with its round, whoever set that. */
export async function catchUp(draft: Draft, encounter: EncounterDraft): Promise<void> {
  if (encounter.get("settled") === encounter.round) return reorder(draft, encounter);
  await runClockTo(draft, encounter, encounter.round);
  await beginPass(draft, encounter, 1);
}

export async function moveTurn(job: Job, { encounter: id, move, from }: IntentOf<"turn">): Promise<void> {
  const { draft } = job;
  const encounter = encounterFor(job, id);
  if (from !== turnLabel(encounter.stored) || (move === "start" && encounter.round > 0)) return;
  const ownTurn = encounter.round > 0 && (move === "nextTurn" || move === "pass" || move === "delay");
  if (!ownTurn) requireGm(job);
  else if (!job.user.isGM) owned(job, encounter.keyOf(encounter.get("current")));
  const leftAlready = ownTurn && encounter.get("current") !== "" && !encounter.keys.has(encounter.get("current"));
  await catchUp(draft, encounter);
  if (leftAlready) return;

  if (move === "previousTurn" || move === "previousRound") {
    await (move === "previousTurn" ? previousTurn : previousRound)(draft, encounter);
    await followMoves(draft, encounter, true);
    return rewindTasks(draft, encounter);
  }
  if (encounter.round > 0) leaveTrail(encounter);
  if (!ownTurn) await nextRound(draft, encounter);
  else if (move === "delay") await delay(draft, encounter);
  else await nextTurn(draft, encounter, move === "pass");
  await followMoves(draft, encounter);
  await workThisTurn(draft, encounter);
}
