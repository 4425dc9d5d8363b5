import type { Fighter } from "./fighter.ts";

export interface BeatenFoe {
  /** Its life pool when the fight began. */
  life: number;
  /** The GM's measure of how hard a foe it was, where 1 is an even match. */
  ratio: number;
}

/** Something that a ruleset's fighters earn by a fight. */
export interface Award<Own = Fighter> {
  /** The stored field that it is added to. */
  readonly field: string;
  /** How it is worked out. Without a formula the GM decides the amount. */
  readonly formula?: {
    /** What one foe is worth to the whole party. */
    worth(foe: BeatenFoe): number;
    /** The percentage of its equal share that a fighter keeps. */
    percentKept(fighter: Own): number;
  };
}

export interface Earnings {
  /** What the foes are worth together. */
  total: number;
  percent: number;
  amount: number;
}

/** What a formula gives one of `sharers` fighters, rounded down once at the end. Null if the award has none. */
export function earnings(
  { formula }: Award,
  fighter: Fighter,
  foes: readonly BeatenFoe[],
  sharers: number,
): Earnings | null {
  if (!formula) return null;
  // A ratio has two decimal places at most, so sums in hundredths are exact.
  const hundredths = foes.reduce((sum, foe) => sum + Math.round(100 * formula.worth(foe)), 0);
  const percent = formula.percentKept(fighter);
  return { total: hundredths / 100, percent, amount: Math.floor((hundredths * percent) / (10_000 * sharers)) };
}
