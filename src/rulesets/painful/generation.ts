import { BODY_ATTRIBUTES } from "../../engine/fighter.ts";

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
