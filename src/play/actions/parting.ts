import { isDown } from "../../engine/conditions.ts";
import type { Draft } from "../draft/draft.ts";
import { settingOf } from "../job.ts";
import { areNeighbours } from "../map/distance.ts";
import { runGmAction } from "./gm-actions.ts";

/** Going back can restore a hold whose holder has gone down since. It then ends, on a card of its own. */
export async function endRestoredHolds(draft: Draft): Promise<void> {
  for (const key of draft.fighterKeys()) {
    const before = draft.world.actor(key)?.fighter().given ?? [];
    for (const { name, holder } of draft.fighter(key)?.given ?? []) {
      const isBack = holder && !before.some((given) => given.name === name && given.holder === holder);
      const holding = isBack ? draft.fighter(holder) : null;
      if (holding && isDown(holding, settingOf(draft, [holder]).options))
        await runGmAction(draft, { name: "clear", condition: name }, [key]);
    }
  }
}

/** After a fighter's token has moved, ends each hold, by it or on it, whose two tokens are no longer neighbours. */
export async function endPartedHolds(draft: Draft, key: string): Promise<void> {
  const map = draft.mapInUse([key], settingOf(draft, [key]).encounter);
  if (!map) return;
  for (const held of map.pieces()) {
    for (const { name, holder } of draft.fighter(held.key)?.given ?? []) {
      const holding = holder && (holder === key || held.key === key) ? map.piece(holder) : null;
      if (holding && !areNeighbours(map.grid, holding, map.piece(held.key) ?? held))
        await runGmAction(draft, { name: "clear", condition: name }, [held.key]);
    }
  }
}
