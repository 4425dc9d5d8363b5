import type { Grid, Piece, SceneMap, Wall } from "../../play/map/scene.ts";
import { actorByKey, combatantsOf, isFighter, keyOf } from "../fighters.ts";

type Token = TokenDocument.Implementation;

export function gridOf({ grid }: Scene.Implementation): Grid {
  const { size, distance, units } = grid;
  const hexes = "columns" in grid && grid.columns ? "hexColumns" : "hexRows";
  const shape = grid.isGridless ? "gridless" : grid.isSquare ? "square" : hexes;
  return { shape, size, distance, units, measure: (from, to) => grid.measurePath([from, to], {}).distance };
}

/** What a token's recorded moves have cost, in the scene's units. */
export function movedBy(token: Token): number {
  return token.movementHistory.reduce((sum, { cost }) => sum + cost, 0);
}

function pieceOf(token: Token, key: string, { grid }: Scene.Implementation): Piece {
  // The prepared position follows the token's animation, and the stored one is where it ends.
  const place = token._source as object as TokenDocument.Position;
  const { depth = 1, level = "" } = place as { depth?: number; level?: string };
  const { x, y } = token.getCenterPoint(place);
  let squares: ReturnType<Piece["squares"]> | undefined;
  return {
    ...{
      key,
      token: token.uuid,
      x,
      y,
      depth,
      level,
      elevation: place.elevation,
      hidden: token.hidden || token.hasStatusEffect("invisible"),
    },
    ...token.getSize(place),
    moved: movedBy(token),
    squares: () =>
      (squares ??= token.getOccupiedGridSpaceOffsets(place).map(({ i, j }) => grid.getCenterPoint({ i, j }))),
  };
}

/** An unlinked fighter's own token, or a linked one's in an encounter: of several, the one whose turn it is. */
function chosenToken(key: string, combat: Combat.Implementation | undefined): Token | null {
  const rows = combat ? combatantsOf(combat, key) : [];
  return actorByKey(key)?.token ?? (rows.find((row) => row === combat?.combatant) ?? rows[0])?.token ?? null;
}

function tokenOn(scene: Scene.Implementation, key: string, combat: Combat.Implementation | undefined): Token | null {
  const chosen = chosenToken(key, combat);
  if (chosen?.parent === scene) return chosen;
  return scene.tokens.find(({ actorLink, actorId }) => actorLink && key === `Actor.${actorId}`) ?? null;
}

export function sceneMap(scene: Scene.Implementation, combat?: Combat.Implementation): SceneMap {
  return {
    id: scene.id ?? "",
    grid: gridOf(scene),
    walls: () => scene.walls as Iterable<Wall>,
    pieces: () =>
      scene.tokens.contents.flatMap((token) =>
        isFighter(token.actor) ? [pieceOf(token, keyOf(token.actor), scene)] : [],
      ),
    piece(key) {
      const token = tokenOn(scene, key, combat);
      return token && pieceOf(token, key, scene);
    },
  };
}

/** The scene in view never decides this, since the writer and the player who asks may be viewing different ones. */
export function mapOf(keys: readonly string[], combat: Combat.Implementation | undefined): SceneMap | null {
  const likely = [...keys.map((key) => chosenToken(key, combat)?.parent), combat?.scene, game.scenes.active];
  const scene = likely.find((each) => each && keys.every((key) => tokenOn(each, key, combat)));
  return scene ? sceneMap(scene, combat) : null;
}
