/** Sums of exact odds stray from 0 and 1 by less than this. */
const DRIFT = 1e-10;

/** A chance to one decimal place. Only the impossible reads 0%, and only the certain 100%. */
export function percent(chance: number): string {
  if (chance <= DRIFT || chance >= 1 - DRIFT) return chance < 0.5 ? "0%" : "100%";
  if (chance < 0.0005 || chance >= 0.9995) return chance < 0.5 ? "<0.1%" : ">99.9%";
  return `${(chance * 100).toFixed(1)}%`;
}
