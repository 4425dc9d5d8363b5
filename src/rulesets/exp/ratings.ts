import type { Persona, Weapon, WeaponKind } from "../../engine/fighter.ts";
import { attribute } from "../../engine/modifiers.ts";
import type { Options } from "../../engine/options.ts";
import { strikePenalty } from "../painful/body/penalties.ts";
import { become, term, type Breakdown } from "../../engine/breakdown.ts";
import { CLASS_TABLE, DIE_SIDES, SOLDIER, TACTICAL_TABLE, type PersonaClass } from "./tables.ts";

type Calling = Pick<Persona, "family" | "class">;

const PLAIN_AR = { alien: 650, robot: 700 } as const;

/** The class that a persona fights by. Robots have none, and an anthro without one is a Nothing. */
export function fightingClass({ family, class: personaClass }: Calling): PersonaClass | null {
  if (family === "robot") return null;
  return personaClass ?? (family === "anthro" ? "nothing" : null);
}

export function levelFromExperience(persona: Calling, experience: number): number {
  const personaClass = fightingClass(persona);
  const { tops, further } = personaClass ? CLASS_TABLE[personaClass].experience : SOLDIER;
  const within = tops.findIndex((top) => experience <= top);
  return within >= 0 ? within + 1 : tops.length + Math.ceil((experience - Math.max(...tops)) / further);
}

/** In d1000 points. */
export function armourRating(persona: Persona, working?: Breakdown): number {
  if (persona.ar !== null) return term(working, "base", persona.ar);
  if (persona.family !== "anthro") return term(working, "base", PLAIN_AR[persona.family]);
  const { rating, restrictiveness, shield } = persona.armour;
  const restriction = Math.max(0, restrictiveness - Math.floor(attribute(persona, "pstr") / 5));
  return (
    term(working, "armour", rating) +
    term(working, "shield", shield) +
    term(working, "dex", (6 - restriction) * attribute(persona, "dex"))
  );
}

/** The level bonus and, if that add-on is on, the attribute bonus. */
export function practisedBonus(persona: Persona, kind: WeaponKind, options: Options, working?: Breakdown): number {
  const personaClass = fightingClass(persona);
  const each = personaClass
    ? CLASS_TABLE[personaClass].bonus
    : attribute(persona, persona.family === "robot" ? "int" : "dex");
  const levelBonus = term(working, "level", persona.level * each);
  if (!options.attributeBonuses) return levelBonus;
  const weights = TACTICAL_TABLE[kind];
  const sum =
    weights.awe * attribute(persona, "awe") +
    weights.dex * attribute(persona, "dex") +
    weights.int * attribute(persona, "int") +
    weights.pstr * attribute(persona, "pstr");
  return levelBonus + term(working, "attributes", Math.floor(sum));
}

/** Everything that a persona adds to its attack but the situational modifier, in d1000 points. */
export function attackBonus(persona: Persona, weapon: Weapon, options: Options, working?: Breakdown): number {
  let bonus = practisedBonus(persona, weapon.kind, options, working);
  const personaClass = fightingClass(persona);
  if (options.proficiencies && !weapon.practised && personaClass) {
    const kept = CLASS_TABLE[personaClass].unpractised[weapon.kind];
    bonus = become(working, "unpractised", bonus, Math.floor((bonus * kept) / 100));
  }
  return bonus + term(working, "weapon", weapon.toHit) + strikePenalty(persona, weapon.hand, -50, options, working);
}

export function damageAdjuster(persona: Persona, kind: WeaponKind, options: Options): number {
  return options.damageAdjusters ? Math.ceil(attribute(persona, "pstr") / TACTICAL_TABLE[kind].adjuster) : 0;
}

/** Turns d1000 points into those of the table's die. On d6 ratings and bonuses count for nothing. */
export function toDiePoints(points: number, options: Options): number {
  if (options.expDie === "d6") return 0;
  const rounding = options.expDie === "d100" && !options.expRoundDown ? 5 : 0;
  return Math.floor((points + rounding) / (1000 / DIE_SIDES[options.expDie]));
}
