import type { Draft } from "../draft/draft.ts";
import { mapUseIn } from "../encounters.ts";
import { settingOf } from "../job.ts";
import { areNeighbours } from "../map/distance.ts";
import { runGmAction } from "./gm-actions.ts";

/** After a fighter's token has moved, ends each hold, by it or on it, whose two tokens are no longer neighbours. */
export async function endPartedHolds(draft: Draft, key: string): Promise<void> {
  const { encounter } = settingOf(draft, [key]);
  const map = mapUseIn(draft.world, encounter?.stored) === "off" ? null : draft.map([key], encounter);
  if (!map) return;
  for (const held of map.pieces()) {
    for (const { name, holder } of draft.fighter(held.key)?.given ?? []) {
      const holding = holder && (holder === key || held.key === key) ? map.piece(holder) : null;
      if (holding && !areNeighbours(map.grid, holding, map.piece(held.key) ?? held))
        await runGmAction(draft, { name: "clear", condition: name }, [held.key]);
    }
  }
}
