import { fieldsIn, group, text, type Field } from "../engine/fields.ts";
import type { Fighter, FighterType } from "../engine/fighter.ts";
import { rulesetOf } from "../engine/registry.ts";

/** The source of an expression that copies `value`, which is itself an expression. */
function copySource(field: Field, value: string): string {
  if (field.kind === "list")
    return `${value}.length === 0 ? [] : ${value}.map((entry) => (${copySource(field.entry, "entry")}))`;
  if (field.kind !== "group") return value;
  const parts = fieldsIn("plain", field.fields).map(([key, part]) => `${key}: ${copySource(part, `${value}.${key}`)}`);
  return `{ ${parts.join(", ")} }`;
}

const COPIERS: Partial<Record<FighterType, (fighter: Fighter) => Fighter>> = {};

/**
 * A copy that shares nothing with the original. Odds and forecasts make thousands, and a loop over the fields would take
 * a quarter of a forecast's time, so each ruleset's declarations are compiled once into an object literal. Only the names
 * of fields go into that code, and never a fighter's data.
 */
export function copyFighter<Kind extends Fighter>(fighter: Kind): Kind {
  const copy = (COPIERS[fighter.type] ??= new Function(
    "fighter",
    `return ${copySource(group({ type: text(), ...rulesetOf(fighter).fields }), "fighter")};`,
  ) as (fighter: Fighter) => Fighter);
  return copy(fighter) as Kind;
}
