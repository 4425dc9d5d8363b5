import type { Odds } from "../../analysis/odds.ts";
import type { Card } from "../card.ts";
import { keyAt } from "../cards.ts";
import type { Draft } from "../draft/draft.ts";
import { isAt, type TokenMove } from "../draft/token-moves.ts";
import { compareMoments } from "../turns/turn-state.ts";

/* What the card of a fighter that played itself holds besides its action. */

export interface Walk extends Omit<TokenMove, "how"> {
  /** In the scene's units. */
  length: number;
  units: string;
}

/** Why it chose as it did. `foe` is a name. */
export type Reason =
  /** `foes` is how many it could see. `odds` are of one attack, and null if there are no exact ones. */
  | { why: "attack"; foe: string; foes: number; odds: Odds | null }
  | { why: "advance" | "wait" | "escape"; foe: string }
  | { why: "flee"; morale: number }
  | { why: "stand" | "reload" };

export type Tactic = Reason & { walk?: Walk };

/** A token that has been moved since stays where it is. */
function moveAgain(draft: Draft, card: Card, move: TokenMove): void {
  const key = keyAt(card, 0);
  const map = draft.map([key], { id: card.encounter });
  if (map?.pieces().some((piece) => piece.token === move.token && isAt(piece, move.from))) draft.tokens.add(key, move);
}

export function undoWalk(draft: Draft, card: Card): void {
  const walk = card.tactic?.walk;
  if (walk) moveAgain(draft, card, { token: walk.token, from: walk.to, to: walk.from, how: "back" });
}

/** In a later turn it does not use up that turn's move. */
export function redoWalk(draft: Draft, card: Card): void {
  const walk = card.tactic?.walk;
  if (!walk) return;
  const now = draft.encounter(card.encounter)?.moment;
  const how = now && card.moment && compareMoments(now, card.moment) === 0 ? "walk" : "put";
  moveAgain(draft, card, { token: walk.token, from: walk.from, to: walk.to, how });
}
