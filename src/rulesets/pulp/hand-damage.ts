import type { Breakdown } from "../../engine/breakdown.ts";
import { parseDamage, type Damage, type Die } from "../../engine/dice/notation.ts";
import type { Weapon } from "../../engine/items.ts";
import { attribute, noteModified } from "../../engine/modifiers.ts";
import type { Options } from "../../engine/options.ts";
import type { Ego } from "./ego.ts";

const D10: readonly Die[] = [{ sides: 10, factor: 1 }];

/** A row of a GM's own table: the hand damage of egos with at least this much Meat. */
export interface HandDamageRow {
  meat: number;
  damage: string;
}

export function standardHandDamage(meat: number): Damage {
  return { dice: D10, bonus: Math.floor(meat / 10) - 7 };
}

export function handDamage(ego: Ego): Damage {
  if (ego.handDamage !== null) return parseDamage(ego.handDamage);
  return standardHandDamage(attribute(ego, "meat"));
}

/** Hand damage is added to every weapon but a powered one. */
export function addedByHand(ego: Ego, weapon: Weapon, _options: Options, breakdown?: Breakdown): Damage {
  if (weapon.kind === "powered") return { dice: [], bonus: 0 };
  if (breakdown) noteModified(breakdown, "hand", ego, (each) => handDamage(each).bonus);
  return handDamage(ego);
}

export function typedHandDamage(ego: Ego, weapon: Weapon): string | null {
  return weapon.kind === "powered" ? null : ego.handDamage;
}

/** The formula of the highest row that this Meat reaches, or null if it reaches none. */
export function handDamageFromTable(table: readonly HandDamageRow[], meat: number): string | null {
  let best: HandDamageRow | null = null;
  for (const row of table) if (row.meat <= meat && (!best || row.meat >= best.meat)) best = row;
  return best?.damage ?? null;
}
