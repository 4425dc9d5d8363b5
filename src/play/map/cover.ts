import { footprintAt } from "./distance.ts";
import type { Footprint, Grid, Point, SceneMap, Spot, Wall } from "./scene.ts";
import { obstacleOn, wallsAround } from "./walls.ts";

const PARTIAL = [0, 33, 50, 66, 75, 90] as const;

export interface Shelter {
  cover: (typeof PARTIAL)[number] | 100;
  concealment: (typeof PARTIAL)[number];
}

/** As much of a map as decides cover. */
type Walled = Pick<SceneMap, "walls"> & { grid: Pick<Grid, "shape"> };

/** Points of a token, as shares of its width and height from its centre. */
type Pattern = readonly (readonly [number, number])[];

const across = (xs: number[], ys: number[]): Pattern => xs.flatMap((x) => ys.map((y) => [x, y] as const));

/** Corners are drawn in a little, so that a wall along a token's edge is in front of it or behind, and never on it. */
const EDGE = 0.48;
const SQUARE_CORNERS = across([-EDGE, EDGE], [-EDGE, EDGE]);
const HEX_CORNERS = [...across([0], [-EDGE, EDGE]), ...across([-EDGE, EDGE], [-EDGE / 2, EDGE / 2])];
const CORNERS: Record<Grid["shape"], Pattern> = {
  square: SQUARE_CORNERS,
  gridless: SQUARE_CORNERS,
  hexRows: HEX_CORNERS,
  hexColumns: HEX_CORNERS.map(([x, y]) => [y, x]),
};

const QUARTERS = [-0.375, -0.125, 0.125, 0.375];
const SQUARE_BODY = across(QUARTERS, QUARTERS);
const HEX_BODY: Pattern = SQUARE_BODY.map(([x, y]) => [0.8 * x, 0.8 * y]);

/** A wall may run through a token's square. The fighter is on the side where its centre is, and has no points beyond. */
function pointsOf(token: Footprint, pattern: Pattern, walls: readonly Wall[]): Point[] {
  const all = pattern.map(([x, y]) => ({ x: token.x + x * token.width, y: token.y + y * token.height }));
  const own = all.filter((point) => !obstacleOn(walls, token, point) && !obstacleOn(walls, point, token));
  return own.length > 0 ? own : [token];
}

function nearestStep(percent: number): (typeof PARTIAL)[number] {
  if (percent < 100 / 6) return 0;
  return PARTIAL.reduce((best, step) => (Math.abs(step - percent) < Math.abs(best - percent) ? step : best));
}

function shelterFrom(eye: Point, body: readonly Point[], walls: readonly Wall[]): Shelter {
  const cut = { cover: 0, concealment: 0 };
  for (const point of body) {
    const obstacle = obstacleOn(walls, eye, point);
    if (obstacle) cut[obstacle] += 1;
  }
  return {
    cover: cut.cover === body.length ? 100 : nearestStep((100 * cut.cover) / body.length),
    concealment: nearestStep((100 * cut.concealment) / body.length),
  };
}

/** The attacker's corners, the points spread over the target, and the walls that could come between them. */
function linesBetween(
  map: Walled,
  attacker: Footprint,
  target: Footprint,
): { corners: Point[]; body: Point[]; walls: Wall[] } {
  const walls = wallsAround(map, attacker, target);
  const { shape } = map.grid;
  const body = pointsOf(target, shape.startsWith("hex") ? HEX_BODY : SQUARE_BODY, walls);
  return { corners: pointsOf(attacker, attacker.width > 0 ? CORNERS[shape] : [], walls), body, walls };
}

/** Whether any line from one token reaches another. */
export function isInSight(map: Walled, watcher: Footprint, target: Footprint): boolean {
  const { corners, body, walls } = linesBetween(map, watcher, target);
  return corners.some((corner) => body.some((point) => !obstacleOn(walls, corner, point)));
}

/** The share of lines that walls cut, from the attacker's best corner to points spread over the target. */
export function shelterBetween(map: Walled, attacker: Footprint, target: Footprint): Shelter {
  const { corners, body, walls } = linesBetween(map, attacker, target);
  return corners
    .map((corner) => shelterFrom(corner, body, walls))
    .reduce((best, each) => ((each.cover - best.cover || each.concealment - best.concealment) < 0 ? each : best));
}

/** A token's cover from a blast. */
export function coverFrom(map: Walled, centre: Spot, target: Footprint): Shelter["cover"] {
  return shelterBetween(map, footprintAt(centre), target).cover;
}
