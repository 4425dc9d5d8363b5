import { shelterBetween } from "./cover.ts";
import { areNeighbours } from "./distance.ts";
import type { Footprint, Grid, Piece, SceneMap } from "./scene.ts";

/** Off a square grid, two are on opposite sides of a third when they are at least 150° apart around it. */
const OPPOSITE = Math.cos((150 * Math.PI) / 180);

/** For each axis: -1 or 1 if a token is wholly to one side of the target, and 0 if the two are abreast. */
function sideOf(token: Footprint, target: Footprint): [number, number] {
  const beyond = (offset: number, sizes: number): number => (Math.abs(offset) >= sizes / 2 - 1 ? Math.sign(offset) : 0);
  return [
    beyond(token.x - target.x, token.width + target.width),
    beyond(token.y - target.y, token.height + target.height),
  ];
}

function areOpposite({ shape }: Grid, a: Footprint, b: Footprint, target: Footprint): boolean {
  const onSquares = shape === "square";
  const [ax, ay] = onSquares ? sideOf(a, target) : [a.x - target.x, a.y - target.y];
  const [bx, by] = onSquares ? sideOf(b, target) : [b.x - target.x, b.y - target.y];
  return (ax * bx + ay * by) / (Math.hypot(ax, ay) * Math.hypot(bx, by)) <= OPPOSITE;
}

/**
 * A melee attack is on the flank if another who `threatens` the target stands next to it, with no wall shutting it off,
 * and on the rear if that one is on the opposite side. A hidden token never counts, since the line would give it away.
 */
export function facingOf(
  map: SceneMap,
  attacker: Piece,
  target: Piece,
  threatens: (key: string) => boolean,
): "flank" | "rear" | null {
  const others = map
    .pieces()
    .filter(({ key, hidden, level }) => !hidden && level === target.level && key !== attacker.key && key !== target.key)
    .filter((other) => areNeighbours(map.grid, other, target) && threatens(other.key))
    .filter((other) => shelterBetween(map, other, target).cover < 100);
  if (others.length === 0) return null;
  return others.some((other) => areOpposite(map.grid, attacker, other, target)) ? "rear" : "flank";
}
