import type { Throw } from "../engine/attack/blast.ts";
import type { CoverStep, Situation } from "../engine/attack/situation.ts";
import type { GivenRow } from "../engine/condition-rows.ts";
import type { Fighter, PoolName } from "../engine/fighter.ts";
import type { DefenceKind, Purpose } from "../engine/host.ts";
import type { SaveKind } from "../engine/items.ts";
import type { Options } from "../engine/options.ts";
import type { Patch } from "./read-fighter.ts";

export const FIGHT_FORMAT = "fracas-fight/1";

/** Faces by purpose. Each is checked when a die asks for it, since those left over are ignored. */
export type Rolls = Partial<Record<Purpose, readonly unknown[]>>;

export interface AttackStep {
  kind: "attack";
  fighter: string;
  target: string;
  weapon?: string;
  situation: Situation;
  defence?: DefenceKind;
  rollWithBlow?: boolean;
  rolls?: Rolls;
}

export interface BlastStep {
  kind: "blast";
  fighter: string;
  weapon?: string;
  thrown: Throw;
  caught: { name: string; cover: CoverStep; rolls: Rolls }[];
  rolls?: Rolls;
}

export interface WaitStep {
  kind: "wait";
  seconds: number;
  /** Fighters that follow another clock. */
  except: ReadonlySet<string>;
  rolls: ReadonlyMap<string, Rolls>;
}

export interface SetStep {
  kind: "set";
  fighters: ReadonlyMap<string, Patch>;
  options?: Partial<Options>;
  clock?: number;
  /** Rows that hold from here on. */
  conditions?: GivenRow[];
  why?: string;
}

/** A step whose fighters, weapon and pool are known to exist. */
export type Step =
  | AttackStep
  | BlastStep
  | WaitStep
  | SetStep
  | { kind: "harm" | "heal"; fighter: string; pool: PoolName; amount: number; rolls?: Rolls }
  | { kind: "hazard"; fighter: string; amount: number; deepChance?: number; rolls?: Rolls }
  | { kind: "treat"; fighter: string; wounds?: number; rolls?: Rolls }
  | { kind: "intervene" | "rest"; fighter: string; rolls?: Rolls }
  | { kind: "give" | "clear"; fighter: string; condition: string; seconds?: number | null; rolls?: Rolls }
  | { kind: "save"; fighter: string; save: SaveKind; intensity: number; rolls?: Rolls }
  | { kind: "escape"; fighter: string; from: string; rolls?: Rolls }
  | { kind: "join"; joiner: Fighter };

export type Lineup = Record<"start" | "end", string[]>;

/** A checked fight file. A replay works on copies of its fighters. */
export interface Fight {
  title: string;
  options: Options;
  seed: number | null;
  /** In order of joining, with thresholds applied. */
  fighters: Fighter[];
  /** The file's own conditions. */
  conditions: GivenRow[];
  /** Where fighters stand, in metres, by name. A replay ignores it. */
  positions: ReadonlyMap<string, readonly [x: number, y: number]>;
  steps: Step[];
  /** Faces by fighter. */
  initiative: ReadonlyMap<string, readonly unknown[]>;
  /** Who is in the encounter before the first step and after the last, in order of joining. A replay ignores it. */
  lineup: Lineup;
  /** Each fighter's `sheet`, unchecked until `sheetOf` reads it. A replay ignores them. */
  sheets: ReadonlyMap<string, unknown>;
}
