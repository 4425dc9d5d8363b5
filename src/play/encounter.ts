import { ORDERS } from "../rulesets/index.ts";
import type { OrderOption } from "../engine/options.ts";
import type { Order } from "../engine/order.ts";

/** `world` follows the world's setting. */
export const ORDER_CHOICES = ["world", ...ORDERS] as const;
export const PAINFUL_CHOICES = ["world", "on", "off"] as const;

/** Under `advise` the map's findings count and anyone may set them aside. Under `enforce` only a GM may. */
export const MAP_USES = ["off", "advise", "enforce"] as const;
export const MAP_CHOICES = ["world", ...MAP_USES] as const;

export type MapUse = (typeof MAP_USES)[number];

export interface Moment {
  round: number;
  /** Above 1 only under `initiative`. */
  pass: number;
  melee: number;
}

/** One of a melee's attacks, used. All but a `defence` also use the turn's one action. */
export interface Spend extends Moment {
  /** The card that spent it, or blank. */
  record: string;
  kind: "action" | "defence" | "pass";
}

/** A fighter's move, from the start of one of its turns to the start of the next. Cards are given by id, or blank. */
export interface TurnMove {
  round: number;
  pass: number;
  /** The card of its run, and the move in metres that it ran past. */
  ran: string;
  ranPast: number;
  /** The card that took the whole move. */
  stood: string;
  /** The card that, after this turn was over, took the next turn's move. */
  owed?: string;
  /** The card that ended the run of the turn before. */
  stopped: string;
}

export interface Place {
  /** The combatant's id. */
  id: string;
  /** From 1, in order of joining. The GM can swap these. */
  joined: number;
  /** The number that stands for its name in front of players. */
  alias: number;
  /** The number that the order goes by, or null before initiative is rolled. */
  value: number | null;
  /** If it joined a fight that takes world time, the furthest second by then. It has lived through those already. */
  since: number;
}

/** The order of turns from a round on, and the option that it came from. */
export interface RoundOrder {
  round: number;
  option: OrderOption;
  order: Order;
}

export interface Turn {
  round: number;
  pass: number;
  id: string;
}

/** A span of the encounter's clock, which rewinding takes back. */
export interface ClockRecord {
  record: string;
  from: number;
  /** It ended its round; otherwise the GM passed this time. */
  ends: boolean;
}

/** An encounter's `system`. Only the writer changes anything but `order`, `painful` and `map`. */
export interface Encounter {
  order: (typeof ORDER_CHOICES)[number];
  painful: (typeof PAINFUL_CHOICES)[number];
  map: (typeof MAP_CHOICES)[number];
  seconds: number;
  /** The most that `seconds` has been. */
  furthest: number;
  /** An entry for each round in which the order changed, oldest first. */
  orders: RoundOrder[];
  /** The round whose start the clock has reached. */
  settled: number;
  pass: number;
  /** In turn order. Every client sorts by this, and so all agree. */
  lineup: Place[];
  /** The combatant whose turn it is, or blank. */
  current: string;
  /** Who has delayed, in the order that they did. */
  delayed: Turn[];
  /** The latest turns, which Previous Turn walks back along. */
  trail: Turn[];
  /** By round: each combatant's d20. */
  initiative: Record<string, { id: string; face: number }[]>;
  /** By round, oldest first. */
  clock: Record<string, ClockRecord[]>;
  /** By combatant. The rows of one fighter hold the same. */
  spent: Record<string, Spend[]>;
  /** By combatant, oldest first. There are none while the map is off. */
  moves: Record<string, TurnMove[]>;
  /** By combatant: the key of its last target. */
  targets: Record<string, string>;
  /** Fingerprints of the fighters and the options as the journal last left them. */
  seen: Record<string, string>;
  /** By number: each `JournalEntry` as JSON, so that adding one writes nothing else. */
  journal: Record<string, string>;
  entries: number;
  stamps: string[];
}
