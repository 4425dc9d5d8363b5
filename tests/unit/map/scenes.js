import { Grid } from "../../../sandbox/client/grid.ts";
import { placedAt } from "../../../src/play/map/routes.ts";

const SIZE = 100;
const SHAPES = { gridless: 0, square: 1, hexRows: 2, hexColumns: 4 };

/** A wall between two corners of the grid, given in squares. */
export function wall(x0, y0, x1, y1, keys) {
  return { c: [x0, y0, x1, y1].map((at) => at * SIZE), move: 20, sight: 20, door: 0, ds: 0, dir: 0, ...keys };
}

export const WINDOW = { sight: 30 };
export const CURTAIN = { move: 0 };
export const SHUT_DOOR = { door: 1, ds: 0 };
export const OPEN_DOOR = { door: 1, ds: 1 };

/** Play's `SceneMap`, held in memory, on the sandbox's grid. Squares are 2 m unless it is told otherwise. */
export class MemoryScene {
  id = "Scene";
  #grid;
  #pieces = new Map();

  constructor({ shape = "square", distance = 2, units = "m", diagonals = 0, walls = [] } = {}) {
    const grid = (this.#grid = new Grid({ type: SHAPES[shape], size: SIZE, distance, units, diagonals }));
    this.grid = { shape, size: SIZE, distance, units, measure: (...path) => grid.measurePath(path).distance };
    this.standing = walls;
  }

  /** Puts a token's first square at a column and a row. `span` is its size in squares, on a scene with no hexes. */
  put(key, column, row, { span = 1, ...keys } = {}) {
    const grid = this.#grid;
    const centreOf = (j, i) =>
      grid.isGridless ? { x: (j + 0.5) * SIZE, y: (i + 0.5) * SIZE } : grid.getCenterPoint({ i, j });
    const all = Array.from({ length: span ** 2 }, (_, at) =>
      centreOf(column + (at % span), row + Math.floor(at / span)),
    );
    const piece = {
      ...{ key, token: key, hidden: false, moved: 0, elevation: 0, depth: 1, level: "" },
      ...{ x: (all[0].x + all.at(-1).x) / 2, y: (all[0].y + all.at(-1).y) / 2 },
      ...{ width: span * grid.sizeX, height: span * grid.sizeY, squares: () => (grid.isGridless ? [] : all) },
      ...keys,
    };
    this.#pieces.set(key, piece);
    return piece;
  }

  /** Carries out a plan's write. A token goes by its fighter's key. */
  move({ token, to, how }) {
    const piece = this.piece(token);
    const moved = piece.moved + { walk: 1, back: -1, put: 0 }[how] * this.grid.measure(piece, { ...piece, ...to });
    this.#pieces.set(token, { ...placedAt(piece, to), moved: Math.max(0, moved) });
  }

  walls = () => this.standing;
  pieces = () => [...this.#pieces.values()];
  piece = (key) => this.#pieces.get(key) ?? null;
}
