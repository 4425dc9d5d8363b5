import type { Card } from "../play/card.ts";

/** A message's card, or null if it is not one. Do not change what it returns. */
export function cardOf(message: ChatMessage.Implementation | null | undefined): Card | null {
  return message?.type === "card" ? (message.system as unknown as Card) : null;
}

/** A card that the writer made. Players can post cards too, and nothing in those is ever acted on. */
export function recordOf(message: ChatMessage.Implementation | null | undefined): Card | null {
  const card = cardOf(message);
  // The writer adopts the cards of a GM who has been deleted or made a player: see `adoptCards`.
  return card && card.action.kind !== "check" && message?.author?.isGM ? card : null;
}

const open = new Set<string>();
let scanned = false;

/** Keeps the index of open cards current, so that a long log costs nothing. */
export function noteCard(message: ChatMessage.Implementation): void {
  if (message.id && recordOf(message)?.status === "open") open.add(message.id);
}

/** The cards that wait for an answer, oldest first. */
export function openCardIds(): string[] {
  if (!scanned) for (const message of game.messages) noteCard(message);
  scanned = true;
  for (const id of open) if (recordOf(game.messages.get(id))?.status !== "open") open.delete(id);
  return [...open];
}

/** Reads a message's card. Anyone can post one with anything in it, so there may be nothing to read. */
export function readCard<Value>(message: ChatMessage.Implementation, read: (card: Card) => Value): Value | undefined {
  const card = cardOf(message);
  try {
    return card ? read(card) : undefined;
  } catch {
    return undefined;
  }
}
