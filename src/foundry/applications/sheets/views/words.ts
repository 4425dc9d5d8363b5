import type { Breakdown } from "../../../../engine/breakdown.ts";
import { DAMAGE_LIMITS, damageProblem } from "../../../../engine/dice/notation.ts";
import { POOLS } from "../../../../rulesets/index.ts";
import { breakdownText, localize, numeral } from "../../words.ts";

/** A derived number as a sheet shows it, with its breakdown for a tooltip. */
export interface Figure {
  text: string;
  breakdown: string;
}

export function figure(derive: (breakdown: Breakdown) => number, show: (value: number) => string = numeral): Figure {
  const breakdown: Breakdown = [];
  const text = show(derive(breakdown));
  return {
    text,
    breakdown: breakdown.length > 0 ? `${breakdownText(breakdown)} = ${text}` : localize("FRACAS.Sheet.noTerms"),
  };
}

/** Why a formula cannot be rolled, or blank if it can. */
export function formulaProblem(formula: string): string {
  const problem = damageProblem(formula);
  return problem ? localize(`FRACAS.Sheet.fault.${problem.fault}`, { formula: problem.formula, ...DAMAGE_LIMITS }) : "";
}

export function durationText(seconds: number): string {
  if (seconds < 120) return localize("FRACAS.Sheet.seconds", { count: seconds });
  if (seconds < 7200) return localize("FRACAS.Sheet.minutes", { count: Math.floor(seconds / 60) });
  return localize("FRACAS.Sheet.hours", { count: Math.floor(seconds / 3600) });
}

/** The name of an attribute, a pool or the AR. */
export function figureName(key: string): string {
  if (key === "ar") return localize("FRACAS.Sheet.figures.ar");
  return localize(
    Object.values(POOLS).some((pools) => pools.some((pool) => pool === key))
      ? `FRACAS.Pool.${key}`
      : `FRACAS.Attribute.${key}`,
  );
}

export function joined(parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

export async function proseView(
  html: string,
  document: Actor.Implementation | Item.Implementation,
  editable: boolean,
): Promise<object> {
  const options = { secrets: document.isOwner, relativeTo: document, rollData: document.getRollData() };
  const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
  return { html, enriched, editable };
}
