import type { BodyAttribute, EgoAttribute, PersonaAttribute } from "./fighter.ts";

export const TERM_LABELS = [
  "base",
  "weapon",
  "modifier",
  "wounds",
  "blind",
  "pain",
  "gear",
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
] as const;

export type TermLabel = (typeof TERM_LABELS)[number] | EgoAttribute | PersonaAttribute | BodyAttribute;

/** How a number came about: labelled amounts that add up to it. */
export type Breakdown = [label: TermLabel, amount: number][];

/** Gives an amount back, and writes it down if someone wants the working. */
export function term(working: Breakdown | undefined, label: TermLabel, amount: number): number {
  if (working && amount !== 0) working.push([label, amount]);
  return amount;
}

/** Changes a running total to `result`, and writes the difference down. */
export function become(working: Breakdown | undefined, label: TermLabel, total: number, result: number): number {
  return total + term(working, label, result - total);
}
