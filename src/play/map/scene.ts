/* A scene as play reads it. All of it comes from documents, so a client with no canvas measures as any other does. */

/** In pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Spot extends Point {
  /** In the scene's units. */
  readonly elevation: number;
}

/** A token's place: `x` and `y` are its centre, and its size is in pixels. */
export interface Footprint extends Spot {
  readonly width: number;
  readonly height: number;
  /** How many squares tall it is. */
  readonly depth: number;
  /** The id of its level. Blank in Foundry v13, which has none. */
  readonly level: string;
  /** The centres of the squares or hexes that it fills. There are none on a gridless scene. */
  squares(): readonly Point[];
}

/** A fighter's token. */
export interface Piece extends Footprint {
  readonly key: string;
  /** The token's UUID. A linked actor can have several. */
  readonly token: string;
  /** Hidden or invisible. */
  readonly hidden: boolean;
  /** What its moves have cost since its turn began, in the scene's units. */
  readonly moved: number;
}

/** The fields of Foundry's Wall document that play reads, with Foundry's numbers. */
export interface Wall {
  /** Its ends: x, y, x, y. */
  readonly c: readonly [number, number, number, number];
  readonly move: number;
  readonly sight: number;
  readonly door: number;
  /** The door's state. */
  readonly ds: number;
  /** The one side from which it blocks, if it has one. */
  readonly dir: number;
  /** The levels that it stands on. With none it is on all. */
  readonly levels?: ReadonlySet<string>;
}

export interface Grid {
  readonly shape: "square" | "hexRows" | "hexColumns" | "gridless";
  /** One square, in pixels. */
  readonly size: number;
  /** One square, in the scene's units. */
  readonly distance: number;
  readonly units: string;
  /** The scene's own count from one spot to another, in its units. */
  measure(from: Spot, to: Spot): number;
}

/** A grid as plain data, which a card can keep. */
export type Scale = Omit<Grid, "measure">;

export interface SceneMap {
  readonly id: string;
  readonly grid: Grid;
  walls(): Iterable<Wall>;
  pieces(): Piece[];
  piece(key: string): Piece | null;
}
