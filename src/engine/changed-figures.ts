import { onDie } from "./attack/lines.ts";
import { newFighter } from "./fighter-fields.ts";
import type { Fighter } from "./fighter.ts";
import { COMBAT_FIGURES, modifierKey, modifierTo, type CombatFigure } from "./modifiers.ts";
import type { Options } from "./options.ts";
import { rulesetOf } from "./registry.ts";
import type { Ruleset } from "./ruleset.ts";

/* The figures of combat that modifiers change, as people read and type them: in a ruleset's own points. */

type Points = Pick<Ruleset, "points">;

export function combatFigure(key: string): CombatFigure | undefined {
  return COMBAT_FIGURES.find((figure) => figure === modifierKey(key));
}

/** How many d1000 points make one of a ruleset's own. */
export function d1000Scale({ points }: Points): number {
  return 1000 / (20 * points);
}

export function inOwnPoints(amount: number, { points }: Points): number {
  return onDie(amount, 20 * points);
}

function isInD1000(key: string): boolean {
  const figure = combatFigure(key);
  return figure === "combat.attack" || figure === "combat.defence";
}

/** What a typed amount is multiplied by to be stored. */
export function scaleOf(key: string, ruleset: Points): number {
  return isInD1000(key) ? d1000Scale(ruleset) : 1;
}

export function shownAmount({ key, amount }: { key: string; amount: number }, ruleset: Points): number {
  return isInD1000(key) ? inOwnPoints(amount, ruleset) : amount;
}

/** A modifier with another key, whose amount reads as it did. */
export function withKey<Own extends { key: string; amount: number }>(modifier: Own, key: string, ruleset: Points): Own {
  const scale = scaleOf(key, ruleset);
  const amount = scale === scaleOf(modifier.key, ruleset) ? modifier.amount : shownAmount(modifier, ruleset) * scale;
  return { ...modifier, key, amount };
}

/**
 * What a figure comes to with a fighter's gear, before wounds and conditions, in its own points. Attack, defence, damage
 * and saves have no one number, so there it is the sum of the modifiers.
 */
export function standingFigure(fighter: Fighter, figure: CombatFigure, options: Options): number {
  const ruleset = rulesetOf(fighter);
  const unhurt: Fighter = { ...fighter, given: [], body: newFighter(fighter.type, "").body };
  const added = shownAmount({ key: figure, amount: modifierTo(unhurt, figure) }, ruleset);
  const { armour, ar, initiative } = ruleset.figures;
  if (figure === "combat.armour") return (armour ?? ar)?.(unhurt, options) ?? added;
  if (figure === "combat.initiative") return initiative?.(unhurt, options) ?? added;
  if (figure === "combat.attacks") return ruleset.body.attacksPerMelee(unhurt);
  return figure === "combat.move" ? (unhurt.move ?? ruleset.move(unhurt)) + added : added;
}
