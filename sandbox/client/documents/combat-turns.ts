import type { Data } from "../../common/objects.ts";
import { ActiveEffect } from "./active-effect.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";

export interface CombatState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

const REGION_EVENTS = {
  turnEnd: "tokenTurnEnd",
  roundEnd: "tokenRoundEnd",
  roundStart: "tokenRoundStart",
  turnStart: "tokenTurnStart",
};

/** Core keeps this part private: a system that calls `_onStartTurn` itself gets no expiry, clearing or Region event. */
async function run(
  combat: Combat,
  event: keyof typeof REGION_EVENTS,
  context: Data,
  combatant?: Combatant,
): Promise<void> {
  if (!combatant) await combat[event === "roundEnd" ? "_onEndRound" : "_onStartRound"](context);
  else await combat[event === "turnEnd" ? "_onEndTurn" : "_onStartTurn"](combatant, context);
  if (event === "turnStart" && combatant?.token) await combat._clearMovementHistoryOnStartTurn(combatant, context);
  await ActiveEffect.registry?.refresh(event, { ...context, combat });
  for (const each of combatant ? [combatant] : combat.turns) {
    const data = { ...context, token: each.token, combatant: each, combat };
    for (const region of each.token?.regions ?? []) void region._triggerEvent(REGION_EVENTS[event], data);
  }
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
    if (ending && round > 0) await run(combat, "turnEnd", { round, turn, skipped: departed }, ending);
    departed = true;
    turn += 1;
    if (round < to.round && (round === 0 || turn >= turns.length)) {
      if (round > 0) await run(combat, "roundEnd", { round, skipped: round !== from.round });
      round += 1;
      turn = 0;
      await run(combat, "roundStart", { round, skipped: round !== to.round });
    }
    const starting = round === to.round && to.turn === null ? undefined : turns[turn];
    if (starting)
      await run(combat, "turnStart", { round, turn, skipped: round !== to.round || turn !== lastTurn }, starting);
  }
}
