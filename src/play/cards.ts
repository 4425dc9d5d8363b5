import { MELEE, nextMultiple } from "../engine/clock.ts";
import type { Card, CardEvent, GroupPlace, Part, Question } from "./card.ts";
import type { World } from "./world.ts";

/** The key of one of a card's fighters, or blank. Whoever acts is at 0. */
export function keyAt({ fighters }: Card, index: number): string {
  return fighters[index]?.key ?? "";
}

/** An ego's point every few ticks is not worth a card. */
export function isNews(event: CardEvent): boolean {
  return event.type !== "pool" || event.cause !== "time";
}

export function groupOf(card: Card | null): GroupPlace | undefined {
  return card?.action.kind === "attack" ? card.action.group : undefined;
}

/** Sorts the cards of a group. One that waited for an answer took effect after those that did not. */
export function inOrderOfEffect(a: Card, b: Card): number {
  return a.order - b.order || (groupOf(a)?.place ?? 0) - (groupOf(b)?.place ?? 0);
}

/** The second, on a card's own clock, at which its recovered points can no longer be moved. Null if it has none. */
export function placingEnds({ action, parts, status }: Card): number | null {
  if (action.kind !== "time" || status !== "done") return null;
  const recovered = parts.some(({ events }) => events.some(({ type }) => type === "recovery"));
  return recovered ? nextMultiple(action.to, MELEE) : null;
}

/** Whether an encounter's clock, or with no id the world's, is short of a second. */
export function isBefore(world: World, second: number, encounter: string): boolean {
  return (encounter ? (world.encounter(encounter)?.system.seconds ?? Infinity) : world.time) < second;
}

/** Whether a card has recovered points that can still be moved, as they can until the next melee ends. */
export function mayPlacePoints(world: World, card: Card): boolean {
  const end = placingEnds(card);
  return end !== null && isBefore(world, end, card.encounter);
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

/** Every question that waits for an answer, oldest first. */
export function openQuestions(world: World): OpenQuestion[] {
  return world.openCardIds().flatMap((id) => {
    const card = world.card(id);
    return card?.parts.flatMap(({ question }, part) => (question ? [{ id, card, part, question }] : [])) ?? [];
  });
}
