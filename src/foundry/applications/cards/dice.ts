import { digitsOf } from "../../dice.ts";
import { figure, tell } from "../words.ts";
import { lastEvent, type Scope } from "./scope.ts";

export interface DiceGroup {
  label: string;
  dice: { name: string; sides: number; faces: string[] }[];
  more: number;
}

/** A line has room for this many dice of one purpose. The arithmetic lists them all. */
const MOST_DICE = 6;

export function purposeName({ part }: Pick<Scope, "part">, purpose: string): string {
  const kind =
    purpose === "defence" ? (lastEvent(part, "defence")?.kind ?? lastEvent(part, "openRoll")?.name) : undefined;
  return tell(`FRACAS.Card.label.${kind === "parry" || kind === "dodge" ? kind : purpose}`);
}

/** A part's dice by purpose, with a d1000 as its three d10. */
export function diceOf(scope: Scope): DiceGroup[] {
  const { rolls } = scope.part;
  return [...new Set(rolls.map(([purpose]) => purpose))].map((purpose) => {
    const own = rolls.filter(([other]) => other === purpose);
    return {
      label: purposeName(scope, purpose === "damage" && scope.heals ? "healing" : purpose),
      dice: own
        .slice(0, MOST_DICE)
        .map(([, sides, face]) => ({
          name: tell("FRACAS.Card.die", { sides, face }),
          sides: sides === 1000 ? 10 : sides,
          faces: sides === 1000 ? digitsOf(face).map((digit) => figure(digit % 10)) : [figure(face)],
        })),
      more: Math.max(0, own.length - MOST_DICE),
    };
  });
}
