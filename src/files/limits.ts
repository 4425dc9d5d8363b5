import { LARGEST } from "../engine/fields.ts";
import { DAY } from "../engine/rest.ts";

/** What a fight file or a roster may hold. Damage formulas have their own, in `DAMAGE_LIMITS`. */
export const LIMITS = {
  fightBytes: 16 * 2 ** 20,
  rosterBytes: 2 ** 20,
  /** Lists and objects inside one another. */
  depth: 64,
  fighters: 1000,
  steps: 50_000,
  /** In a roster. */
  columns: 500,
  /** Weapons, suits, wounds or modifiers on one fighter. */
  entries: 1000,
  nameLength: 200,
  /** Attributes, maximums, bonuses and amounts, either side of 0. */
  number: LARGEST,
  level: 1000,
  /** What builds up in play: a pool's value, pain, the clock. */
  tally: 10 ** 12,
  /** Seconds in one wait. */
  wait: 3650 * DAY,
  /** Updates of a fighter, a wound or a point of pain, over all of a file's waits. */
  clockWork: 3_000_000,
  /** Faces that a file's seed supplies, over all of its steps. */
  seededFaces: 15_000_000,
} as const;
