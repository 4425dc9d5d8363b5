import type { Result } from "../../play/problem.ts";
import { cardOf } from "../cards.ts";
import { areCombatantsMirrored, areIconsMirrored } from "./mirrors.ts";

/*
 * A macro or a module that has awaited a change reads `actor.statuses` and the combatants next. Those are mirrors, which
 * follow the change by a round trip, so what is given to such callers waits for them. Neither queue waits with it.
 */

/** A mirror whose write fails holds a caller no longer than this. */
const LONGEST_MILLISECONDS = 3000;

const MIRROR_HOOKS = ["createActiveEffect", "deleteActiveEffect", "updateCombatant"] as const;

/** Resolves once this client has the mirrors of these fighters, and of every encounter's order. */
export function untilMirrored(fighters: Iterable<string>): Promise<void> {
  const keys = new Set(fighters);
  const awaited = new Set(keys);
  const agree = (): boolean => {
    for (const key of awaited) {
      if (!areIconsMirrored(key)) return false;
      awaited.delete(key);
    }
    return areCombatantsMirrored(keys);
  };
  if (agree()) return Promise.resolve();
  return new Promise((resolve) => {
    const hooks = MIRROR_HOOKS.map((name) => [name, Hooks.on(name, () => void (agree() && finish()))] as const);
    const timer = setTimeout(finish, LONGEST_MILLISECONDS);
    function finish(): void {
      for (const [name, hook] of hooks) Hooks.off(name, hook);
      clearTimeout(timer);
      resolve();
    }
  });
}

/** A request's result, once the fighters on its cards are mirrored. */
export async function mirrored(result: Result): Promise<Result> {
  if (!result.ok) return result;
  const fighters = result.cards.flatMap((id) => cardOf(game.messages.get(id))?.fighters ?? []);
  await untilMirrored(fighters.map(({ key }) => key));
  return result;
}
