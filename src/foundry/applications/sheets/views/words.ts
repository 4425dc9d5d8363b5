import { DAMAGE_LIMITS, damageProblem } from "../../../../engine/dice/notation.ts";
import { toDiePoints } from "../../../../rulesets/exp/ratings.ts";
import { POOLS } from "../../../../rulesets/index.ts";
import type { Options } from "../../../../engine/options.ts";
import type { Breakdown } from "../../../../engine/breakdown.ts";
import { modifierName, numeral, localize, signedNumeral, breakdownText } from "../../words.ts";

/** A derived number as a sheet shows it, with its working for a tooltip. */
export interface Figure {
  text: string;
  working: string;
}

export function figure(derive: (working: Breakdown) => number, show: (value: number) => string = numeral): Figure {
  const working: Breakdown = [];
  const text = show(derive(working));
  return {
    text,
    working: working.length > 0 ? `${breakdownText(working)} = ${text}` : localize("FRACAS.Sheet.noTerms"),
  };
}

export function bonusFigure(derive: (working: Breakdown) => number): Figure {
  return figure(derive, signedNumeral);
}

/** A figure in d1000 points, shown in those of the table's die. */
export function dieFigure(derive: (working?: Breakdown) => number, options: Options, show = numeral): Figure {
  if (options.expDie === "d6") return { text: "–", working: localize("FRACAS.Sheet.onD6") };
  const whole = figure(derive, show);
  if (options.expDie === "d1000") return whole;
  const text = show(toDiePoints(derive(), options));
  return {
    text,
    working: localize("FRACAS.Sheet.scaled", { working: whole.working, value: text, die: options.expDie }),
  };
}

/** What a number typed in d1000 points comes to at this table. */
export function pointsHint(points: number, options: Options): string {
  if (options.expDie === "d6") return localize("FRACAS.Sheet.onD6");
  if (options.expDie === "d1000") return "";
  return localize("FRACAS.Sheet.inD1000Is", { value: numeral(toDiePoints(points, options)), die: options.expDie });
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

export function modifierText({ key, amount }: { key: string; amount: number }): string {
  return `${modifierName(key)} ${signedNumeral(amount)}`;
}

/** The options of a select, from the language key of each value. */
export function choices<Value extends string>(
  values: readonly Value[],
  key: (value: Value) => string,
): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, localize(key(value))]));
}

export function joined(parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

export async function proseView(
  html: string,
  document: Actor.Implementation | Item.Implementation,
  editable: boolean,
): Promise<object> {
  const options = { secrets: document.isOwner, relativeTo: document };
  const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
  return { html, enriched, editable };
}
