import type { Card, Part, Question } from "../data/card-state.ts";
import { MELEE, nextMultiple } from "../rules/clock.ts";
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

/** Whether a card has recovered points that can still be moved, as they can until the next melee ends. */
export function mayPlacePoints({ action, encounter, parts, status }: Card): boolean {
  if (action.kind !== "time" || status !== "done") return false;
  const combat = game.combats.get(encounter);
  if (encounter && !combat) return false;
  const now = combat ? encounterOf(combat).seconds : game.time.worldTime;
  return (
    now < nextMultiple(action.to, MELEE) && parts.some(({ events }) => events.some(({ type }) => type === "recovery"))
  );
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
