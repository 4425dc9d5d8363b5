import { applyChanges, changesBetween, copyOf, reversed, type Change } from "../../engine/changes.ts";
import type { Fighter } from "../../engine/fighter.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";

/* A span of the clock that runs again must not see what came after it, or a later wound would bleed in it too. */

/** By fighter, the changes of every record that began while a span stood. What began while it was undone comes before it. */
export function changesAfter(encounter: EncounterDraft, span: string): Map<string, Change[]> {
  const isLater = new Map<string, boolean>();
  const later = new Map<string, Change[]>();
  let stands = false;
  for (const { record, changes, undo } of encounter.entriesOf()) {
    if (!isLater.has(record)) isLater.set(record, stands);
    if (record === span) stands = !undo;
    if (!isLater.get(record)) continue;
    for (const { key, changes: own } of changes) later.set(key, [...(later.get(key) ?? []), ...own]);
  }
  return later;
}

/** Works on a fighter as it was before some changes, and then makes the same difference to it as it is. */
export async function asBefore(fighter: Fighter, later: readonly Change[], work: () => Promise<void>): Promise<void> {
  if (later.length === 0) return work();
  const now = copyOf(fighter);
  applyChanges(fighter, reversed(later));
  const then = copyOf(fighter);
  await work();
  // A number moves by its difference. For anything else the later word stands.
  const overwritten = new Set(later.map(({ path }) => path.join(".")));
  const made = changesBetween(then, fighter).filter(
    ({ path, to }) => typeof to === "number" || !overwritten.has(path.join(".")),
  );
  applyChanges(Object.assign(fighter, now), made);
}
