import { note, noteChange, type Breakdown } from "../../engine/breakdown.ts";
import { whole } from "../../engine/fields.ts";
import { noteFigure } from "../../engine/modifiers.ts";
import type { Ego } from "./ego.ts";

export const ARMOUR_FIELDS = { value: whole() };

export function armourOf(ego: Ego, breakdown?: Breakdown): number {
  const armour = note(breakdown, "armour", ego.armour) + noteFigure(breakdown, ego, "combat.armour");
  return noteChange(breakdown, "floor", armour, Math.max(0, armour));
}

/** Armour is subtracted from the damage of every hit, down to 0. */
export function subtractArmour(damage: number, ego: Ego, breakdown?: Breakdown): number {
  return noteChange(breakdown, "armour", damage, Math.max(0, damage - armourOf(ego)));
}
