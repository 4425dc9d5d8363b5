import { applyChanges, copyOf, reversed, type Change } from "../engine/changes.ts";
import { upToDate } from "../engine/fighter-fields.ts";
import type { Fighter } from "../engine/fighter.ts";
import type { JournalEntry, RecordEntry } from "./journal.ts";

/** The writes that a later write of the same record finishes with steps, with no undo in between. */
export function unfinishedWrites(journal: readonly JournalEntry[]): Set<RecordEntry> {
  const writes = new Set<RecordEntry>();
  const finishing = new Set<string>();
  for (const entry of journal.toReversed()) {
    if (entry.kind !== "record") continue;
    if (entry.undo) finishing.delete(entry.record);
    else if (entry.steps) finishing.add(entry.record);
    else if (finishing.has(entry.record)) writes.add(entry);
  }
  return writes;
}

/** What a journal's entries add up to so far, with the changes of unfinished records kept apart. */
export class JournalSum {
  readonly #fighters = new Map<string, Fighter>();
  #unfinished: RecordEntry[] = [];

  put(key: string, fighter: Fighter): void {
    this.#fighters.set(key, upToDate(copyOf(fighter)));
  }

  /** Adds a write, and gives the fighters that its record has changed since it was last finished. */
  add(entry: RecordEntry, unfinished: boolean): string[] {
    for (const { key, changes } of entry.changes) {
      const fighter = this.#fighters.get(key);
      if (fighter) applyChanges(fighter, changes);
    }
    const earlier = this.#unfinished.filter(({ record }) => record === entry.record);
    if (unfinished) this.#unfinished.push(entry);
    else this.#unfinished = this.#unfinished.filter((write) => !earlier.includes(write));
    return [...earlier, entry].flatMap((write) => write.changes.map(({ key }) => key));
  }

  /** A fighter as it would be if the unfinished records had not begun. It is not to be changed. */
  finished(key: string): Fighter | undefined {
    const fighter = this.#fighters.get(key);
    const early: Change[] = [];
    for (const write of this.#unfinished)
      for (const own of write.changes) if (own.key === key) early.push(...own.changes);
    if (!fighter || early.length === 0) return fighter;
    const without = copyOf(fighter);
    applyChanges(without, reversed(early));
    return without;
  }
}
