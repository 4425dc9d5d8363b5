import type { Footprint, Point, SceneMap, Wall } from "./scene.ts";

/* Foundry's numbers. */
const OPEN = 1;
const [LEFT, RIGHT] = [1, 2];
/** Sight passes one limited wall, as it does the near side of a boulder, and stops at the second. */
const LIMITED = 10;
/** The kinds above this let sight through at some distances. Foundry's window is one of them. */
const NORMAL = 20;

/** The walls that could come between two tokens. An open door is no wall, and nor is one that either's level lacks. */
export function wallsAround(map: Pick<SceneMap, "walls">, a: Footprint, b: Footprint): Wall[] {
  const left = Math.min(a.x - a.width / 2, b.x - b.width / 2);
  const right = Math.max(a.x + a.width / 2, b.x + b.width / 2);
  const top = Math.min(a.y - a.height / 2, b.y - b.height / 2);
  const bottom = Math.max(a.y + a.height / 2, b.y + b.height / 2);
  const margin = Math.max(Math.hypot(a.width, a.height), Math.hypot(b.width, b.height)) / 2;
  const corridor = margin * Math.hypot(b.x - a.x, b.y - a.y);
  const found: Wall[] = [];
  for (const wall of map.walls()) {
    const { c, levels } = wall;
    if (Math.max(c[0], c[2]) < left || Math.min(c[0], c[2]) > right) continue;
    if (Math.max(c[1], c[3]) < top || Math.min(c[1], c[3]) > bottom) continue;
    const [start, end] = [sideOf(a.x, a.y, b.x, b.y, c[0], c[1]), sideOf(a.x, a.y, b.x, b.y, c[2], c[3])];
    if (Math.min(start, end) > corridor || Math.max(start, end) < -corridor) continue;
    if (wall.door && wall.ds === OPEN) continue;
    if (!levels?.size || [a, b].every(({ level }) => !level || levels.has(level))) found.push(wall);
  }
  return found;
}

/** Above 0 if, on the screen, the third point is to the right of the line from the first to the second. */
function sideOf(x0: number, y0: number, x1: number, y1: number, x: number, y: number): number {
  return (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0);
}

/** How far along a line a wall cuts it, from 0 to 1, or -1. A wall's very end cuts, so nothing slips through a joint. */
function cutAt({ c, dir }: Wall, from: Point, to: Point): number {
  const before = sideOf(c[0], c[1], c[2], c[3], from.x, from.y);
  const after = sideOf(c[0], c[1], c[2], c[3], to.x, to.y);
  if (before * after >= 0 || dir === (before > 0 ? LEFT : RIGHT)) return -1;
  const start = sideOf(from.x, from.y, to.x, to.y, c[0], c[1]);
  return start * sideOf(from.x, from.y, to.x, to.y, c[2], c[3]) > 0 ? -1 : before / (before - after);
}

/** What stops a line of sight: a wall that also stops movement gives cover, and any other concealment. */
export function obstacleOn(walls: readonly Wall[], from: Point, to: Point): "cover" | "concealment" | null {
  let found: "concealment" | null = null;
  let firstLimited = -1;
  for (const wall of walls) {
    const at = wall.sight === NORMAL || wall.sight === LIMITED ? cutAt(wall, from, to) : -1;
    if (at < 0) continue;
    if (wall.sight === LIMITED && firstLimited < 0) firstLimited = at;
    // Two limited walls that meet on the line count as one.
    if (wall.sight === LIMITED && Math.abs(at - firstLimited) < 1e-9) continue;
    if (wall.move) return "cover";
    found = "concealment";
  }
  return found;
}

/** Whether a token can move straight to a point. As in Foundry, it is the token's centre that must pass. */
export function isWayClear(map: SceneMap, token: Footprint, to: Point): boolean {
  const walls = wallsAround(map, token, { ...token, x: to.x, y: to.y });
  return !walls.some((wall) => wall.move !== 0 && cutAt(wall, token, to) >= 0);
}
