import type { Card } from "../card.ts";
import type { FighterChanges, RecordEntry, TableStep } from "../../files/journal.ts";
import { changesBetween, copyOf } from "../../engine/changes.ts";
import type { Fighter } from "../../engine/fighter.ts";
import type { Draft } from "./draft.ts";

/** What a record's journal entry says besides its changes. `steps` go only to the encounter that `home` names. */
interface Closing extends Pick<RecordEntry, "undo" | "round"> {
  steps?: TableStep[];
  home?: string;
}

/** Watches the fighters that one record touches, to say what it really changed. */
export class Recording {
  readonly draft: Draft;
  readonly id: string;
  private readonly before = new Map<string, Fighter>();

  constructor(draft: Draft, id: string) {
    this.draft = draft;
    this.id = id;
  }

  fighter(key: string | undefined): Fighter | null {
    const fighter = key === undefined ? null : this.draft.fighter(key);
    if (key !== undefined && fighter && !this.before.has(key)) this.before.set(key, copyOf(fighter));
    return fighter;
  }

  /** Writes the changes in the journal of each encounter that holds one of the fighters, and returns them. */
  close({ steps, home, ...rest }: Closing = {}): FighterChanges[] {
    const touched = [...this.before].flatMap(([key, before]) => {
      const after = this.draft.fighter(key);
      return after ? [{ key, before, after, changes: changesBetween(before, after) }] : [];
    });
    const changesOf = (fighters: typeof touched): FighterChanges[] =>
      fighters.filter(({ changes }) => changes.length > 0).map(({ key, changes }) => ({ key, changes }));

    const all = changesOf(touched);
    if (all.length === 0 && !steps && !rest.undo) return all;
    for (const encounter of this.draft.allEncounters()) {
      const held = touched.filter(({ key }) => encounter.combatantFor(key));
      const changes = changesOf(held);
      const atHome = encounter.id === home && held.length === touched.length;
      if (changes.length === 0 && !(atHome && (steps || rest.undo))) continue;
      const entry: RecordEntry = {
        kind: "record",
        record: this.id,
        changes,
        ...rest,
        ...(atHome && steps && { steps }),
      };
      encounter.addRecord(entry, atHome ? held : held.filter((each) => each.changes.length > 0));
    }
    return all;
  }

  /** Closes the recording and adds its changes to a card, for undo. */
  closeOnto(card: Card, steps?: TableStep[]): void {
    for (const { key, changes } of this.close({ steps, home: card.encounter })) {
      const fighter = card.fighters.find((each) => each.key === key);
      if (!fighter) continue;
      fighter.changes.push(...changes);
      card.order = fighter.order = this.draft.order;
    }
  }
}
