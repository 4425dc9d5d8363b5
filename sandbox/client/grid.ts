export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

/** A row and a column. */
export interface Offset {
  i: number;
  j: number;
}

interface Measurement {
  distance: number;
  cost: number;
  spaces: number;
}

export type GridData = Pick<Grid, "type" | "size" | "distance" | "units" | "diagonals">;

/** By `CONST.GRID_DIAGONALS`: what a straight way's diagonal steps, in two and in three dimensions, add to its length. */
const DIAGONALS: ((flat: number, solid: number) => number)[] = [
  () => 0,
  (flat, solid) => (Math.SQRT2 - 1) * flat + (Math.sqrt(3) - Math.SQRT2) * solid,
  (flat, solid) => flat / 2 + solid / 4,
  (flat, solid) => flat + solid,
  (flat, solid) => Math.floor(flat / 2 + solid / 4),
  (flat, solid) => Math.ceil(flat / 2 + solid / 4),
  (flat, solid) => flat + solid,
];

const HEX_LENGTH = 2 / Math.sqrt(3);

/** `scene.grid`, once the scene is prepared. One class here does for Foundry's square, hexagonal and gridless three. */
export class Grid {
  declare readonly type: number;
  declare readonly size: number;
  declare readonly distance: number;
  declare readonly units: string;
  declare readonly diagonals: number;

  constructor(data: GridData) {
    Object.assign(this, data);
  }

  get isGridless(): boolean {
    return this.type === 0;
  }

  get isSquare(): boolean {
    return this.type === 1;
  }

  get isHexagonal(): boolean {
    return this.type > 1;
  }

  get columns(): boolean {
    return this.type > 3;
  }

  get sizeX(): number {
    return this.columns ? this.size * HEX_LENGTH : this.size;
  }

  get sizeY(): number {
    return this.isHexagonal && !this.columns ? this.size * HEX_LENGTH : this.size;
  }

  getOffset({ x, y }: Point): Offset {
    if (this.isGridless) return { i: Math.floor(y), j: Math.floor(x) };
    if (this.isSquare) return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
    const [along, across] = this.columns ? [y, x] : [x, y];
    const first = Math.floor(across / (0.75 * this.size * HEX_LENGTH));
    const [a, b] = [first - 1, first].map((line) => {
      const place = Math.floor(along / this.size - this.#shift(line));
      return this.columns ? { i: place, j: line } : { i: line, j: place };
    }) as [Offset, Offset];
    const away = (offset: Offset) => Math.hypot(this.getCenterPoint(offset).x - x, this.getCenterPoint(offset).y - y);
    return away(a) < away(b) ? a : b;
  }

  getCenterPoint(coordinates: Point | Offset): Point {
    if (this.isGridless && "x" in coordinates) return { x: coordinates.x, y: coordinates.y };
    const { i, j } = "i" in coordinates ? coordinates : this.getOffset(coordinates);
    if (this.isGridless) return { x: j, y: i };
    if (this.isSquare) return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
    const [line, place] = this.columns ? [j, i] : [i, j];
    const along = (place + 0.5 + this.#shift(line)) * this.size;
    const across = (0.75 * line + 0.5) * this.size * HEX_LENGTH;
    return this.columns ? { x: across, y: along } : { x: along, y: across };
  }

  measurePath(points: Point[]): Measurement & { waypoints: Measurement[]; segments: Measurement[] } {
    if (new Set(points.map(({ elevation }) => elevation === undefined)).size > 1)
      throw new Error("Every waypoint must have an elevation, or none.");
    const segments = points.slice(1).map((to, index) => this.#measure(points[index] ?? to, to));
    let total = { distance: 0, cost: 0, spaces: 0 };
    const waypoints = [total];
    for (const { distance, cost, spaces } of segments) {
      total = { distance: total.distance + distance, cost: total.cost + cost, spaces: total.spaces + spaces };
      waypoints.push(total);
    }
    return { ...total, waypoints, segments };
  }

  /** Every other row or column of hexes is set back by half a hex. */
  #shift(line: number): number {
    return Math.abs(line % 2) === (this.type % 2 === 0 ? 1 : 0) ? -0.5 : 0;
  }

  #hexesBetween(from: Point, to: Point): number {
    const [a, b] = [this.getCenterPoint(from), this.getCenterPoint(to)];
    const [along, across] = this.columns ? [a.y - b.y, a.x - b.x] : [a.x - b.x, a.y - b.y];
    const lines = Math.abs(across) / (0.75 * this.size * HEX_LENGTH);
    return Math.round(Math.max(lines, Math.abs(along) / this.size + lines / 2));
  }

  #measure(from: Point, to: Point): Measurement {
    const up = Math.abs((to.elevation ?? 0) - (from.elevation ?? 0)) / this.distance;
    if (this.isGridless) {
      const distance = Math.hypot((to.x - from.x) / this.size, (to.y - from.y) / this.size, up) * this.distance;
      return { distance, cost: distance, spaces: 0 };
    }
    const [a, b] = [this.getOffset(from), this.getOffset(to)];
    const level = this.isSquare ? [Math.abs(a.i - b.i), Math.abs(a.j - b.j)] : [this.#hexesBetween(from, to), 0];
    const [spaces = 0, flat = 0, solid = 0] = [...level, up].sort((one, other) => other - one);
    const distance = (spaces + (DIAGONALS[this.diagonals]?.(flat, solid) ?? 0)) * this.distance;
    return { distance, cost: distance, spaces: Math.ceil(spaces) };
  }
}
