import { fullPool, record, whole, type Stored } from "../../engine/fields.ts";
import type { GenerationDice } from "../../engine/ruleset.ts";
import { BODY_ATTRIBUTES } from "./body/fields.ts";
import { TRAINING_FIELDS } from "./character.ts";

/** What a new character rolls, in order: HP come after the PE that they count. The method is Fracas's own. */
export const CHARACTER_KEYS = [...BODY_ATTRIBUTES, "hp", "sdc"] as const;

export type CharacterKey = (typeof CHARACTER_KEYS)[number];

/** An attribute is 3d6, HP are 2d6 + PE and SDC is 4d6, each with what the archetype adds. */
export function characterFormula(key: CharacterKey, plus: number, pe: number): string {
  const [dice, sum] = key === "hp" ? ["2d6", pe + plus] : [key === "sdc" ? "4d6" : "3d6", plus];
  return sum === 0 ? dice : `${dice}${sum < 0 ? "" : "+"}${sum}`;
}

/** No roll leaves a new character with less than 1. */
export function rolledFigure(total: number): number {
  return Math.max(1, total);
}

const MOST_ADDED = 1000;

export const ARCHETYPE_FIELDS = {
  /** Added to each roll. */
  plus: record(CHARACTER_KEYS, whole(0, -MOST_ADDED, MOST_ADDED)),
  ...TRAINING_FIELDS,
};

export async function rollCharacter(
  { plus, attacks, bonuses }: Stored<typeof ARCHETYPE_FIELDS>,
  archetype: string,
  dice: GenerationDice,
): Promise<object> {
  const figures: Record<string, number> = {};
  for (const key of CHARACTER_KEYS) {
    figures[key] = await dice.roll(key, characterFormula(key, plus[key], figures.pe ?? 0), rolledFigure);
  }
  const { hp = 0, sdc = 0, ...attributes } = figures;
  return { archetype, attributes, hp: fullPool(hp), sdc: fullPool(sdc), attacks, bonuses: { ...bonuses } };
}
