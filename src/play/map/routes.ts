import { apart, meleeDistance } from "./distance.ts";
import type { Footprint, Grid, Piece, Point, SceneMap } from "./scene.ts";
import { LEEWAY, toMetres, toPixels } from "./units.ts";
import { isWayClear } from "./walls.ts";

/* Where a token that walks straight toward another can stop. */

export interface Route {
  /** The token's centre at the end. */
  to: Point;
  /** Its length, and what is then left between the two tokens, in metres. */
  metres: number;
  gap: number;
}

const HEX_PITCH = Math.sqrt(3) / 2;
/** The two steps, in squares, whose sums reach every square. With no grid, a token stops every half square. */
const STEPS: Record<Grid["shape"], [x: number, y: number, x: number, y: number]> = {
  square: [1, 0, 0, 1],
  hexRows: [1, 0, 0.5, HEX_PITCH],
  hexColumns: [0, 1, HEX_PITCH, 0.5],
  gridless: [0.5, 0, 0, 0.5],
};
/** Two tokens may overlap by this share of a square, as the boxes around neighbouring hexes do. */
const OVERLAP = 0.3;

/** A token as it would be with its centre at another point. */
export function placedAt<Token extends Footprint>(token: Token, { x, y }: Point, anchor: Point = token): Token {
  const shifted = (square: Point): Point => ({ x: square.x + x - anchor.x, y: square.y + y - anchor.y });
  return { ...token, x, y, squares: () => token.squares().map(shifted) };
}

/** Where a token's centre would be if it stood squarely on its squares. */
export function anchorOf({ shape }: Grid, token: Footprint): Point {
  const squares = token.squares();
  if (squares.length === 0 || (shape !== "square" && squares.length > 1)) return { x: token.x, y: token.y };
  const mean = (axis: "x" | "y"): number => squares.reduce((sum, square) => sum + square[axis], 0) / squares.length;
  return { x: mean("x"), y: mean("y") };
}

/** The places on and beside the line from one token to another, as far as `reach` pixels. */
function placesToward(grid: Grid, anchor: Point, walker: Footprint, goal: Footprint, reach: number): Point[] {
  const [ux, uy, vx, vy] = STEPS[grid.shape].map((part) => part * grid.size) as (typeof STEPS)["square"];
  const [step, area] = [Math.hypot(ux, uy), ux * vy - uy * vx];
  const spread = Math.max(1, Math.round((walker.width + goal.width) / 2 / step));
  const [dx, dy] = [goal.x - anchor.x, goal.y - anchor.y];
  const length = Math.hypot(dx, dy) || 1;
  const places = new Map<string, Point>();
  for (let along = 0; along < Math.min(length, reach) + step; along += step) {
    const share = Math.min(1, along / length);
    const [u, v] = [Math.round((share * (dx * vy - dy * vx)) / area), Math.round((share * (dy * ux - dx * uy)) / area)];
    for (let i = u - spread; i <= u + spread; i += 1) {
      for (let j = v - spread; j <= v + spread; j += 1)
        places.set(`${i} ${j}`, { x: anchor.x + i * ux + j * vx, y: anchor.y + i * uy + j * vy });
    }
  }
  return [...places.values()];
}

function overlaps({ size }: Grid, a: Footprint, b: Footprint): boolean {
  const slack = OVERLAP * size;
  return (
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 - slack && Math.abs(a.y - b.y) < (a.height + b.height) / 2 - slack
  );
}

/** Whether a line passes through the round of a token. */
function crosses(from: Point, to: Point, token: Footprint): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = ((token.x - from.x) * dx + (token.y - from.y) * dy) / (dx * dx + dy * dy);
  const away = Math.hypot(from.x + share * dx - token.x, from.y + share * dy - token.y);
  return share > 0 && share < 1 && away < Math.min(token.width, token.height) / 2;
}

/**
 * The shortest straight walk of at most `most` metres that ends within `wanted` metres of a token, or else the one that
 * ends nearest to it. It crosses no wall and none of the `foes`, and ends on free squares. Null if none gets nearer.
 */
export function routeToward(
  map: SceneMap,
  walker: Piece,
  goal: Piece,
  { most, wanted, foes }: { most: number; wanted: number; foes: readonly Piece[] },
): Route | null {
  const { grid } = map;
  const { elevation, level } = walker;
  const anchor = anchorOf(grid, walker);
  const isBeside = (other: Piece): boolean =>
    other.token !== walker.token && other.level === level && Math.abs(other.elevation - elevation) < grid.distance;
  const [others, barring] = [map.pieces().filter(isBeside), foes.filter(isBeside)];
  const before = meleeDistance(grid, walker, goal);
  const crowFlies = ({ to }: Route): number => apart(walker, to) + apart(to, goal);

  const routes = placesToward(grid, anchor, walker, goal, Math.SQRT2 * toPixels(grid, most)).flatMap((to) => {
    const metres = toMetres(grid, grid.measure({ ...anchor, elevation }, { ...to, elevation }));
    const there = placedAt(walker, to, anchor);
    if (metres > most + LEEWAY || others.some((other) => overlaps(grid, there, other))) return [];
    const gap = meleeDistance(grid, there, goal);
    return gap < before ? [{ to, metres, gap }] : [];
  });
  const short = ({ gap }: Route): number => Math.max(0, gap - wanted - LEEWAY);
  routes.sort((a, b) => short(a) - short(b) || a.metres - b.metres || crowFlies(a) - crowFlies(b));
  return (
    routes.find(({ to }) => !barring.some((foe) => crosses(walker, to, foe)) && isWayClear(map, walker, to)) ?? null
  );
}
