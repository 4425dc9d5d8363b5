import { BODY_ATTRIBUTES } from "../../rulesets/painful/body/fields.ts";
import { EGO_ATTRIBUTES } from "../../rulesets/pulp/ego.ts";
import { PERSONA_ATTRIBUTES } from "../../rulesets/exp/persona.ts";
import type { Breakdown } from "../../engine/breakdown.ts";

const CAPITALS: readonly string[] = [...BODY_ATTRIBUTES, ...PERSONA_ATTRIBUTES, "hp", "hps", "sdc"];
const PROPER: readonly string[] = [...EGO_ATTRIBUTES, "guts", "mojo", "spd"];

/** A key as the rulebooks write it: `Meat`, `PP`, `left arm`. */
export function word(key: string): string {
  if (PROPER.includes(key)) return key.charAt(0).toUpperCase() + key.slice(1);
  return CAPITALS.includes(key) ? key.toUpperCase() : key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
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
