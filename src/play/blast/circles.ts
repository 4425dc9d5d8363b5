import type { Card } from "../card.ts";
import type { Spot } from "../map/scene.ts";
import type { World } from "../world.ts";

/* A blast's circle is only a picture of its card. Nothing is read back from it. */

/** Outside a fight a circle lasts this many seconds of world time, unless another blast comes first. */
const LINGERS = 60;

export interface Circle {
  scene: string;
  level: string;
  centre: Spot;
  metres: number;
  /** Its card is private, so only a GM sees it. */
  secret: boolean;
}

/** What a circle on the map remembers: its card, and when it was drawn. */
export interface Drawn {
  card: string;
  /** The id of the fight that had begun, or blank. */
  encounter: string;
  round: number;
  time: number;
}

/** Null for a card that is undone, or has no place on a map. */
export function circleOf(card: Card | null): Circle | null {
  if (card?.action.kind !== "blast" || card.status === "undone") return null;
  const { ground, weapon } = card.action;
  if (!ground?.landing) return null;
  const { scene, level, landing } = ground;
  return { scene, level, centre: landing, metres: weapon.radius ?? 0, secret: card.mode !== "public" };
}

export function drawnNow(world: World, card: string): Drawn {
  const encounter = world.encounter(world.card(card)?.encounter ?? "");
  const round = encounter?.round ?? 0;
  return { card, encounter: encounter && round > 0 ? encounter.id : "", round, time: world.time };
}

/** Whether a circle's time is up. `newer` is the card of one that is being drawn. */
export function hasFaded(world: World, { card, encounter, round, time }: Drawn, newer?: string): boolean {
  if (!circleOf(world.card(card))) return true;
  if (encounter) return world.encounter(encounter)?.round !== round;
  return Math.abs(world.time - time) >= LINGERS || (newer !== undefined && newer !== card);
}
