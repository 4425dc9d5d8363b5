import type { PersonaAttribute } from "../../engine/fighter.ts";
import { SIZE_DICE, type AlienSize } from "./tables.ts";

/** Robots are typed in, not rolled. */
export type RolledFamily = "anthro" | "alien";

export const ATTRIBUTE_FORMULAS: Record<RolledFamily, Record<PersonaAttribute, string>> = {
  anthro: { awe: "3d6", cha: "3d6", con: "3d6", dex: "3d6", int: "3d6", mstr: "4d4", pstr: "3d6" },
  alien: { awe: "3d6", cha: "3d6", con: "5d6-4", dex: "5d6-4", int: "5d6-4", mstr: "5d6-4", pstr: "6d6-5" },
};

export const ALIEN_AR_FORMULA = "3d100+500";

export function hpsFormula(family: RolledFamily, con: number, size: AlienSize): string {
  return family === "anthro" ? `${Math.ceil(con / 2)}d8+${con}` : `${con}d${SIZE_DICE[size]}`;
}
