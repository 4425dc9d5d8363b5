import type { Throw } from "../engine/attack/blast.ts";
import type { CoverStep, Situation } from "../engine/attack/situation.ts";
import type { Change } from "../engine/changes.ts";
import type { GivenRow } from "../engine/condition-rows.ts";
import type { Fighter, PoolName } from "../engine/fighter.ts";
import type { DefenceKind, Purpose } from "../engine/host.ts";
import type { SaveKind } from "../engine/items.ts";
import type { Options } from "../engine/options.ts";
import type { Location } from "../rulesets/painful/body/locations.ts";

/** Die faces by purpose, in the order that they were asked for. */
export type Faces = Partial<Record<Purpose, number[]>>;

/** What was done at the table, as a fight file's step would say it, but with keys for fighters and ids for weapons. */
export type TableStep = StepKeys & {
  /** The rows of the conditions that it could give, as they were then. */
  rows?: GivenRow[];
};

type StepKeys =
  | (Omit<Situation, "aim"> & {
      attack: string;
      target: string;
      weapon: string;
      defence?: DefenceKind;
      rollWithBlow?: boolean;
      aim?: Location;
      rolls: Faces;
    })
  | { harm: string; pool: PoolName; amount: number; rolls: Faces }
  | { heal: string; pool: PoolName; amount: number }
  | { hazard: string; amount: number; deepChance: number; rolls: Faces }
  | (Throw & { blast: string; weapon: string; caught: { key: string; cover: CoverStep; rolls: Faces }[]; rolls: Faces })
  | { give: string; condition: string; seconds?: number }
  | { clear: string; condition: string }
  | { save: string; kind: SaveKind; intensity: number; rolls: Faces }
  | { escape: string; from: string; rolls: Faces }
  | { treat: string; wounds?: number }
  | { intervene: string }
  | { rest: string }
  /** `from` is the encounter's second before the wait. Only the fighters in `rolls` follow this encounter's clock. */
  | { wait: number; from: number; rolls: Record<string, Faces> };

export interface FighterChanges {
  key: string;
  changes: Change[];
}

/** What one record has done to one fighter. */
export interface Share extends FighterChanges {
  /** The writer's count of jobs when the record first changed it. By default 0. */
  began?: number;
  /** While it is taken back: the fighter's fingerprint just after that, and how to restore all but its numbers. */
  undone?: { left: string; restores: Change[] };
}

/** One write of a record. An attack that waits for an answer is written more than once. */
export interface RecordEntry {
  kind: "record";
  record: string;
  /** The writer's count of jobs. By default 0. */
  order?: number;
  /** What really changed in the encounter's fighters. */
  changes: FighterChanges[];
  /** What the record did, if a bound kept some of that from showing or a fighter has left the encounter. */
  recorded?: FighterChanges[];
  /** The tracker went back over this span of the clock, by so many seconds. No shares means that it was undone. */
  rewound?: { seconds: number; shares?: Share[] };
  /** These changes take back all that the record had done. */
  undo?: true;
  /** On the write that finishes the record, if a fight file can say what it did. */
  steps?: TableStep[];
  /** The round whose end this record is. */
  round?: number;
}

/**
 * An encounter's history, oldest first. A fighter is written whole when it is first seen, and again whenever it is
 * found changed by anything but a record, so that the entries add up to the fighters as the table last left them.
 */
export type JournalEntry =
  { kind: "options"; options: Options } | { kind: "fighter"; key: string; fighter: Fighter } | RecordEntry;
