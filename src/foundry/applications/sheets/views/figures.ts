import { attributeTarget } from "../../../../engine/checks.ts";
import { formatDamage } from "../../../../engine/dice/notation.ts";
import { armourRating, practisedBonus } from "../../../../rulesets/exp/ratings.ts";
import { WEAPON_KINDS } from "../../../../engine/items.ts";
import type { Character } from "../../../../rulesets/painful/character.ts";
import type { Ego } from "../../../../rulesets/pulp/ego.ts";
import type { Persona } from "../../../../rulesets/exp/persona.ts";
import { attribute } from "../../../../engine/modifiers.ts";
import type { Options } from "../../../../engine/options.ts";
import { brawlOf, meatOf, precedence } from "../../../../rulesets/pulp/precedence.ts";
import {
  initiativeBonus,
  dodgeBonus,
  parryBonus,
  rollWithBlowBonus,
  strikeBonus,
} from "../../../../rulesets/painful/bonuses.ts";
import { attacksPerMelee } from "../../../../rulesets/painful/body/body.ts";
import { painBonus } from "../../../../rulesets/painful/body/injury.ts";
import { handDamage } from "../../../../rulesets/pulp/hand-damage.ts";
import { unarmed } from "../../../../engine/weapons.ts";
import { note } from "../../../../engine/breakdown.ts";
import { localize, signedNumeral } from "../../words.ts";
import type { Subject, View } from "./subject.ts";
import { bonusFigure, dieFigure, figure, formulaProblem, type Figure } from "./words.ts";

export function attributeViews({ fighter }: Subject): View[] {
  return Object.entries<number>(fighter.attributes).map(([key, own]) => {
    const value = attributeTarget(fighter, key) ?? 0;
    const shown = figure((working) => attributeTarget(fighter, key, working) ?? 0);
    const spelled = fighter.type !== "ego" && localize(`FRACAS.Sheet.spelled.${key}`);
    return {
      key,
      label: localize(`FRACAS.Attribute.${key}`),
      spelled,
      own,
      ...shown,
      changed: value !== own,
      lowered: value < own,
    };
  });
}

function handFigure(ego: Ego, overridden: boolean): Figure {
  const problem = ego.handDamage !== null && formulaProblem(ego.handDamage);
  if (problem) return { text: "?", working: problem };
  let source = "FRACAS.Sheet.handByMeat";
  if (ego.handDamage !== null) source = overridden ? "FRACAS.Sheet.typedIn" : "FRACAS.Sheet.handByTable";
  return { text: formatDamage(handDamage(ego)), working: localize(source, { meat: attribute(ego, "meat") }) };
}

function egoFigures(ego: Ego, { stored }: Subject): Record<string, Figure> {
  const { armour = 0, handDamage: override = "" } = stored.type === "ego" ? stored.system : {};
  const terms = { meat: meatOf(ego), brawl: brawlOf(ego), value: precedence(ego) };
  return {
    precedence: { text: String(terms.value), working: localize("FRACAS.Sheet.precedenceIs", terms) },
    hand: handFigure(ego, override !== ""),
    armour: figure((working) => note(working, "base", armour) + note(working, "gear", ego.armour - armour)),
  };
}

function personaFigures(persona: Persona, options: Options): Record<string, Figure> {
  const kinds = options.attributeBonuses ? WEAPON_KINDS : (["melee"] as const);
  const bonuses = kinds.map(
    (kind) =>
      [
        options.attributeBonuses ? kind : "levelBonus",
        dieFigure((working) => practisedBonus(persona, kind, options, working), options, signedNumeral),
      ] as const,
  );
  return {
    ar: dieFigure((working) => armourRating(persona, working), options),
    ...Object.fromEntries(bonuses),
    die: { text: options.expDie, working: localize("FRACAS.Setting.expDie.hint") },
  };
}

function characterFigures(character: Character, options: Options): Record<string, Figure> {
  return {
    attacks: figure((working) => attacksPerMelee(character, working)),
    initiative: bonusFigure((working) => note(working, "bonus", initiativeBonus(character))),
    strike: bonusFigure((working) => strikeBonus(character, unarmed(character, options), options, working)),
    parry: bonusFigure((working) => parryBonus(character, options, working)),
    dodge: bonusFigure((working) => dodgeBonus(character, options, working)),
    roll: bonusFigure((working) => rollWithBlowBonus(character, working)),
    pain: bonusFigure((working) => painBonus(character, working)),
  };
}

/** The derived numbers of a fighter's own ruleset, by the last part of their language key. */
export function figureViews(subject: Subject): Record<string, Figure> {
  const { fighter, options } = subject;
  if (fighter.type === "ego") return egoFigures(fighter, subject);
  return fighter.type === "persona" ? personaFigures(fighter, options) : characterFigures(fighter, options);
}
