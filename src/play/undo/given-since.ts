import type { Change } from "../../engine/changes.ts";
import type { Given } from "../../engine/condition-rows.ts";
import { givenNamed } from "../../engine/given.ts";
import type { Card, CardFighter } from "../card.ts";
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
