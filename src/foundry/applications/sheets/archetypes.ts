import type { ArchetypeSystem } from "../../../files/stored/shapes.ts";
import type { RulesetId } from "../../../engine/fighter.ts";
import { ALIEN_AR_FORMULA, ATTRIBUTE_FORMULAS, hpsFormula } from "../../../rulesets/exp/generation.ts";
import { CHARACTER_KEYS, characterFormula, rolledFigure } from "../../../rulesets/painful/generation.ts";
import { ARCHETYPE_KEYS, rolledAttribute } from "../../../rulesets/pulp/generation.ts";
import type { Pool } from "../../../engine/fields.ts";

/** One of a new fighter's figures. A robot's are given, and have no roll. */
export interface Line {
  key: string;
  value: number;
  formula?: string;
  roll?: Roll.Any;
}

/** What was rolled, and the changes to the actor's `system`. */
export interface Rolled {
  lines: Line[];
  system: object;
}

const full = (max = 0): Pool => ({ value: max, max });
const valuesOf = (lines: Line[]): Record<string, number> =>
  Object.fromEntries(lines.map(({ key, value }) => [key, value]));

async function rollLine(key: string, formula: string, valueOf = (total: number): number => total): Promise<Line> {
  const roll = await new Roll(formula).evaluate();
  return { key, formula, roll, value: valueOf(roll.total ?? 0) };
}

async function rollEgo({ multipliers }: ArchetypeSystem, archetype: string): Promise<Rolled> {
  const lines: Line[] = [];
  for (const key of ARCHETYPE_KEYS) {
    const line = await rollLine(key, "1d10", (face) => rolledAttribute(face, multipliers[key]));
    lines.push({ ...line, formula: `d10 × ${multipliers[key]}` });
  }
  const { guts, mojo, ...attributes } = valuesOf(lines);
  return { lines, system: { archetype, attributes, guts: full(guts), mojo: full(mojo) } };
}

/** A persona is rolled by its family and size, which an archetype or its own sheet gives. */
export async function rollPersona(
  from: Pick<ArchetypeSystem, "family" | "class" | "size"> & Partial<ArchetypeSystem>,
): Promise<Rolled> {
  const { family, size } = from;
  const lines: Line[] = [];
  if (family === "robot") lines.push(...Object.entries(from.robot ?? {}).map(([key, value]) => ({ key, value })));
  else {
    for (const [key, formula] of Object.entries(ATTRIBUTE_FORMULAS[family])) lines.push(await rollLine(key, formula));
    lines.push(await rollLine("hps", hpsFormula(family, valuesOf(lines).con ?? 0, size)));
    if (family === "alien") lines.push(await rollLine("ar", ALIEN_AR_FORMULA));
  }
  const { hps, ar = null, ...attributes } = valuesOf(lines);
  return { lines, system: { family, class: from.class, size, attributes, hps: full(hps), ar } };
}

async function rollCharacter({ plus, attacks, bonuses }: ArchetypeSystem, archetype: string): Promise<Rolled> {
  const lines: Line[] = [];
  for (const key of CHARACTER_KEYS) {
    lines.push(await rollLine(key, characterFormula(key, plus[key], valuesOf(lines).pe ?? 0), rolledFigure));
  }
  const { hp, sdc, ...attributes } = valuesOf(lines);
  return { lines, system: { archetype, attributes, hp: full(hp), sdc: full(sdc), attacks, bonuses: { ...bonuses } } };
}

/** How each ruleset rolls a fighter from an archetype's data and name. */
export const ROLL_FROM: Record<RulesetId, (system: ArchetypeSystem, name: string) => Promise<Rolled>> = {
  pulp: rollEgo,
  exp: rollPersona,
  painful: rollCharacter,
};
