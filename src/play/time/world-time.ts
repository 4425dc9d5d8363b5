import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";

/* A fight can take world time: as much as the furthest second that the active encounter's clock has reached. */

/** An encounter stored by an earlier release has no `furthest`, and has reached the second that it stands at. */
export function furthestSecond(encounter: EncounterDraft): number {
  return Math.max(encounter.get("furthest"), encounter.stored.system.seconds);
}

export function takesWorldTime({ world }: Draft, encounter: EncounterDraft): boolean {
  return world.setting("fightsTakeTime") && world.activeEncounterId === encounter.id;
}

/** The seconds that world time gains if an encounter's clock goes on to this second. */
export function worldSecondsTo(draft: Draft, encounter: EncounterDraft, second: number): number {
  return takesWorldTime(draft, encounter) ? Math.max(0, second - furthestSecond(encounter)) : 0;
}

/** The second from which a fighter follows an encounter's clock, having followed world time until then. */
export function joinedAt(encounter: EncounterDraft, key: string): number {
  const late = encounter.get("lineup").filter(({ since }) => since > 0);
  return Math.min(...encounter.rowsOf(key).map((row) => late.find(({ id }) => id === row)?.since ?? 0));
}
