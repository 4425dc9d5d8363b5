import type { Die } from "../engine/dice/notation.ts";

/** The dice of a formula that share a factor, so that only the sum of their faces matters. */
export interface Handful {
  /** Each die's place in the formula, and its sides. */
  readonly dice: readonly { index: number; sides: number }[];
  /** The chance of each sum, from all ones upward. */
  readonly chances: Float64Array;
}

function byFactor(dice: readonly Die[]): Handful["dice"][] {
  const groups = new Map<number, Handful["dice"]>();
  dice.forEach(({ sides, factor }, index) => groups.set(factor, [...(groups.get(factor) ?? []), { index, sides }]));
  return [...groups.values()];
}

/** How many results of a formula have to be tried, without working out their chances. */
export function countTotals(dice: readonly Die[]): number {
  return byFactor(dice).reduce((count, group) => count * group.reduce((sums, { sides }) => sums + sides - 1, 1), 1);
}

export function handfulsOf(dice: readonly Die[]): Handful[] {
  return byFactor(dice).map((group) => ({
    dice: group,
    chances: group.reduce<Float64Array>((chances, { sides }) => addDie(chances, sides), Float64Array.of(1)),
  }));
}

/** Writes faces for a handful that come to `extra` more than all ones. */
export function showSum({ dice }: Handful, extra: number, faces: number[]): void {
  for (const { index, sides } of dice) {
    const added = Math.min(extra, sides - 1);
    faces[index] = 1 + added;
    extra -= added;
  }
}

/**
 * A running sum makes the cost the same for any number of sides. Sums of fair dice are symmetric, so the upper half
 * mirrors the lower, which also keeps rounding out of the far tail.
 */
function addDie(before: Float64Array, sides: number): Float64Array {
  const after = new Float64Array(before.length + sides - 1);
  let window = 0;
  for (let low = 0, high = after.length - 1; low <= high; low += 1, high -= 1) {
    if (low < before.length) window += before[low] ?? 0;
    if (low >= sides) window -= before[low - sides] ?? 0;
    after[low] = after[high] = window / sides;
  }
  return after;
}
