import { optionsIn } from "../encounters.ts";
import { type World, type WorldEncounter } from "../world.ts";
import type { Encounter, Moment, Spend } from "../encounter.ts";
import type { JournalEntry, RecordEntry } from "../../files/journal.ts";
import type { Fighter } from "../../engine/fighter.ts";
import type { Options } from "../../engine/options.ts";
import type { Order } from "../../engine/order.ts";
import { journalOf } from "../journal.ts";
import { attacksLeft, momentOf, orderOf } from "../turns/turn-state.ts";
import { fingerprint } from "./fingerprint.ts";

type Keyed = "initiative" | "clock" | "spent" | "moves" | "targets" | "seen" | "journal";
type Plain = Exclude<keyof Encounter, Keyed>;

/** Older spends are forgotten, but never so soon that the longest multi-round action loses count. */
const SPENDS_KEPT = 40;

/** An encounter as a job means to leave it. Reading sees the job's own changes. */
export class EncounterDraft {
  readonly id: string;
  /** The encounter as the job found it. */
  readonly stored: WorldEncounter;
  readonly options: Options;
  order: Order;
  /** By combatant: its fighter's key, or null if the actor has gone. In order of creation. */
  readonly keys: Map<string, string | null>;
  round: number;
  /** The seconds that world time gains with this update. */
  worldSeconds = 0;
  private readonly changed = new Map<string, unknown>();
  private readonly rows = new Map<string | null, string[]>();
  private readonly added: JournalEntry[] = [];

  constructor(world: World, stored: WorldEncounter) {
    this.id = stored.id;
    this.stored = stored;
    this.options = optionsIn(world, stored);
    this.order = orderOf(world, stored);
    this.round = stored.round;
    this.keys = new Map(stored.combatants().map(({ id, key }) => [id, key]));
    for (const [id, key] of this.keys) if (key) this.rows.set(key, [...this.rowsOf(key), id]);
  }

  get<Key extends Plain>(key: Key): Encounter[Key] {
    return (this.changed.get(key) ?? this.stored.system[key]) as Encounter[Key];
  }

  set<Key extends Plain>(key: Key, value: Encounter[Key]): void {
    this.changed.set(key, value);
  }

  entry<Key extends Keyed>(map: Key, id: string | number): Encounter[Key][string] | undefined {
    return (this.changed.get(`${map}.${id}`) ?? this.stored.system[map][id]) as Encounter[Key][string] | undefined;
  }

  setEntry<Key extends Keyed>(map: Key, id: string | number, value: Encounter[Key][string]): void {
    this.changed.set(`${map}.${id}`, value);
  }

  get moment(): Moment {
    return momentOf(this.round, { pass: this.get("pass"), seconds: this.get("seconds") });
  }

  /** The key of a combatant's fighter, or blank. */
  keyOf(combatant: string): string {
    return this.keys.get(combatant) ?? "";
  }

  /** A fighter's combatants. A linked actor can have several, which share one set of actions and attacks. */
  rowsOf(key: string): string[] {
    return this.rows.get(key) ?? [];
  }

  /** The combatant that a fighter acts as: of several tokens, the one whose turn it is. */
  combatantFor(key: string): string | null {
    const current = this.get("current");
    return this.keys.get(current) === key ? current : (this.rowsOf(key)[0] ?? null);
  }

  private rowsLike(combatant: string): string[] {
    return this.rows.get(this.keys.get(combatant) ?? null) ?? [combatant];
  }

  /** A row that has only just joined has none of its fighter's spends yet, so the fullest row counts. */
  spends(combatant: string): Spend[] {
    const lists = this.rowsLike(combatant).map((id) => this.entry("spent", id) ?? []);
    return lists.reduce((fullest, list) => (list.length > fullest.length ? list : fullest));
  }

  private setSpends(combatant: string, spends: Spend[]): void {
    for (const id of this.rowsLike(combatant)) this.setEntry("spent", id, spends);
  }

  /** Copies each fighter's spends to all its rows, so that any of them can be shown or removed. */
  shareSpends(): void {
    for (const [first = "", second] of this.rows.values())
      if (second && this.spends(first).length > 0) this.setSpends(first, this.spends(first));
  }

  spend(combatant: string, spend: Spend): void {
    const spends = [...this.spends(combatant), spend];
    const kept = spends.filter(({ melee }, index) => melee >= spend.melee - 1 || index >= spends.length - SPENDS_KEPT);
    this.setSpends(combatant, kept);
  }

  /** Gives back each spend that matches, to everyone. */
  refund(matches: (spend: Spend, combatant: string) => boolean): void {
    for (const id of this.keys.keys()) {
      const kept = this.spends(id).filter((spend) => !matches(spend, id));
      if (kept.length < this.spends(id).length) this.setSpends(id, kept);
    }
  }

  attacksLeft(combatant: string, fighter: Fighter, moment = this.moment): number {
    return attacksLeft(fighter, this.spends(combatant), moment, this.order, this.options);
  }

  /** Notes a state for the journal, and says whether it differs from the last one noted under that name. */
  private differs(name: string, state: unknown): boolean {
    const [id, print] = [name.replaceAll(".", "_"), fingerprint(state)];
    const last = this.entry("seen", id);
    this.setEntry("seen", id, print);
    return last !== print;
  }

  /** Adds a record to the journal, after any fighter or option that is not as the journal left it. */
  addRecord(entry: RecordEntry, fighters: readonly { key: string; before: Fighter; after: Fighter }[]): void {
    if (this.differs("options", this.options)) this.added.push({ kind: "options", options: this.options });
    for (const { key, before, after } of fighters) {
      if (this.differs(key, before)) this.added.push({ kind: "fighter", key, fighter: before });
      if (entry.changes.some((changed) => changed.key === key)) this.differs(key, after);
    }
    this.added.push(entry);
  }

  /** All that the journal holds of one record, or by default of every record, oldest first. */
  entriesOf(record?: string): RecordEntry[] {
    const entries = [...journalOf(this.stored.system, record), ...this.added].filter(
      (entry) => entry.kind === "record",
    );
    return record === undefined ? entries : entries.filter((entry) => entry.record === record);
  }

  /** The document update: only what differs from what is stored. */
  toUpdate(): Record<string, unknown> {
    const { entries } = this.stored.system;
    this.added.forEach((entry, index) => this.setEntry("journal", entries + index, JSON.stringify(entry)));
    this.set("entries", entries + this.added.length);

    const update: Record<string, unknown> = {};
    for (const [path, value] of this.changed) {
      const [key, id] = path.split(".");
      const stored = id === undefined ? this.stored.system[key as Plain] : this.stored.system[key as Keyed][id];
      if (JSON.stringify(value) !== JSON.stringify(stored)) update[`system.${path}`] = value;
    }
    if (this.round !== this.stored.round) update.round = this.round;
    if (this.changed.has("lineup")) {
      const index = this.get("lineup").findIndex(({ id }) => id === this.get("current"));
      const turn = index < 0 ? null : index;
      if (turn !== this.stored.turn) update.turn = turn;
    }
    return update;
  }
}
