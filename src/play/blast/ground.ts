import { DIRECTIONS, FURTHEST_SCATTER } from "../../engine/attack/blast.ts";
import type { CoverStep } from "../../engine/attack/situation.ts";
import type { Scatter } from "../../engine/events.ts";
import { coverFrom } from "../map/cover.ts";
import { apart, isWithinCircle } from "../map/distance.ts";
import type { Footprint, Piece, Point, Scale, SceneMap, Spot, Wall } from "../map/scene.ts";
import { toPixels } from "../map/units.ts";
import { wallsAround } from "../map/walls.ts";

/* A blast's card keeps the part of the map that the blast could reach, so it can land again after tokens have moved. */

/** A token as it stood at the throw. */
interface Standing extends Omit<Piece, "squares" | "moved"> {
  squares: Point[];
}

export interface Ground {
  /** The scene's id, and the id of the level that the blast is on. */
  scene: string;
  level: string;
  grid: Scale;
  thrower: Point;
  /** Where it was aimed. */
  spot: Spot;
  /** Where it came down, once that has been rolled. */
  landing: Spot | null;
  tokens: Standing[];
  walls: Wall[];
}

export interface Caught {
  key: string;
  cover: CoverStep;
  hidden: boolean;
}

function wallsNear(map: SceneMap, tokens: readonly Footprint[], radius: number): Wall[] {
  const margin = 2 * toPixels(map.grid, radius);
  const walls = tokens.flatMap((token) => {
    const area = { ...token, width: token.width + margin, height: token.height + margin };
    return wallsAround(map, area, area);
  });
  return [...new Set(walls)]
    .filter(({ sight }) => sight !== 0)
    .map(({ c, move, sight, dir }) => ({ c: [...c], move, sight, dir, door: 0, ds: 0 }));
}

/** Copies from a map those of `pieces` that a blast could catch wherever it lands, and the walls that could shield them. */
export function groundOf(map: SceneMap, thrower: Point, aim: Footprint, radius: number, pieces: Piece[]): Ground {
  const { shape, size, distance, units } = map.grid;
  const { x, y, elevation, level } = aim;
  const centres = [aim, { x: thrower.x, y: thrower.y, elevation }];
  const near = pieces.filter(
    (piece) =>
      piece.level === level &&
      centres.some((centre) => isWithinCircle(map.grid, piece, centre, radius + FURTHEST_SCATTER)),
  );
  return {
    scene: map.id,
    level,
    grid: { shape, size, distance, units },
    thrower: { x: thrower.x, y: thrower.y },
    spot: { x, y, elevation },
    landing: null,
    tokens: near.map(({ moved: _, squares, ...token }) => ({
      ...token,
      squares: squares().map(({ x, y }) => ({ x, y })),
    })),
    walls: wallsNear(map, near, radius),
  };
}

/** Straight on is from the thrower to the spot, or up the map for a blast at one's own feet. */
export function landingOf({ grid, thrower, spot }: Ground, scatter: Scatter | undefined): Spot {
  if (!scatter) return { ...spot };
  const [across, down] = [spot.x - thrower.x, spot.y - thrower.y];
  const straightOn = across === 0 && down === 0 ? -Math.PI / 2 : Math.atan2(down, across);
  const angle = straightOn + ((scatter.direction - 1) * 2 * Math.PI) / DIRECTIONS;
  const [from, length] = [scatter.from === "thrower" ? thrower : spot, toPixels(grid, scatter.metres)];
  return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle), elevation: spot.elevation };
}

/** Who is within the radius of a point, nearest first. A fighter with several tokens there has the least of their cover. */
export function caughtAt({ grid, tokens, walls }: Ground, centre: Spot, radius: number): Caught[] {
  const caught = new Map<string, Caught>();
  for (const { squares, ...token } of tokens.toSorted((a, b) => apart(a, centre) - apart(b, centre))) {
    const footprint = { ...token, squares: () => squares };
    if (!isWithinCircle(grid, footprint, centre, radius)) continue;
    const { key, hidden } = token;
    const cover = coverFrom({ grid, walls: () => walls }, centre, footprint);
    if (cover < (caught.get(key)?.cover ?? Infinity)) caught.set(key, { key, cover, hidden });
  }
  return [...caught.values()];
}
