import language from "../../../lang/en.json" with { type: "json" };
import type { Breakdown } from "../../engine/breakdown.ts";
import { ALL_RULESETS } from "../../rulesets/index.ts";

const LABELS: Partial<Record<string, string>> = { ...language.FRACAS.Attribute, ...language.FRACAS.Pool };
const TERMS: Partial<Record<string, string>> = language.FRACAS.Term;
const FIGURES: readonly string[] = ALL_RULESETS.flatMap(({ attributes, pools }) => [...attributes, ...pools]);

/** A key as the rulebooks write it: `Meat`, `PP`, `left arm`. */
export function word(key: string): string {
  if (/\d$/.test(key)) return TERMS[key] ?? key;
  return (FIGURES.includes(key) && LABELS[key]) || key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** Such as ` + 5 weapon - 10 wounds`. */
export function terms(working: Breakdown): string {
  return working
    .map(([label, amount, name]) => ` ${amount < 0 ? "-" : "+"} ${Math.abs(amount)} ${name ?? word(label)}`)
    .join("");
}

/** Such as `75 (70 Brawl + 5 weapon)`. */
export function explained(total: number, working: Breakdown): string {
  const [first, ...rest] = working;
  if (!first || (rest.length === 0 && (first[0] === "base" || first[0] === "dice"))) return String(total);
  const label = first[0] === "dice" ? "rolled" : (first[2] ?? word(first[0]));
  return rest.length === 0 ? `${total} (${label})` : `${total} (${first[1]} ${label}${terms(rest)})`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
