import { RUNNING } from "../../engine/condition-rows.ts";
import { isDead } from "../../engine/conditions.ts";
import { givenNamed } from "../../engine/given.ts";
import type { GmAction } from "../card.ts";
import { keyAt } from "../cards.ts";
import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import type { TurnMove } from "../encounter.ts";
import { nameFor, type Sender } from "../job.ts";
import { allowanceOf, hasTurn, paceOf, stands, usedOf, type Allowance } from "../map/moves.ts";
import { Refused } from "../problem.ts";
import { compareMoments, hasActed } from "../turns/turn-state.ts";
import { afterCurrent } from "../turns/waiting.ts";
import { undoWhole } from "../undo/undo.ts";
import { runGmAction } from "./gm-actions.ts";
import { isEnforcedOn } from "./measured.ts";
import { spendAction } from "./spends.ts";

/* What uses up a turn's move, and what follows from passing it. */

interface Moving {
  encounter: EncounterDraft;
  combatant: string;
  latest: TurnMove | undefined;
  allowance: Allowance;
  /** In metres. */
  used: number;
}

/** Null unless the fighter's moves are counted, and it has a token. */
function movingIn(draft: Draft, encounter: EncounterDraft | null, key: string): Moving | null {
  const [combatant, fighter] = [encounter?.combatantFor(key), draft.fighter(key)];
  if (!encounter || !combatant || !fighter) return null;
  const allowance = allowanceOf(draft.world, encounter.stored, combatant, fighter);
  const map = allowance && draft.map([key], encounter);
  if (!map) return null;
  const used = usedOf(allowance, map.grid, map.piece(key)?.moved ?? 0);
  return { encounter, combatant, allowance, used, latest: encounter.entry("moves", combatant)?.at(-1) };
}

function noteOnMove({ encounter, combatant, latest }: Moving, change: Partial<TurnMove>): void {
  const earlier = encounter.entry("moves", combatant)?.slice(0, -1) ?? [];
  // Before its first turn a fighter has a move too, which that turn replaces.
  const move = latest ?? { round: 0, pass: 1, ran: "", ranPast: 0, stood: "", stopped: "" };
  encounter.setEntry("moves", combatant, [...earlier, { ...move, ...change }]);
}

/** Whether a fighter's latest move is of a turn that is over. One that was put off, or begun early, is not. */
function isBetweenTurns({ world }: Draft, { encounter, combatant, latest }: Moving): boolean {
  if (hasTurn(world, encounter.stored, combatant, encounter.order)) return false;
  const isThisRound = latest !== undefined && compareMoments(latest, encounter.moment) === 0;
  return !isThisRound || !afterCurrent(encounter).some(({ id }) => id === combatant);
}

/**
 * Has a card, such as standing up, take a fighter's whole move, which comes back if the card is undone. Between
 * turns that is the next turn's move. Says false where moves are not counted, and the card should then take the action.
 */
export function spendMove(job: Sender, encounter: EncounterDraft | null, key: string, card: string): boolean {
  const moving = movingIn(job.draft, encounter, key);
  if (!moving) return false;
  const isEarly = isBetweenTurns(job.draft, moving);
  const isUsed = isEarly ? stands(job.draft.world, moving.latest?.owed) : moving.used > 0;
  if (isEnforcedOn(job, encounter) && isUsed) throw new Refused("alreadyMoved", { name: nameFor(job, key) });
  noteOnMove(moving, { stood: card, ...(isEarly && { owed: card }) });
  return true;
}

/** Undoes the card that began or ended a run, if there is one. */
export function takeBackRun(draft: Draft, id: string): void {
  const card = id ? draft.card(id) : null;
  if (card && card.status !== "undone") undoWhole(draft, id, card);
}

/** Nothing is cleared from the dead, so a card for one would be empty. */
function isRunning(draft: Draft, key: string): boolean {
  const fighter = draft.fighter(key);
  return fighter !== null && givenNamed(fighter, RUNNING) !== undefined && !isDead(fighter);
}

/** Whether a fighter still runs from one of these moves. That is an old one if the run's end, or a death, was undone. */
export function isOnRun(draft: Draft, key: string, moves: readonly TurnMove[]): boolean {
  const { world } = draft;
  const at = moves.findLastIndex(({ ran }) => stands(world, ran));
  return at >= 0 && !moves.slice(at + 1).some(({ stopped }) => stands(world, stopped)) && isRunning(draft, key);
}

/** Gives the id of the card, or blank if the fighter was not running. */
export async function endRun(draft: Draft, key: string): Promise<string> {
  return isRunning(draft, key) ? runGmAction(draft, { name: "clear", condition: RUNNING }, [key]) : "";
}

/**
 * Follows a token's move. Passing the move in its own turn is a run, and taking that step back undoes the run. Out of
 * its turn a token is only being put somewhere, as by a shove.
 */
export async function followToken(draft: Draft, encounterId: string, key: string, tookBack = false): Promise<void> {
  const moving = movingIn(draft, draft.encounter(encounterId), key);
  if (!moving) return;
  const { encounter, combatant, allowance, used, latest } = moving;
  const isPast = paceOf(allowance, used) !== "move";
  if (stands(draft.world, latest?.ran)) return tookBack && !isPast ? takeBackRun(draft, latest?.ran ?? "") : undefined;
  if (!isPast || !allowance.canRun || !hasTurn(draft.world, encounter.stored, combatant, encounter.order)) return;
  const [ranPast, tookAction] = [allowance.move, !hasActed(encounter.spends(combatant), encounter.moment)];
  const tool: GmAction = {
    name: "give",
    condition: RUNNING,
    seconds: null,
    ranPast,
    ...(tookAction && { tookAction }),
  };
  const ran = await runGmAction(draft, tool, [key]);
  const card = draft.card(ran);
  if (card && tookAction) spendAction(draft, ran, card);
  noteOnMove(moving, { ran, ranPast });
}

/** Follows the redo of a card that may be a run. It is its turn's run again, or if that turn is over, it ends at once. */
export async function resumeRun(draft: Draft, id: string): Promise<void> {
  const card = draft.card(id);
  const tool = card?.action.kind === "tool" && card.status !== "undone" ? card.action.tool : null;
  if (!card?.moment || tool?.name !== "give" || tool.ranPast === undefined) return;
  const { moment } = card;
  const [key, encounter] = [keyAt(card, 0), draft.encounter(card.encounter)];
  const movesOf = (row: string): TurnMove[] => encounter?.entry("moves", row) ?? [];
  const row = encounter?.rowsOf(key).find((each) => movesOf(each).some(({ ran }) => ran === id));
  const combatant = row ?? encounter?.combatantFor(key) ?? "";
  const moves = movesOf(combatant);
  const latest = moves.at(-1);
  if (stands(draft, latest?.ran)) return;
  const note = (move: TurnMove | undefined, change: Partial<TurnMove>): void => {
    if (move) encounter?.setEntry("moves", combatant, moves.with(moves.indexOf(move), { ...move, ...change }));
  };
  if (latest && compareMoments(latest, moment) === 0) return note(latest, { ran: id, ranPast: tool.ranPast });
  const stopped = await endRun(draft, key);
  const next = moves.find((move) => compareMoments(move, moment) > 0);
  if (stopped) note(next, { stopped });
}
