import type { AttributeName } from "./fighter.ts";

export const TERM_LABELS = [
  "base",
  "weapon",
  "modifier",
  "wounds",
  "blind",
  "pain",
  "gear",
  "targetGear",
  "bonus",
  "level",
  "attributes",
  "unpractised",
  "edge",
  "scaled",
  "hand",
  "adjuster",
  "dice",
  "doubled",
  "halved",
  "overruled",
  "armour",
  "shield",
  "floor",
  "skill",
  "range",
  "cover",
  "cover33",
  "cover50",
  "cover66",
  "cover75",
  "cover90",
  "concealment",
  "flank",
  "rear",
  "condition",
  "gunDodge",
  "times",
  "intensity",
  "fifth",
  "blast",
  "dive",
] as const;

export type TermLabel = (typeof TERM_LABELS)[number] | AttributeName;

/**
 * How a number came about: labelled amounts that add up to it. Where a term has a `name`, which is somebody's own text,
 * that is shown in place of its label.
 */
export type Breakdown = [label: TermLabel, amount: number, name?: string][];

/** Gives an amount back, and writes it into the breakdown if there is one. */
export function note(breakdown: Breakdown | undefined, label: TermLabel, amount: number, name?: string): number {
  if (breakdown) write(breakdown, label, amount, name);
  return amount;
}

function write(breakdown: Breakdown, label: TermLabel, amount: number, name?: string): void {
  if (amount !== 0) breakdown.push(name ? [label, amount, name] : [label, amount]);
}

/** Gives `result` back, and writes down by how much it changes the running total. */
export function noteChange(breakdown: Breakdown | undefined, label: TermLabel, total: number, result: number): number {
  return total + note(breakdown, label, result - total);
}
