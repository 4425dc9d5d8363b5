import { Grid } from "../sandbox/client/grid.ts";
import { seededRoller } from "../src/engine/dice/seeded.ts";
import { measureBetween } from "../src/play/map/measure.ts";
import type { Piece, SceneMap, Wall } from "../src/play/map/scene.ts";
import { rounded, timeAll, type Suite } from "./measure.ts";

const [WALLS, SQUARES, SIZE, TARGET] = [1000, 40, 100, 2];

export function pieceAt(column: number, row: number): Piece {
  const centre = { x: (column + 0.5) * SIZE, y: (row + 0.5) * SIZE };
  const size = { width: SIZE, height: SIZE, depth: 1 };
  return {
    key: `${column} ${row}`,
    token: `${column} ${row}`,
    hidden: false,
    moved: 0,
    level: "",
    elevation: 0,
    ...centre,
    ...size,
    squares: () => [centre],
  };
}

/** Short walls all over a scene. They are windows and curtains, which no line stops at, so every line tries them all. */
export function crowdedScene(pieces: Piece[]): SceneMap {
  const roll = seededRoller(1);
  const walls = Array.from({ length: WALLS }, (_, index): Wall => {
    const [x, y] = [roll(SQUARES * SIZE), roll(SQUARES * SIZE)];
    const c = [x, y, x + roll(4 * SIZE) - 2 * SIZE, y + roll(4 * SIZE) - 2 * SIZE] as const;
    return { c, door: 0, ds: 0, dir: 0, ...(index % 10 ? { move: 0, sight: 20 } : { move: 20, sight: 30 }) };
  });
  const grid = new Grid({ type: 1, size: SIZE, distance: 2, units: "m", diagonals: 0 });
  return {
    id: "",
    grid: { ...grid, shape: "square", measure: (...path) => grid.measurePath(path).distance },
    walls: () => walls,
    pieces: () => pieces,
    piece: () => null,
  };
}

export const measuringSpeed: Suite = () => {
  const [attacker, target] = [pieceAt(0, 0), pieceAt(SQUARES - 2, SQUARES - 2)];
  const map = crowdedScene([attacker, target, ...Array.from({ length: SQUARES }, (_, at) => pieceAt(at, SQUARES - 1))]);
  // A melee attack costs the most, since it also looks for those who flank.
  const measure = (): number => {
    const { distance = 0, cover = 0, facing = "" } = measureBetween(map, attacker, target, "melee", () => true);
    return distance + cover + facing.length;
  };
  const { median, checksum } = timeAll({ measure }, 100).measure;
  return [
    {
      measure: "Measuring one attack, corner to corner among 1,000 walls and 42 tokens",
      figure: `${rounded(median, 2)} ms, checksum ${checksum}`,
      target: `${TARGET} ms`,
      met: median < TARGET,
    },
  ];
};
