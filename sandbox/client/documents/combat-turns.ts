import type { Combat } from "./combat.ts";

export interface CombatState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

/** Runs the end and start events from one turn to a later one. Whatever was jumped over is marked as skipped. */
export async function runTurnEvents(combat: Combat, from: CombatState, to: CombatState): Promise<void> {
  const { turns } = combat;
  const lastTurn = to.turn ?? -1;
  let { round } = from;
  let turn = from.turn ?? -1;
  let departed = false;
  while (round < to.round || (round === to.round && turn < lastTurn)) {
    const ending = departed ? turns[turn] : combat.combatants.get(from.combatantId);
    if (ending && round > 0) await combat._onEndTurn(ending, { round, turn, skipped: departed });
    departed = true;
    turn += 1;
    if (round < to.round && (round === 0 || turn >= turns.length)) {
      if (round > 0) await combat._onEndRound({ round, skipped: round !== from.round });
      round += 1;
      turn = 0;
      await combat._onStartRound({ round, skipped: round !== to.round });
    }
    const starting = round === to.round && to.turn === null ? undefined : turns[turn];
    if (starting)
      await combat._onStartTurn(starting, { round, turn, skipped: round !== to.round || turn !== lastTurn });
  }
}
