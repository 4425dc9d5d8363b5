import type { Side } from "../../engine/fighter.ts";

/** A token's corner in pixels, and its size in grid squares. */
interface Footprint {
  x: number;
  y: number;
  width: number;
  height: number;
}

type Spot = Pick<Footprint, "x" | "y">;

/** How far across the scene each side gathers. */
const GATHERS_AT: Record<Side, number> = { players: 1 / 3, referee: 2 / 3 };
/** In squares from there. It bounds the search on a vast map. */
const REACH = 20;

function squaresFor(scene: Scene.Implementation, side: Side): Spot[] {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const [columns, rows] = [Math.max(1, Math.floor(sceneWidth / size)), Math.max(1, Math.floor(sceneHeight / size))];
  const near = (middle: number, count: number): number[] =>
    Array.from({ length: 2 * REACH + 1 }, (_, index) => middle + index - REACH).filter(
      (line) => line >= 0 && line < count,
    );
  const [column, row] = [Math.floor(columns * GATHERS_AT[side]), Math.floor((rows - 1) / 2)];
  // A step sideways counts double, so that the sides form ranks.
  return near(column, columns)
    .flatMap((across) =>
      near(row, rows).map((down) => ({ across, down, distance: Math.hypot(2 * (across - column), down - row) })),
    )
    .sort((a, b) => a.distance - b.distance)
    .map(({ across, down }) => ({ x: Math.round(sceneX + across * size), y: Math.round(sceneY + down * size) }));
}

/** Hands out places on a scene where no token stands. On a full scene they share a square. */
export function freeSpots(
  scene: Scene.Implementation,
): (side: Side, size: Pick<Footprint, "width" | "height">) => Spot {
  const { size } = scene.dimensions;
  const taken: Footprint[] = scene.tokens.map(({ x, y, width, height }) => ({ x, y, width, height }));
  const squares = { players: squaresFor(scene, "players"), referee: squaresFor(scene, "referee") };
  return (side, { width, height }) => {
    const isFree = ({ x, y }: Spot): boolean =>
      taken.every(
        (other) =>
          x >= other.x + other.width * size ||
          other.x >= x + width * size ||
          y >= other.y + other.height * size ||
          other.y >= y + height * size,
      );
    const spot = squares[side].find(isFree) ?? squares[side][0] ?? { x: 0, y: 0 };
    taken.push({ ...spot, width, height });
    return spot;
  };
}
