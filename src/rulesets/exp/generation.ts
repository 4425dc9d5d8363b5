import { fullPool, record, whole, type Stored } from "../../engine/fields.ts";
import type { GenerationDice } from "../../engine/ruleset.ts";
import { BACKGROUND_FIELDS, PERSONA_ATTRIBUTES, type PersonaAttribute } from "./persona.ts";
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

export const ARCHETYPE_FIELDS = {
  ...BACKGROUND_FIELDS,
  /** A robot's figures, which are not rolled. */
  robot: record([...PERSONA_ATTRIBUTES, "hps"], whole(10, 1)),
};

type Background = Stored<typeof BACKGROUND_FIELDS> & Partial<Stored<typeof ARCHETYPE_FIELDS>>;

/** A persona is rolled by its family and size, which an archetype or its own sheet gives. */
export async function rollPersona(from: Background, _name: string, dice: GenerationDice): Promise<object> {
  const { family, size } = from;
  const figures: Record<string, number> = {};
  if (family === "robot") {
    for (const [key, value] of Object.entries(from.robot ?? {})) figures[key] = dice.give(key, value);
  } else {
    for (const key of PERSONA_ATTRIBUTES) figures[key] = await dice.roll(key, ATTRIBUTE_FORMULAS[family][key]);
    figures.hps = await dice.roll("hps", hpsFormula(family, figures.con ?? 0, size));
    if (family === "alien") figures.ar = await dice.roll("ar", ALIEN_AR_FORMULA);
  }
  const { hps = 0, ar = null, ...attributes } = figures;
  // Overrides belonged to the attributes that have just been replaced.
  const overrides = { ar, meleeBonus: null, thrownBonus: null, poweredBonus: null, move: null };
  return { family, class: from.class, size, attributes, hps: fullPool(hps), ...overrides };
}
