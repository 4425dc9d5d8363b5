import { changesBetween, copyOf, reversed, type Change } from "../../engine/changes.ts";
import { applyWithinBounds, isMovement } from "../draft/cut-offs.ts";
import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";

/*
 * A fighter who has changed while a span of the clock was taken back goes through that span again. The span must not
 * see what came after it, or a later wound would bleed in it too.
 */

/** By fighter, the changes of every record that began while a span stood. What began while it was undone comes before it. */
export function changesAfter(encounter: EncounterDraft, span: string): Map<string, Change[]> {
  const isLater = new Map<string, boolean>();
  const later = new Map<string, Change[]>();
  let stands = false;
  for (const { record, changes, recorded = changes, undo } of encounter.entriesOf()) {
    if (!isLater.has(record)) isLater.set(record, stands);
    if (record === span) stands = !undo;
    if (!isLater.get(record)) continue;
    for (const { key, changes: own } of recorded) later.set(key, [...(later.get(key) ?? []), ...own]);
  }
  return later;
}

/** The changes that some work would make to a fighter without the later ones. The fighter is left as it is. */
export async function changesWithout(
  draft: Draft,
  { key, began }: { key: string; began: number },
  later: readonly Change[],
  work: () => Promise<void>,
): Promise<Change[]> {
  const bounded = draft.bounded(key);
  if (!bounded) return [];
  const { fighter, cutOffs } = bounded;
  const now = copyOf(fighter);
  applyWithinBounds({ ...bounded, cutOffs: copyOf(cutOffs) }, reversed(later), began, draft.order);
  const then = copyOf(fighter);
  await work();
  // A number moves by its difference. For anything else the later word stands.
  const overwritten = new Set(later.map(({ path }) => path.join(".")));
  const made = changesBetween(then, fighter).filter(
    (each) => isMovement(each) || !overwritten.has(each.path.join(".")),
  );
  Object.assign(fighter, now);
  return made;
}
