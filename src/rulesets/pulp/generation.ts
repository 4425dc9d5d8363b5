import { fullPool, record, whole, type Stored } from "../../engine/fields.ts";
import type { GenerationDice } from "../../engine/ruleset.ts";
import { EGO_ATTRIBUTES, EGO_POOLS } from "./ego.ts";

/** What an archetype has a multiplier for: the attributes and both pools. */
export const ARCHETYPE_KEYS = [...EGO_ATTRIBUTES, ...EGO_POOLS] as const;

export type ArchetypeKey = (typeof ARCHETYPE_KEYS)[number];

export const ARCHETYPE_FIELDS = { multipliers: record(ARCHETYPE_KEYS, whole(7, 1, 9)) };

export const EVOLUTION = { cost: 5, gain: 2 } as const;

/** A new ego's attribute: a d10 times the archetype's multiplier, held within 5 to 95. */
export function rolledAttribute(face: number, multiplier: number): number {
  return Math.min(95, Math.max(5, face * multiplier));
}

export async function rollEgo(
  { multipliers }: Stored<typeof ARCHETYPE_FIELDS>,
  archetype: string,
  dice: GenerationDice,
): Promise<object> {
  const roll = (key: ArchetypeKey): Promise<number> =>
    dice.roll(key, "1d10", (face) => rolledAttribute(face, multipliers[key]), `d10 × ${multipliers[key]}`);
  const attributes: Record<string, number> = {};
  for (const key of EGO_ATTRIBUTES) attributes[key] = await roll(key);
  return { archetype, attributes, guts: fullPool(await roll("guts")), mojo: fullPool(await roll("mojo")) };
}

/** An attribute and the Evolution Points after one purchase, or null if there are too few. */
export function evolve(value: number, points: number): { value: number; points: number } | null {
  return points < EVOLUTION.cost ? null : { value: value + EVOLUTION.gain, points: points - EVOLUTION.cost };
}
