import { isAt, type TokenMove } from "../../play/draft/token-moves.ts";
import type { Point } from "../../play/map/scene.ts";

/* Writes that move a token. They need no stamp: the token is where the move begins, or it is not. */

/** Marks the writer's own moves, whose job has seen to all that follows from them. */
const BY_WRITER = { fracasMove: true };

export function isWritersMove(options: object): boolean {
  return "fracasMove" in options;
}

function tokenOf({ token }: TokenMove): TokenDocument.Implementation | null {
  const found: unknown = fromUuidSync(token, { strict: false });
  return found instanceof TokenDocument ? (found as TokenDocument.Implementation) : null;
}

/** The prepared position follows the token's animation, and the stored one is where it ends. */
const placeOf = (token: TokenDocument.Implementation): TokenDocument.Position =>
  token._source as object as TokenDocument.Position;

export function isTokenAt(move: TokenMove, centre: Point): boolean {
  const token = tokenOf(move);
  return token !== null && isAt(token.getCenterPoint(placeOf(token)), centre);
}

export async function sendMove(move: TokenMove): Promise<void> {
  const token = tokenOf(move);
  if (!token) return;
  const latest = token.movementHistory.at(-1)?.movementId;
  // This gives the move back too, for as long as Foundry remembers it.
  if (move.how === "back" && latest) await token.revertRecordedMovement(latest);
  if (isTokenAt(move, move.to)) return;
  const { width, height } = token.getSize(placeOf(token));
  const corner = { x: Math.round(move.to.x - width / 2), y: Math.round(move.to.y - height / 2) };
  const waypoint = move.how === "walk" ? corner : { ...corner, action: "displace" };
  await token.move(waypoint, { ...BY_WRITER, constrainOptions: { ignoreWalls: true } } as never);
}

export function moveBack(move: TokenMove): TokenMove {
  return { token: move.token, from: move.to, to: move.from, how: move.how === "walk" ? "back" : "put" };
}
