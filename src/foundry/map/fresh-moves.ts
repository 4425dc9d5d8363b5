import type { Encounter, TurnMove } from "../../play/encounter.ts";
import { compareMoments } from "../../play/turns/turn-state.ts";

/*
 * Foundry records each token's moves. Where the map is in use, the writer empties that record whenever the encounter
 * gives a fighter another turn's move. Core would do it only for a turn that starts, and not for one that is passed over.
 */

/** The ids of the combatants to whom an update of an encounter, given by dotted paths, gives another turn's move. */
export function freshMovers({ moves }: Encounter, update: Record<string, unknown>): string[] {
  return Object.entries(update).flatMap(([path, value]) => {
    const id = /^system\.moves\.(\w+)$/.exec(path)?.[1];
    if (!id) return [];
    const [before, after] = [moves[id]?.at(-1), (value as TurnMove[]).at(-1)];
    return before && after && compareMoments(before, after) === 0 ? [] : [id];
  });
}

const clearing = new WeakMap<object, Promise<unknown>>();

export function clearRecordedMoves(combat: Combat.Implementation, ids: readonly string[]): void {
  const tokens = ids.flatMap((id) => combat.combatants.get(id)?.token ?? []);
  const moved = tokens.filter((token) => token.movementHistory.length > 0);
  clearing.set(combat, Promise.all(moved.map((token) => token.clearMovementHistory())).catch(console.error));
}

/** The writer waits for this after it updates an encounter, or its next job would count the last turn's moves. */
export async function recordsCleared(combat: Combat.Implementation): Promise<void> {
  await clearing.get(combat);
}
