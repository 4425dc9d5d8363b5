import { HEX } from "../../engine/attack/lines.ts";
import type { Footprint, Grid, Point, Scale, Spot } from "./scene.ts";
import { toMetres } from "./units.ts";

/** In squares, centre to centre: past a diagonal neighbour's 1.41, and short of the second ring of hexes at 1.73. */
const NEIGHBOURING = 1.5;
const DUST = 1e-6;

/** As the crow flies, in pixels. */
export const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const within = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

/** A spot, as a token with no size. */
export function footprintAt({ x, y, elevation }: Spot, level = ""): Footprint {
  return { x, y, elevation, level, width: 0, height: 0, depth: 0, squares: () => [{ x, y }] };
}

/** The centres of a token's squares. Without a grid it has one: the square within it that is nearest to a point. */
function squaresOf({ size }: Scale, token: Footprint, toward: Point): readonly Point[] {
  const squares = token.squares();
  if (squares.length > 0) return squares;
  const [across, down] = [Math.max(0, token.width - size) / 2, Math.max(0, token.height - size) / 2];
  return [
    { x: within(toward.x, token.x - across, token.x + across), y: within(toward.y, token.y - down, token.y + down) },
  ];
}

function topSquare({ distance }: Scale, { elevation, depth }: Footprint): number {
  return elevation + Math.max(0, depth - 1) * distance;
}

/** Pairs of a square of each token, at the heights where the two come nearest. The closest pair is first. */
function pairsOfSquares(grid: Scale, a: Footprint, b: Footprint): [Spot, Spot][] {
  const heightOfA = within(b.elevation, a.elevation, topSquare(grid, a));
  const heightOfB = within(heightOfA, b.elevation, topSquare(grid, b));
  const pairs = squaresOf(grid, a, b).flatMap((from) =>
    squaresOf(grid, b, from).map((to): [Spot, Spot] => [
      { x: from.x, y: from.y, elevation: heightOfA },
      { x: to.x, y: to.y, elevation: heightOfB },
    ]),
  );
  return pairs.sort((one, other) => apart(...one) - apart(...other));
}

/** The scene's own count between the nearest squares of two tokens, with height, in metres. */
export function distanceBetween(grid: Grid, a: Footprint, b: Footprint): number {
  const pairs = pairsOfSquares(grid, a, b);
  // On hexes, the pair that is closest as the crow flies may not be the fewest steps apart.
  const closest = pairs[0] ? apart(...pairs[0]) : 0;
  const likely = pairs.filter((pair) => apart(...pair) < closest + grid.size);
  return toMetres(grid, Math.min(...likely.map((pair) => grid.measure(...pair))));
}

/** Whether two tokens touch, by a side or a corner, however the scene counts its diagonals. */
export function areNeighbours(grid: Grid, a: Footprint, b: Footprint): boolean {
  const reach = NEIGHBOURING * grid.size;
  if (apart(a, b) > reach + a.width + a.height + b.width + b.height) return false;
  const [pair] = pairsOfSquares(grid, a, b);
  if (!pair) return false;
  return apart(...pair) <= reach && Math.abs(pair[0].elevation - pair[1].elevation) <= grid.distance + DUST;
}

/** The distance for a melee weapon. Neighbours are never more than a hex apart, whatever the grid's size. */
export function meleeDistance(grid: Grid, a: Footprint, b: Footprint): number {
  const distance = distanceBetween(grid, a, b);
  return areNeighbours(grid, a, b) ? Math.min(distance, HEX) : distance;
}

/** Whether a circle, as it is drawn, holds the centre of any of a token's squares. In height it is a ball. */
export function isWithinCircle(grid: Scale, token: Footprint, centre: Spot, metres: number): boolean {
  const [pair] = pairsOfSquares(grid, token, footprintAt(centre));
  if (!pair) return false;
  const along = (apart(...pair) / grid.size) * grid.distance;
  return toMetres(grid, Math.hypot(along, pair[0].elevation - pair[1].elevation)) <= metres;
}
