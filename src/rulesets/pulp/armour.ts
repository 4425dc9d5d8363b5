import { noteChange, type Breakdown } from "../../engine/breakdown.ts";
import { whole } from "../../engine/fields.ts";
import type { Ego } from "./ego.ts";

export const ARMOUR_FIELDS = { value: whole() };

/** Armour is subtracted from the damage of every hit, down to 0. */
export function subtractArmour(damage: number, ego: Ego, breakdown?: Breakdown): number {
  return noteChange(breakdown, "armour", damage, Math.max(0, damage - ego.armour));
}
