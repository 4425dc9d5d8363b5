import { applyChanges, changesBetween, copyOf, reversed } from "../../engine/changes.ts";
import type { Share } from "../../files/journal.ts";
import { isMovement } from "../draft/cut-offs.ts";
import type { Draft } from "../draft/draft.ts";
import { fingerprint } from "../draft/fingerprint.ts";
import { Recording, type Closing } from "../draft/recording.ts";

/* A share is what one record did to one fighter. Putting it back is the exact inverse of taking it back. */

/** Reverses shares on the fighters as they are now, and notes on each how to put it back. */
export function takeBack(draft: Draft, id: string, shares: readonly Share[], closing: Closing): void {
  const recording = new Recording(draft, id);
  for (const share of shares) {
    const fighter = draft.fighter(share.key);
    if (!fighter) continue;
    const before = copyOf(fighter);
    if (share.changes.length > 0) recording.apply(share.key, reversed(share.changes), (share.began ??= 0));
    const restores = changesBetween(fighter, before).filter((change) => !isMovement(change));
    share.undone = { left: fingerprint(fighter), restores };
  }
  recording.close(closing);
}

/** Whether a fighter is just as taking back its share left it. If not, the rules may now have something else to say. */
export function isAsLeft(draft: Draft, { key, undone }: Share): boolean {
  return undone !== undefined && undone.left === fingerprint(draft.fighter(key));
}

/** Numbers move as they first did. Anything else, such as a wound, goes back to what taking the share back found. */
export function putBack(recording: Recording, share: Share): void {
  const { key, changes, began = 0, undone } = share;
  const fighter = recording.fighter(key);
  recording.apply(key, undone ? changes.filter(isMovement) : changes, began, changes);
  if (fighter && undone) applyChanges(fighter, undone.restores);
  delete share.undone;
}
