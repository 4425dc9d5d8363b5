import type { Card, Part, Question } from "../play/card.ts";
import { MELEE, nextMultiple } from "../engine/clock.ts";
import { encounterOf } from "./fighters.ts";

/** A message's card, or null if it is not one. Do not change what it returns. */
export function cardOf(message: ChatMessage.Implementation | null | undefined): Card | null {
  return message?.type === "card" ? (message.system as unknown as Card) : null;
}

/** A card that the writer made. Players can post cards too, and nothing in those is ever acted on. */
export function recordOf(message: ChatMessage.Implementation | null | undefined): Card | null {
  const card = cardOf(message);
  // A card whose author has been deleted was a GM's or is past answering.
  return card && card.action.kind !== "check" && message?.author?.isGM ? card : null;
}

/** The second, on a card's own clock, at which its recovered points can no longer be moved. Null if it has none. */
export function placingEnds({ action, parts, status }: Card): number | null {
  if (action.kind !== "time" || status !== "done") return null;
  const recovered = parts.some(({ events }) => events.some(({ type }) => type === "recovery"));
  return recovered ? nextMultiple(action.to, MELEE) : null;
}

/** Whether an encounter's clock, or with no id the world's, is short of a second. */
export function isBefore(second: number, encounter: string): boolean {
  const combat = game.combats.get(encounter);
  if (encounter && !combat) return false;
  return (combat ? encounterOf(combat).seconds : game.time.worldTime) < second;
}

/** Whether a card has recovered points that can still be moved, as they can until the next melee ends. */
export function mayPlacePoints(card: Card): boolean {
  const end = placingEnds(card);
  return end !== null && isBefore(end, card.encounter);
}

/** How many of a robot's resets in this part have had no malfunction. */
export function malfunctionsDue({ events }: Part): number {
  const count = (wanted: string): number => events.filter(({ type }) => type === wanted).length;
  return count("robotReset") - count("malfunction");
}

export interface OpenQuestion {
  /** The message's id. */
  id: string;
  card: Card;
  part: number;
  question: Question;
}

const open = new Set<string>();
let scanned = false;

/** Keeps the index of open cards current, so that a long log costs nothing. */
export function noteCard(message: ChatMessage.Implementation): void {
  if (message.id && recordOf(message)?.status === "open") open.add(message.id);
}

/** Every question that waits for an answer, oldest first. */
export function openQuestions(): OpenQuestion[] {
  if (!scanned) for (const message of game.messages) noteCard(message);
  scanned = true;
  return [...open].flatMap((id) => {
    const card = recordOf(game.messages.get(id));
    if (card?.status !== "open") {
      open.delete(id);
      return [];
    }
    return card.parts.flatMap(({ question }, part) => (question ? [{ id, card, part, question }] : []));
  });
}
