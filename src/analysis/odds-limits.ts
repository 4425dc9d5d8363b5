/** The most that exact odds follow. */
export interface OddsLimits {
  /** Totals of damage. Against a body, each branches into locations, wounds and pain. */
  readonly plain: number;
  readonly body: number;
  /** Ways for a burst to add up and for effects to turn out. */
  readonly ways: number;
}

/** For a page, which must not freeze. */
export const QUICK_LIMITS: OddsLimits = { plain: 5000, body: 400, ways: 60_000 };
/** For a caller that can wait some seconds. */
export const PATIENT_LIMITS: OddsLimits = { plain: 120_000, body: 3000, ways: 3_000_000 };

/** An attack can turn out in too many ways for exact odds. */
export class OddsLimitError extends Error {
  /** With no formula, it is the attack's rounds or effects that pass the limit. */
  constructor(limit: number, formula?: string) {
    const cause =
      formula === undefined
        ? `its rounds and effects have more than ${limit} results`
        : `the damage ${JSON.stringify(formula)} has more than ${limit} totals`;
    super(`${cause}, too many for exact odds here`);
  }
}

/** Counts work against a limit, and throws an `OddsLimitError` past it. */
export function budgetOf(limit: number): (ways: number) => void {
  let left = limit;
  return (ways) => {
    left -= ways;
    if (left < 0) throw new OddsLimitError(limit);
  };
}
