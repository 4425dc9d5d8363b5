/** The shares between which the true chance lies, 95 times in a hundred. */
export interface Interval {
  low: number;
  high: number;
}

const Z = 1.959963984540054;

/** Wilson's score interval, which stays honest at a count of none or all. */
export function intervalOf(count: number, trials: number): Interval {
  const middle = (count + (Z * Z) / 2) / (trials + Z * Z);
  const half = (Z * Math.sqrt((count * (trials - count)) / (trials || 1) + (Z * Z) / 4)) / (trials + Z * Z);
  return { low: count === 0 ? 0 : middle - half, high: count === trials ? 1 : middle + half };
}
