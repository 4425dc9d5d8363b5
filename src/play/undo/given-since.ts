import type { Change } from "../../engine/changes.ts";
import type { Given } from "../../engine/condition-rows.ts";
import { givenNamed } from "../../engine/given.ts";
import type { RecordEntry } from "../../files/journal.ts";
import type { Card, CardFighter } from "../card.ts";
import { isMovement, movement } from "../draft/cut-offs.ts";
import type { Draft } from "../draft/draft.ts";
import { Recording } from "../draft/recording.ts";

/* What has become of the conditions that a card gave. */

/** The conditions that some changes add to a fighter. */
export function givenIn(changes: readonly Change[]): Given[] {
  return changes.flatMap(({ path, to }) =>
    path[0] === "given" && path.length === 2 && to ? (to as unknown as Given) : [],
  );
}

/**
 * Undoing a card notes how long its conditions had left. If the clock has been rewound since, that found no condition
 * to give its seconds back to, so they are added to the note. Call this before the card is redone.
 */
export function restoreRewoundTime(draft: Draft, id: string, card: Card): void {
  for (const { key, changes, undone } of card.fighters) {
    for (const left of givenIn(undone?.restores ?? [])) {
      const whole = givenIn(changes).find(({ name }) => name === left.name)?.seconds;
      if (!whole || !left.seconds) continue;
      const rewound = changesSinceUndo(draft.encounter(card.encounter)?.entriesOf() ?? [], id, key)
        .filter((change) => isMovement(change) && change.path.join(".") === `given.${left.id}.seconds`)
        .reduce((sum, change) => sum + movement(change), 0);
      left.seconds = Math.min(whole, left.seconds + Math.max(0, rewound));
    }
  }
}

/** How the records that were there when a card was last undone have moved a fighter since, or tried to. */
function changesSinceUndo(entries: readonly RecordEntry[], id: string, key: string): Change[] {
  const at = entries.findLastIndex(({ record, undo }) => record === id && undo) + 1;
  const earlier = new Set(entries.slice(0, at).map(({ record }) => record));
  return entries
    .slice(at)
    .filter(({ record }) => earlier.has(record))
    .flatMap(({ changes, recorded = changes }) => recorded.flatMap((each) => (each.key === key ? each.changes : [])));
}

/**
 * A card that runs again gives its conditions for their whole time. Call this once its shares have been taken back, and
 * what it returns once it has run, to take off the seconds that had passed. Those are the clock's doing and stay off the
 * card, so a rewind gives them back.
 */
export function keepTimeRun(draft: Draft, id: string, card: Card, shares: readonly CardFighter[]): () => void {
  const aged = shares.flatMap(({ key, changes, undone }) =>
    givenIn(changes).flatMap(({ name, seconds }) => {
      const left = givenIn(undone?.restores ?? []).find((each) => each.name === name)?.seconds;
      return seconds && left && left < seconds ? { key, name, passed: seconds - left } : [];
    }),
  );
  return () => {
    const recording = new Recording(draft, id);
    for (const { key, name, passed } of aged) {
      const fighter = recording.fighter(key);
      const given = fighter && givenNamed(fighter, name);
      // If an overrule has made it too short to have lasted, the next tick ends it.
      if (given?.seconds) given.seconds = Math.max(1, given.seconds - passed);
    }
    recording.close({ home: card.encounter });
  };
}
