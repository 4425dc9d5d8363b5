import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Gives a face from 1 to `sides`. */
export type Roller = (sides: number) => number;

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/**
 * The same faces for the same seed and stream, everywhere. The seed is scrambled first, since the generator's own
 * seeding gives neighbouring seeds neighbouring first faces.
 */
export function seededRoller(seed: number, stream = 0): Roller {
  let word = 0;
  const parts = [seed | 0, Math.floor(seed / 2 ** 32) | 0, stream];
  const words = [...parts, 1, 2, 3, 4].map((part) => (word = scramble((word ^ part) + 0x9e3779b9)));
  const generator = xoroshiro128plusFromState(words.slice(parts.length));
  return (sides) => uniformInt(generator, 1, sides);
}
