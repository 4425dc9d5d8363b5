import { givenNamed } from "../../engine/given.ts";
import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import type { TurnMove } from "../encounter.ts";
import { mapUseIn } from "../encounters.ts";
import { nameFor, type Sender } from "../job.ts";
import { allowanceOf, hasTurn, paceOf, RUNNING, stands, usedOf, type Allowance } from "../map/moves.ts";
import { Refused } from "../problem.ts";
import { hasActed } from "../turns/turn-state.ts";
import { undoWhole } from "../undo/undo.ts";
import { runGmAction } from "./gm-actions.ts";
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

/**
 * Has a card, such as standing up, take a fighter's whole move, which comes back if the card is undone. Says false
 * where moves are not counted, and the card should then take the action.
 */
export function spendMove(job: Sender, encounter: EncounterDraft | null, key: string, card: string): boolean {
  const moving = movingIn(job.draft, encounter, key);
  if (!moving) return false;
  const isEnforced = !job.user.isGM && mapUseIn(job.draft.world, moving.encounter.stored) === "enforce";
  if (isEnforced && moving.used > 0) throw new Refused("alreadyMoved", { name: nameFor(job, key) });
  noteOnMove(moving, { stood: card });
  return true;
}

/** Posts the card that begins or ends a run, and gives its id. */
function postRunning(draft: Draft, key: string, active: boolean): Promise<string> {
  const condition = RUNNING;
  return runGmAction(draft, active ? { name: "give", condition, seconds: null } : { name: "clear", condition }, [key]);
}

/** Undoes the card that began or ended a run, if there is one. */
export function takeBackRun(draft: Draft, id: string): void {
  const card = id ? draft.card(id) : null;
  if (card && card.status !== "undone") undoWhole(draft, id, card);
}

/** Gives the id of the card, or blank if the fighter was not running. */
export async function endRun(draft: Draft, key: string): Promise<string> {
  const fighter = draft.fighter(key);
  return fighter && givenNamed(fighter, RUNNING) ? postRunning(draft, key, false) : "";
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
  const ran = await postRunning(draft, key, true);
  const card = draft.card(ran);
  if (card && !hasActed(encounter.spends(combatant), encounter.moment)) spendAction(draft, ran, card);
  noteOnMove(moving, { ran, ranPast: allowance.move });
}

/** Whether a card is the one that gave a fighter's run, and so takes its action. */
export function isRun(draft: Draft, id: string, encounterId: string): boolean {
  const moves = Object.values(draft.encounter(encounterId)?.stored.system.moves ?? {});
  return moves.flat().some(({ ran }) => ran === id);
}
