import type { Blow } from "../engine/attack/blow.ts";
import type { GivenRow } from "../engine/condition-rows.ts";
import type { Fighter, FighterType, Side } from "../engine/fighter.ts";
import type { Purpose } from "../engine/host.ts";
import type { Options } from "../engine/options.ts";
import type { Habits, ItemSystems, StoredItem } from "../files/stored/shapes.ts";
import type { Card, Rolled } from "./card.ts";
import type { CutOff } from "./draft/cut-offs.ts";
import type { Encounter, MapUse } from "./encounter.ts";
import type { SceneMap } from "./map/scene.ts";

export interface User {
  readonly id: string;
  readonly name: string;
  readonly isGM: boolean;
  /** Connected now. */
  readonly active: boolean;
}

/** The token that stands for a fighter in front of the players. */
export interface Token {
  readonly name: string;
  readonly showsName: boolean;
  readonly hidden: boolean;
  /** The still picture that it shows on a map, if it is on one. */
  readonly img?: string;
}

/** All that a world stores of something that is carried. Whatever else it holds, such as a picture, goes with it. */
export interface ItemData {
  _id: string;
  name: string;
  type: string;
  system: ItemSystems["weapon" | "armour" | "gear"];
  effects?: object[];
}

export interface WorldActor {
  readonly key: string;
  /** The picture on its sheet, which its token may not show. */
  readonly portrait?: string;
  readonly type: FighterType;
  readonly side: Side;
  readonly habits: Habits;
  readonly hasPlayerOwner: boolean;
  /** What going back has taken past the bounds of its numbers, oldest first. */
  readonly cutOffs: CutOff[];
  /** A fresh copy, which the rules may change. */
  fighter(): Fighter;
  /** In their sheet's order. */
  items(): StoredItem[];
  /** Fresh copies of the items that have a quantity. */
  carried(): ItemData[];
  /** How much it has of the award that is stored in this field. */
  earned(field: string): number;
  /** Its token in an encounter, or else in the scene in view, or else the token that it would have. */
  token(encounter?: WorldEncounter | null): Token;
  allows(user: User, level: "OBSERVER" | "OWNER"): boolean;
  isCharacterOf(user: User): boolean;
  /** Whether it has a token that is not hidden on the scene that a user views, or else on the active one. */
  isOnSceneOf(user: User): boolean;
}

export interface Combatant {
  readonly id: string;
  /** The key of its fighter, or null if the actor has gone. */
  readonly key: string | null;
  readonly hidden: boolean;
}

export interface WorldEncounter {
  readonly id: string;
  /** 0 until the fight begins. */
  readonly round: number;
  readonly turn: number | null;
  readonly system: Encounter;
  /** In order of creation. With a key, only that fighter's. */
  combatants(key?: string): Combatant[];
}

export const PRESETS = ["automatic", "ask", "confirm"] as const;

/** The world's settings that bear on play and are no rule's option. */
export interface PlaySettings {
  automation: (typeof PRESETS)[number];
  revealNames: boolean;
  revealArmour: boolean;
  revealPools: boolean;
  /** The GM's own words for the neuroses, by face. */
  neurosisTable: { name: string; description: string }[];
  fightsTakeTime: boolean;
  useMap: MapUse;
}

/** What the hooks of an attack's stage are told. The fighters are given by key. */
export interface StageContext {
  /** The id of the card's message, which does not exist until the attack's first write. */
  card: string;
  /** For a hazard, the target again. */
  attacker: string;
  target: string;
  blow: Blow;
}

/**
 * All that play reads from outside itself. Foundry provides one, and the tests keep one in memory. Play never writes
 * to it: a job fills in a `Draft`, and whoever ran the job carries out the draft's plan.
 *
 * A fighter goes by its key, which is the UUID of its unlinked token or else of its actor.
 */
export interface World {
  /** Whoever is at this client. */
  readonly user: User;
  readonly users: readonly User[];
  readonly activeGm: User | null;
  /** World time, in whole seconds. */
  readonly time: number;
  /** The one begun encounter that can take world time, whichever scene this client views. */
  readonly activeEncounterId: string | null;
  /** A fresh copy of the world's rulings. */
  options(): Options;
  setting<Key extends keyof PlaySettings>(key: Key): PlaySettings[Key];

  /** The condition that can be given by this name: the world's own, or else a module's or the system's. */
  conditionRow(name: string): GivenRow | undefined;

  actor(key: string): WorldActor | null;
  /** The keys of those whom any of these fighters holds. It reads the whole world, so ask for many at once. */
  heldBy(holders: readonly string[]): string[];
  fighterKeys(): string[];
  /** Those of them who are not steady, so that world time could change them. */
  changingFighterKeys(): Promise<string[]>;
  encounter(id: string): WorldEncounter | null;
  /** Oldest first. */
  encounters(): WorldEncounter[];
  /** The scene on which all these fighters have tokens, if there is one. An encounter says which tokens are meant. */
  map(keys: readonly string[], encounter?: Pick<WorldEncounter, "id"> | null): SceneMap | null;
  /** A card that the writer made. Do not change it. */
  card(id: string): Card | null;
  /** Oldest first. */
  cardIds(): string[];
  /** The cards that wait for an answer, oldest first. */
  openCardIds(): string[];

  /** Rolls dice, given by their sides, without asking anyone. */
  roll(purpose: Purpose, dice: readonly number[]): Promise<Rolled[]>;
  newId(): string;
  /** Calls a hook's listeners, which may change the blow. If `cancellable`, says false once one of them does. */
  callHook(name: string, context: StageContext, cancellable: boolean): boolean;
  localize(key: string, slots?: Record<string, string | number>): string;
  /** Tells a module's author of a mistake. */
  warn(message: string): void;
  /** Called often during long work, so that a page can go on drawing. */
  breathe(): Promise<void>;
}
