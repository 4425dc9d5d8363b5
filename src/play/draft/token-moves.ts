import { anchorOf, placedAt } from "../map/routes.ts";
import type { Piece, Point, SceneMap } from "../map/scene.ts";

export interface TokenMove {
  /** The token's UUID. */
  token: string;
  /** Its centre, in pixels. */
  from: Point;
  to: Point;
  /** A `walk` counts against the turn's move, `back` takes one back, and `put` costs nothing. */
  how: "walk" | "back" | "put";
}

/** A token's corner is stored in whole pixels. */
export function isAt(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
}

/** The tokens that a job means to move. */
export class TokenMoves {
  private readonly moves = new Map<string, TokenMove>();
  /** The keys of their fighters. */
  readonly movers = new Set<string>();

  add(key: string, move: TokenMove): void {
    this.movers.add(key);
    this.moves.set(move.token, { ...move, from: this.moves.get(move.token)?.from ?? move.from });
  }

  list(): TokenMove[] {
    return [...this.moves.values()].filter(({ from, to }) => !isAt(from, to));
  }

  /** A scene as it will be once they have moved. */
  over(map: SceneMap): SceneMap {
    if (this.moves.size === 0) return map;
    const { id, grid } = map;
    const moved = (piece: Piece): Piece => {
      const move = this.moves.get(piece.token);
      if (!move) return piece;
      const [anchor, { elevation }] = [anchorOf(grid, piece), piece];
      const cost = move.how === "walk" ? grid.measure({ ...anchor, elevation }, { ...move.to, elevation }) : 0;
      return { ...placedAt(piece, move.to, anchor), moved: piece.moved + cost };
    };
    return {
      id,
      grid,
      walls: () => map.walls(),
      pieces: () => map.pieces().map(moved),
      piece(key) {
        const piece = map.piece(key);
        return piece && moved(piece);
      },
    };
  }
}
