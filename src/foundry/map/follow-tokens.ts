import { endPartedHolds } from "../../play/actions/parting.ts";
import { endRun, followToken, isOnRun } from "../../play/actions/running.ts";
import type { Draft } from "../../play/draft/draft.ts";
import { combatantKey, encounterOf, isFighter, keyOf } from "../fighters.ts";
import { isWritersMove } from "../sync/token-writes.ts";
import { countedCombatant } from "./movement.ts";

type Enqueue = (name: string, work: (draft: Draft) => Promise<void>) => void;

/** Has the writer follow tokens' moves, and end the run of whoever leaves a fight and so has no next turn. */
export function followTokens(job: Enqueue): void {
  Hooks.on("updateToken", (token, changed, options) => {
    if (isWritersMove(options)) return;
    if (!["x", "y", "elevation"].some((axis) => axis in changed) || !isFighter(token.actor)) return;
    const [key, encounter] = [keyOf(token.actor), countedCombatant(token)?.parent?.id];
    const tookBack = Boolean((options as { isUndo?: boolean }).isUndo);
    job(`move.${key}.${tookBack}`, async (draft) => {
      if (encounter) await followToken(draft, encounter, key, tookBack);
      await endPartedHolds(draft, key);
    });
  });
  const leaves = (combatant: Combatant.Implementation): void => {
    const key = combatantKey(combatant);
    const moves = (combatant.parent && encounterOf(combatant.parent).moves[combatant.id ?? ""]) || [];
    if (key && moves.some(({ ran }) => ran))
      job(`run.${key}`, async (draft) => void (isOnRun(draft, key, moves) && (await endRun(draft, key))));
  };
  Hooks.on("deleteCombatant", leaves);
  Hooks.on("deleteCombat", (combat) => combat.combatants.forEach(leaves));
}
