import type { Award } from "../../engine/awards.ts";
import type { Persona } from "./persona.ts";
import { fightingClass } from "./ratings.ts";
import type { PersonaClass } from "./tables.ts";

/** The percentage of a fight's experience that each class keeps. Aliens and robots with no class go by their family. */
const PERCENT_KEPT: Record<PersonaClass | "alien" | "robot", number> = {
  mercenary: 100,
  alien: 100,
  nomad: 80,
  knite: 75,
  spie: 75,
  biologist: 20,
  mechanic: 20,
  nothing: 10,
  veterinarian: 10,
  robot: 5,
};

/** Each foe beaten is worth 100 plus its HPS when the fight began, times its combat ratio. */
export const EXPERIENCE: Award<Persona> = {
  field: "experience",
  formula: {
    worth: ({ life, ratio }) => (100 + life) * ratio,
    percentKept: (persona) => PERCENT_KEPT[fightingClass(persona) ?? (persona.family === "robot" ? "robot" : "alien")],
  },
};
