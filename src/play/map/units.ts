import type { Grid, Scale } from "./scene.ts";

/** A scene's units are free text. These are the usual spellings, by their length in metres. */
const UNITS: readonly [number, RegExp][] = [
  [1, /^(m|mts?|met(er|re|ro)s?|mètres?|metri|м)$/],
  [0.3048, /^(ft|feet|foot|'|′|pi|pieds?|pies|pés|piedi|fuß|fuss)$/],
  [0.9144, /^(y|yds?|yards?)$/],
  [0.0254, /^(in|inch(es)?|"|″)$/],
  [0.01, /^(cm|centimet(er|re)s?)$/],
  [1000, /^(km|kilomet(er|re)s?|км)$/],
  [1609.344, /^(mi|miles?)$/],
];

/** EXP's hex. It is what a square stands for on a scene that counts in squares, or in units that are not known. */
const PLAIN_SQUARE = 2;

/** In metres. Lengths are rounded to the centimetre, so half of one is let pass. */
export const LEEWAY = 0.005;

export function metresPerUnit({ units, distance }: Pick<Grid, "units" | "distance">): number {
  const name = units.trim().toLowerCase().replace(/\.$/, "");
  return UNITS.find(([, spelling]) => spelling.test(name))?.[0] ?? PLAIN_SQUARE / distance;
}

/** To the centimetre, so that a rounding error never puts a target just out of range. */
export function toMetres(grid: Pick<Grid, "units" | "distance">, length: number): number {
  return Math.round(length * metresPerUnit(grid) * 100) / 100;
}

/** In the scene's units, rounded down to a tenth so that a move of that length is never too long. */
export function fromMetres(grid: Pick<Grid, "units" | "distance">, metres: number): number {
  return Math.floor((10 * (metres + LEEWAY)) / metresPerUnit(grid)) / 10;
}

export function toPixels(grid: Scale, metres: number): number {
  return (metres / metresPerUnit(grid) / grid.distance) * grid.size;
}
