import { note, noteChange, type Breakdown } from "../../engine/breakdown.ts";
import type { Damage } from "../../engine/dice/notation.ts";
import type { Weapon, WeaponKind } from "../../engine/items.ts";
import { attribute, noteFigure, noteModified } from "../../engine/modifiers.ts";
import type { Options } from "../../engine/options.ts";
import { strikePenalty } from "../painful/body/penalties.ts";
import type { Persona } from "./persona.ts";
import { CLASS_TABLE, DIE_SIDES, SOLDIER, TACTICAL_TABLE, type PersonaClass } from "./tables.ts";

type Background = Pick<Persona, "family" | "class">;

const PLAIN_AR = { alien: 650, robot: 700 } as const;

/** The class that a persona fights by. Robots have none, and an anthro without one is a Nothing. */
export function fightingClass({ family, class: personaClass }: Background): PersonaClass | null {
  if (family === "robot") return null;
  return personaClass ?? (family === "anthro" ? "nothing" : null);
}

export function levelFromExperience(persona: Background, experience: number): number {
  const personaClass = fightingClass(persona);
  const { tops, further } = personaClass ? CLASS_TABLE[personaClass].experience : SOLDIER;
  const within = tops.findIndex((top) => experience <= top);
  return within >= 0 ? within + 1 : tops.length + Math.ceil((experience - Math.max(...tops)) / further);
}

/** In d1000 points. */
export function armourRating(persona: Persona, breakdown?: Breakdown): number {
  return ownRating(persona, breakdown) + noteFigure(breakdown, persona, "combat.armour");
}

function ownRating(persona: Persona, breakdown?: Breakdown): number {
  if (persona.ar !== null) return note(breakdown, "base", persona.ar);
  if (persona.family !== "anthro") return note(breakdown, "base", PLAIN_AR[persona.family]);
  const { rating, shield } = persona.armour;
  return (
    note(breakdown, "armour", rating) +
    note(breakdown, "shield", shield) +
    noteModified(breakdown, "dex", persona, agility)
  );
}

/** Its armour's restrictiveness, of which each 5 PSTR cancel a point. */
export function restrictionOf(persona: Persona): number {
  return Math.max(0, persona.armour.restrictiveness - Math.floor(attribute(persona, "pstr") / 5));
}

/** An anthro adds 6 for each point of DEX, less its restriction. */
function agility(persona: Persona): number {
  return (6 - restrictionOf(persona)) * attribute(persona, "dex");
}

/** A class gives its bonus for each level. With no class, a robot has its INT for each level and an alien its DEX. */
function levelBonus(persona: Persona): number {
  const personaClass = fightingClass(persona);
  if (personaClass) return persona.level * CLASS_TABLE[personaClass].bonus;
  return persona.level * attribute(persona, persona.family === "robot" ? "int" : "dex");
}

function attributeBonus(persona: Persona, kind: WeaponKind): number {
  const weights = TACTICAL_TABLE[kind];
  return Math.floor(
    weights.awe * attribute(persona, "awe") +
      weights.dex * attribute(persona, "dex") +
      weights.int * attribute(persona, "int") +
      weights.pstr * attribute(persona, "pstr"),
  );
}

/** The bonus that a persona has been given with a kind of weapon. One on a card from release 1.0 lacks these fields. */
export function bonusOverride(persona: Persona, kind: WeaponKind): number | null {
  return persona[`${kind}Bonus`] ?? null;
}

/** The persona's override, or else the bonus that the rules work out. */
export function practisedBonus(persona: Persona, kind: WeaponKind, options: Options, breakdown?: Breakdown): number {
  const override = bonusOverride(persona, kind);
  return override === null ? workedOutBonus(persona, kind, options, breakdown) : note(breakdown, "base", override);
}

/** The level bonus and, if that add-on is on, the attribute bonus. */
export function workedOutBonus(persona: Persona, kind: WeaponKind, options: Options, breakdown?: Breakdown): number {
  const bonus = noteModified(breakdown, "level", persona, levelBonus);
  if (!options.attributeBonuses) return bonus;
  return bonus + noteModified(breakdown, "attributes", persona, (each) => attributeBonus(each, kind));
}

/** Everything that a persona adds to its attack but the situational modifier, in d1000 points. */
export function attackBonus(persona: Persona, weapon: Weapon, options: Options, breakdown?: Breakdown): number {
  let bonus = practisedBonus(persona, weapon.kind, options, breakdown);
  const personaClass = fightingClass(persona);
  if (options.proficiencies && !weapon.practised && personaClass) {
    const kept = CLASS_TABLE[personaClass].unpractised[weapon.kind];
    bonus = noteChange(breakdown, "unpractised", bonus, Math.floor((bonus * kept) / 100));
  }
  return bonus + note(breakdown, "weapon", weapon.toHit) + strikePenalty(persona, weapon.hand, -50, breakdown);
}

export function damageAdjuster(persona: Persona, kind: WeaponKind, options: Options): number {
  return options.damageAdjusters ? Math.ceil(attribute(persona, "pstr") / TACTICAL_TABLE[kind].adjuster) : 0;
}

export function addedByStrength(persona: Persona, { kind }: Weapon, options: Options, breakdown?: Breakdown): Damage {
  return {
    dice: [],
    bonus: noteModified(breakdown, "adjuster", persona, (each) => damageAdjuster(each, kind, options)),
  };
}

/** Turns d1000 points into those of the table's die. On d6 ratings and bonuses count for nothing. */
export function toDiePoints(points: number, options: Options): number {
  if (options.expDie === "d6") return 0;
  const rounding = options.expDie === "d100" && !options.expRoundDown ? 5 : 0;
  return Math.floor((points + rounding) / (1000 / DIE_SIDES[options.expDie]));
}
