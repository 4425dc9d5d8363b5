import type { Breakdown } from "../../../../engine/breakdown.ts";
import { WEAPON_KINDS } from "../../../../engine/items.ts";
import type { Options } from "../../../../engine/options.ts";
import {
  armourRating,
  bonusOverride,
  fightingClass,
  levelFromExperience,
  practisedBonus,
  toDiePoints,
  workedOutBonus,
} from "../../../../rulesets/exp/ratings.ts";
import { CLASSES, FAMILIES, SIZE_DICE } from "../../../../rulesets/exp/tables.ts";
import { choices, localize, numeral, signedNumeral } from "../../words.ts";
import type { SubjectOfType } from "../views/subject.ts";
import { figure, joined, type Figure } from "../views/words.ts";
import type { RulesetSheet } from "./index.ts";

/** A figure in d1000 points, shown in those of the table's die. */
function dieFigure(derive: (breakdown?: Breakdown) => number, options: Options, show = numeral): Figure {
  if (options.expDie === "d6") return { text: "–", breakdown: localize("FRACAS.Sheet.onD6") };
  const whole = figure(derive, show);
  if (options.expDie === "d1000") return whole;
  const text = show(toDiePoints(derive(), options));
  return {
    text,
    breakdown: localize("FRACAS.Sheet.scaled", { working: whole.breakdown, value: text, die: options.expDie }),
  };
}

/** What a number typed in d1000 points comes to at this table. */
function pointsHint(points: number, options: Options): string {
  if (options.expDie === "d6") return localize("FRACAS.Sheet.onD6");
  if (options.expDie === "d1000") return "";
  return localize("FRACAS.Sheet.inD1000Is", { value: numeral(toDiePoints(points, options)), die: options.expDie });
}

const backgroundChoices = () => ({
  family: choices(FAMILIES, (value) => `FRACAS.Sheet.families.${value}`),
  class: choices(["none", ...CLASSES], (value) => `FRACAS.Sheet.classes.${value}`),
  size: choices(Object.keys(SIZE_DICE), (value) => `FRACAS.Sheet.sizes.${value}`),
});

export const EXP_SHEET: RulesetSheet<SubjectOfType<"persona">> = {
  subtitle({ fighter }) {
    const personaClass = fightingClass(fighter);
    return joined([
      localize(`FRACAS.Sheet.families.${fighter.family}`),
      personaClass && localize(`FRACAS.Sheet.classes.${personaClass}`),
      localize("FRACAS.Sheet.levelIs", { level: fighter.level }),
    ]);
  },

  figures({ fighter, options }) {
    const byKind = options.attributeBonuses || WEAPON_KINDS.some((kind) => bonusOverride(fighter, kind) !== null);
    const kinds = byKind ? WEAPON_KINDS : (["melee"] as const);
    const bonuses = kinds.map((kind): [string, Figure] => [
      byKind ? kind : "levelBonus",
      dieFigure((breakdown) => practisedBonus(fighter, kind, options, breakdown), options, signedNumeral),
    ]);
    return {
      ar: dieFigure((breakdown) => armourRating(fighter, breakdown), options),
      ...Object.fromEntries(bonuses),
      die: { text: options.expDie, breakdown: localize("FRACAS.Setting.expDie.hint") },
    };
  },

  rating: (derive, options) => dieFigure(derive, options, signedNumeral),

  weaponTrait: ({ practised }, options) => !practised && options.proficiencies && localize("FRACAS.Term.unpractised"),

  armourText({ rating, restrictiveness, shield }, options) {
    if (options.expDie === "d6") return localize("FRACAS.Sheet.onD6");
    return joined([
      (shield === 0 || restrictiveness > 0) &&
        localize("FRACAS.Sheet.ratingIs", { rating: dieFigure(() => rating, options).text, restrictiveness }),
      shield > 0 && localize("FRACAS.Sheet.shieldIs", { shield: dieFigure(() => shield, options, signedNumeral).text }),
    ]);
  },

  actorView: ({ stored, fighter, options }) => ({
    choices: backgroundChoices(),
    level: levelFromExperience(fighter, stored.system.experience),
    ar: armourRating({ ...fighter, ar: null }),
    arHint: pointsHint(armourRating(fighter), options),
    bonuses: WEAPON_KINDS.map((kind) => ({
      key: `${kind}Bonus`,
      label: localize(`FRACAS.Sheet.bonusOverride.${kind}`),
      workedOut: workedOutBonus(fighter, kind, options),
      hint: pointsHint(practisedBonus(fighter, kind, options), options),
    })),
    onD6: options.expDie === "d6",
  }),

  itemView({ type, system }, options) {
    if (type === "weapon") return { toHitHint: pointsHint(system.toHit, options) };
    if (type === "armour")
      return { ratingHint: pointsHint(system.rating, options), shieldHint: pointsHint(system.shield, options) };
    const isRobot = type === "archetype" && system.family === "robot";
    const method = localize(`FRACAS.Item.method.${isRobot ? "robot" : "persona"}`);
    return { choices: backgroundChoices(), archetypeField: isRobot && "robot", method };
  },

  ownArchetype: ({ fighter: { family } }) => (family === "robot" ? null : localize(`FRACAS.Sheet.families.${family}`)),

  rolledNote: (key, value, options) => key === "ar" && pointsHint(value, options),
};
