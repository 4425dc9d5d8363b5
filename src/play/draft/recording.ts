import type { Card, CardFighter } from "../card.ts";
import type { FighterChanges, RecordEntry, TableStep } from "../../files/journal.ts";
import { changesBetween, copyOf, type Change } from "../../engine/changes.ts";
import type { Fighter } from "../../engine/fighter.ts";
import { applyWithinBounds } from "./cut-offs.ts";
import type { Draft } from "./draft.ts";

/** What a record's journal entry says besides its changes. `steps` and `rewound` go only to the encounter `home`. */
export interface Closing extends Pick<RecordEntry, "undo" | "round" | "steps" | "rewound"> {
  home?: string;
}

const changesOf = (fighters: readonly FighterChanges[]): FighterChanges[] =>
  fighters.filter(({ changes }) => changes.length > 0).map(({ key, changes }) => ({ key, changes }));

const givesTo = ({ parts, fighters }: Card, share: CardFighter): boolean =>
  parts.some(({ fighter, events }) => fighters[fighter] === share && events.some(({ type }) => type === "given"));

/** Watches the fighters that one record touches, to say what it changed. */
export class Recording {
  readonly draft: Draft;
  readonly id: string;
  private readonly before = new Map<string, Fighter>();
  /** By fighter: what `apply` was given. That is what the record did, whatever a bound let show. */
  private readonly applied = new Map<string, Change[]>();

  constructor(draft: Draft, id: string) {
    this.draft = draft;
    this.id = id;
  }

  fighter(key: string): Fighter | null {
    const fighter = this.draft.fighter(key);
    if (fighter && !this.before.has(key)) this.before.set(key, copyOf(fighter));
    return fighter;
  }

  /** Makes changes for a record that first changed this fighter in the job numbered `began`. */
  apply(key: string, changes: readonly Change[], began: number, recorded = changes): void {
    const bounded = recorded.length > 0 && this.fighter(key) && this.draft.bounded(key);
    if (!bounded) return;
    applyWithinBounds(bounded, changes, began, this.draft.order);
    this.applied.set(key, [...(this.applied.get(key) ?? []), ...recorded]);
  }

  /** What the record has done to a fighter during this recording. */
  changesTo(key: string): Change[] {
    const [before, after] = [this.before.get(key), this.draft.fighter(key)];
    return this.applied.get(key) ?? (before && after ? changesBetween(before, after) : []);
  }

  /** Writes the changes in the journal of each encounter that holds one of the fighters. */
  close({ steps, rewound, home, ...rest }: Closing = {}): void {
    const touched = [...this.before].flatMap(([key, before]) => {
      const after = this.draft.fighter(key);
      return after ? [{ key, before, after, changes: changesBetween(before, after) }] : [];
    });
    const recorded = changesOf(touched.map(({ key, changes }) => ({ key, changes: this.applied.get(key) ?? changes })));
    if (recorded.length === 0 && !steps && !rest.undo) return;
    for (const encounter of this.draft.allEncounters()) {
      const held = touched.filter(({ key }) => encounter.combatantFor(key));
      const changes = changesOf(held);
      const isHome = encounter.id === home;
      const isWhole = isHome && held.length === touched.length;
      const differs = isHome && this.applied.size > 0 && JSON.stringify(recorded) !== JSON.stringify(changes);
      if (changes.length === 0 && !differs && !(isHome && rest.undo) && !(isWhole && steps)) continue;
      const entry: RecordEntry = {
        kind: "record",
        record: this.id,
        order: this.draft.order,
        changes,
        ...rest,
        ...(differs && { recorded }),
        ...(isHome && rewound && { rewound }),
        ...(isWhole && steps && { steps }),
      };
      encounter.addRecord(entry, isWhole ? held : held.filter((each) => each.changes.length > 0));
    }
  }

  /** Closes the recording of what the rules have done, and adds that to a card, for undo. */
  closeOnto(card: Card, steps?: TableStep[]): void {
    for (const share of card.fighters) {
      const before = this.before.get(share.key);
      const changes = before ? this.changesTo(share.key) : [];
      // A condition that was there already is given with no change, but still comes after the card that first gave it.
      if (share.changes.length === 0 && givesTo(card, share)) share.order = this.draft.order;
      if (changes.length === 0) continue;
      share.began ??= share.changes.length > 0 ? 0 : this.draft.order;
      // A card that runs again keeps its place before whatever has been cut off since it first ran.
      const bounded = share.began < this.draft.order ? this.draft.bounded(share.key) : null;
      if (bounded?.cutOffs.length) {
        Object.assign(bounded.fighter, copyOf(before));
        this.apply(share.key, changes, share.began);
      }
      share.changes.push(...changes);
      card.order = share.order = this.draft.order;
    }
    this.close({ steps, home: card.encounter });
  }
}
