import { isDown } from "../../engine/conditions.ts";
import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import type { Place } from "../encounter.ts";
import { hasActed } from "./turn-state.ts";

/* Who has still to take a turn in this round or pass. */

/** Whether a combatant is up and has an action to take in a pass of this round. */
export function canAct(draft: Draft, encounter: EncounterDraft, id: string, pass = encounter.get("pass")): boolean {
  const fighter = draft.fighter(encounter.keyOf(id));
  if (!fighter || isDown(fighter, encounter.options) || encounter.attacksLeft(id, fighter) < 1) return false;
  return !hasActed(encounter.spends(id), { ...encounter.moment, pass });
}

export function firstToAct(draft: Draft, encounter: EncounterDraft, places: readonly Place[]): string | undefined {
  return places.find(({ id }) => canAct(draft, encounter, id))?.id;
}

export function placeOfCurrent(encounter: EncounterDraft): number {
  return encounter.get("lineup").findIndex(({ id }) => id === encounter.get("current"));
}

export function afterCurrent(encounter: EncounterDraft): Place[] {
  return encounter.get("lineup").slice(placeOfCurrent(encounter) + 1);
}

/** Whoever is still to act stays after the present turn, however their number or its fighter's has changed. */
export function keepWaiting(draft: Draft, encounter: EncounterDraft, waiting: readonly Place[]): void {
  const [lineup, place] = [encounter.get("lineup"), placeOfCurrent(encounter)];
  if (place < 0) return;
  const ids = new Set(waiting.map(({ id }) => id));
  const overtaking = lineup.slice(0, place).filter(({ id }) => ids.has(id) && canAct(draft, encounter, id));
  const others = lineup.slice(0, place + 1).filter((each) => !overtaking.includes(each));
  encounter.set("lineup", [...others, ...overtaking, ...lineup.slice(place + 1)]);
}
