import { isByMelee, isBySide } from "../../engine/order.ts";
import { endRun, isOnRun, takeBackRun } from "../actions/running.ts";
import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import type { TurnMove } from "../encounter.ts";
import { mapUseIn } from "../encounters.ts";
import { stands } from "../map/moves.ts";
import { compareMoments, hasActed, sameTurn } from "./turn-state.ts";
import { placeOfCurrent } from "./waiting.ts";

/* Gives each fighter a fresh move when its turn comes, and the earlier one back when the tracker goes back. */

const MOVES_KEPT = 10;

type When = Pick<TurnMove, "round" | "pass">;

/** The combatants whose turn has come in this round or pass, even if it was then put off or passed over. */
function reached(draft: Draft, encounter: EncounterDraft): Set<string> {
  const { round, pass } = encounter.moment;
  const [current, place] = [encounter.get("current"), placeOfCurrent(encounter)];
  const sideOf = (id: string) => draft.world.actor(encounter.keyOf(id))?.side;
  const hasCome = (id: string, index: number): boolean => {
    if (id === current || encounter.get("delayed").some((turn) => sameTurn(turn, { round, pass, id }))) return true;
    if (index > place) return isBySide(encounter.order) && sideOf(id) === sideOf(current);
    // A fighter with no attacks left sits out the melee's later passes.
    return !isByMelee(encounter.order) || hasActed(encounter.spends(id), encounter.moment);
  };
  const ids = encounter.get("lineup").map(({ id }) => id);
  return new Set(round > 0 ? ids.filter(hasCome) : []);
}

/** Within a round, going back leaves done what a fighter did with its move, as it does with its action. */
function isUsed({ world }: Draft, encounter: EncounterDraft, id: string, { ran, stood }: TurnMove): boolean {
  const key = encounter.keyOf(id);
  return stands(world, ran) || stands(world, stood) || Boolean(world.map([key], encounter)?.piece(key)?.moved);
}

function dropMoves(draft: Draft, encounter: EncounterDraft, id: string, isAhead: (move: TurnMove) => boolean): void {
  const moves = encounter.entry("moves", id) ?? [];
  const kept = moves.filter((move) => !isAhead(move));
  if (kept.length === moves.length) return;
  for (const { ran, stopped } of moves.slice(kept.length).reverse()) {
    takeBackRun(draft, ran);
    takeBackRun(draft, stopped);
  }
  encounter.setEntry("moves", id, kept);
}

async function beginMove(draft: Draft, encounter: EncounterDraft, id: string, { round, pass }: When): Promise<void> {
  const key = encounter.keyOf(id);
  const moves = encounter.entry("moves", id) ?? [];
  const last = moves.at(-1);
  if (last && compareMoments(last, { round, pass }) >= 0) return;
  const hasRun = isOnRun(draft, key, moves);
  if (!hasRun && mapUseIn(draft.world, encounter.stored) === "off") return;
  const stopped = hasRun ? await endRun(draft, key) : "";
  const fresh = { round, pass, ran: "", ranPast: 0, stood: last?.owed ?? "", stopped };
  encounter.setEntry("moves", id, [...moves, fresh].slice(-MOVES_KEPT));
}

/** Gives a fighter who is to be played ahead of its turn that turn's move, if it has used its last. Says whether it did. */
export async function beginMoveEarly(draft: Draft, encounter: EncounterDraft, id: string): Promise<boolean> {
  const last = encounter.entry("moves", id)?.at(-1);
  if (!last || compareMoments(last, encounter.moment) >= 0 || !isUsed(draft, encounter, id, last)) return false;
  await beginMove(draft, encounter, id, encounter.moment);
  return encounter.entry("moves", id)?.at(-1) !== last;
}

/** `wentBack` says that the tracker has gone back, perhaps within a round. */
export async function followMoves(draft: Draft, encounter: EncounterDraft, wentBack = false): Promise<void> {
  const isOff = mapUseIn(draft.world, encounter.stored) === "off";
  if (isOff && Object.keys(encounter.stored.system.moves).length === 0) return;
  const [now, come] = [encounter.moment, reached(draft, encounter)];
  for (const id of encounter.keys.keys()) {
    const isUnused = (move: TurnMove): boolean => wentBack && !come.has(id) && !isUsed(draft, encounter, id, move);
    dropMoves(draft, encounter, id, (move) => (compareMoments(move, now) || Number(isUnused(move))) > 0);
    // One who acts early is passed over, and at the end of the order the tracker never gets past it.
    const early = encounter.spends(id).findLast((spend) => spend.kind === "action" && compareMoments(spend, now) < 0);
    const turn = come.has(id) ? now : early;
    if (turn) await beginMove(draft, encounter, id, turn);
  }
}
