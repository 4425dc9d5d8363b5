import type { Fighter } from "../fighter.ts";
import type { Host, Purpose } from "../host.ts";
import { parseDamage, sumOfFaces } from "./notation.ts";

/** Rolls a plain formula, which may come to less than 0. `source` names what called for it, such as a condition. */
export function rollFormula(purpose: Purpose, formula: string, roller: Fighter, host: Host, source = ""): number {
  const { dice, bonus } = parseDamage(formula);
  if (dice.length === 0) return bonus;
  const faces = host.rollDice(purpose, dice, roller);
  const total = sumOfFaces(dice, faces) + bonus;
  host.log?.({ type: "rolled", purpose, source, formula, faces: [...faces], total });
  return total;
}
