import { EGO_ATTRIBUTES, type EgoAttribute } from "../../engine/fighter.ts";

/** What an archetype has a multiplier for: the attributes and both pools. */
export const ARCHETYPE_KEYS = [...EGO_ATTRIBUTES, "guts", "mojo"] as const;

export type ArchetypeKey = EgoAttribute | "guts" | "mojo";

export const EVOLUTION = { cost: 5, gain: 2 } as const;

/** A new ego's attribute: a d10 times the archetype's multiplier, held within 5 to 95. */
export function rolledAttribute(face: number, multiplier: number): number {
  return Math.min(95, Math.max(5, face * multiplier));
}

/** An attribute and the Evolution Points after one purchase, or null if there are too few. */
export function evolve(value: number, points: number): { value: number; points: number } | null {
  return points < EVOLUTION.cost ? null : { value: value + EVOLUTION.gain, points: points - EVOLUTION.cost };
}
