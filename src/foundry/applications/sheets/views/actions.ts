import { abilityChance, abilityRolls, hasEffect, type Ability } from "../../../../engine/ability.ts";
import { damageOf } from "../../../../engine/attack/damage.ts";
import type { Breakdown } from "../../../../engine/breakdown.ts";
import { formatDamage, parseDamage } from "../../../../engine/dice/notation.ts";
import type { Refusal } from "../../../../engine/events.ts";
import type { Weapon } from "../../../../engine/items.ts";
import type { Ruleset } from "../../../../engine/ruleset.ts";
import { unarmed, UNARMED_ID, weaponRefusal } from "../../../../engine/weapons.ts";
import { abilityOf, itemsOfType } from "../../../../files/stored/to-fighter.ts";
import { isBlast } from "../../../../play/blast/card.ts";
import { iconPath } from "../../../documents/icons.ts";
import { manoeuvreWays, ownWays } from "../../attack/ways.ts";
import { breakdownText, localize, numeral, signedNumeral, weaponName } from "../../words.ts";
import { modifierText } from "./modifiers.ts";
import { imageOf, type Subject, type View } from "./subject.ts";
import { effectsText } from "./tactics.ts";
import { durationText, figure, formulaProblem, joined, type Figure } from "./words.ts";

const REFUSALS: Partial<Record<Refusal, string>> = {
  empty: "FRACAS.Sheet.empty",
  cannotAct: "FRACAS.Sheet.cannotAct",
  cannotUse: "FRACAS.Sheet.cannotUse",
};

function ratingFigure({ fighter, options, ruleset: { strike }, sheet }: Subject, weapon: Weapon): Figure {
  const derive = (breakdown?: Breakdown): number => strike.rating(fighter, weapon, options, breakdown);
  return sheet.rating?.(derive, options) ?? figure(derive, strike.rollsUnder ? numeral : signedNumeral);
}

function damageProblemOf({ fighter, ruleset }: Subject, weapon: Weapon): string {
  const added = ruleset.damage.typedFormula?.(fighter, weapon) ?? null;
  return formulaProblem(weapon.damage) || (added === null ? "" : formulaProblem(added));
}

function damageFigure({ fighter, options }: Subject, weapon: Weapon): Figure {
  const breakdown: Breakdown = [];
  const damage = isBlast(weapon) ? parseDamage(weapon.damage) : damageOf(fighter, weapon, options, breakdown);
  const text = formatDamage(damage);
  const dice = formatDamage({ ...damage, bonus: 0 });
  return { text, breakdown: breakdown.length > 0 ? `${dice} ${breakdownText(breakdown, true)} = ${text}` : text };
}

/** The weapons to hand, and then bare hands. */
export function weaponViews(subject: Subject): View[] {
  const { fighter, options, stored } = subject;
  const items = itemsOfType(stored.items, "weapon");
  return [...fighter.weapons.filter(({ stowed }) => !stowed), unarmed(fighter, options)].map((weapon) => {
    const { id, kind, rate, hand } = weapon;
    const system = items.find((item) => item.id === id)?.system;
    const problem = damageProblemOf(subject, weapon);
    const refusal = weaponRefusal(fighter, weapon, options);
    return {
      id,
      isItem: Boolean(system),
      name: weaponName(weapon),
      img: system ? imageOf(subject, id) : iconPath(UNARMED_ID),
      traits: joined([
        system && localize(`FRACAS.Sheet.weaponKinds.${kind}`),
        hand !== "right" && localize(`FRACAS.Sheet.hands.${hand}`),
        rate > 1 && localize("FRACAS.Sheet.rateIs", { rate }),
        weapon.radius === null
          ? system?.area && localize("FRACAS.Sheet.areaTrait")
          : localize("FRACAS.Blast.radius", { metres: weapon.radius }),
        weapon.range !== null && localize("FRACAS.Sheet.rangeIs", { metres: weapon.range }),
        effectsText(weapon.effects),
        subject.sheet.weaponTrait?.(weapon, options),
      ]),
      ways: system ? ownWays(fighter, weapon, options) : [],
      // Any melee weapon can make them, from its dialog.
      manoeuvres: !system && manoeuvreWays(weapon),
      rating: ratingFigure(subject, weapon),
      damage: problem ? { text: "?", breakdown: problem } : damageFigure(subject, weapon),
      problem: problem || (refusal && localize(REFUSALS[refusal] ?? "FRACAS.Sheet.handNotAble")),
      ammo: system && system.ammo.max > 0 && { ...system.ammo, full: system.ammo.value >= system.ammo.max },
    };
  });
}

/** What using an ability or a piece of gear does, in a line. */
export function effectText(ability: Ability, ruleset: Ruleset): string {
  const { effect, amount, pool, cost, turns, modifiers, seconds } = ability;
  const poolName = pool === "life" ? "" : localize(`FRACAS.Pool.${pool}`);
  const given = modifiers.map((modifier) => modifierText(modifier, ruleset)).join(", ");
  return joined([
    effect !== "none" && localize(`FRACAS.Sheet.does.${effect}`, { amount, pool: poolName }).trim(),
    ability.treats && localize("FRACAS.Sheet.does.treat"),
    given && seconds > 0 && localize("FRACAS.Sheet.does.modify", { modifiers: given, time: durationText(seconds) }),
    effectsText(ability.effects),
    cost > 0 && localize("FRACAS.Sheet.does.cost", { cost }),
    turns > 1 && localize("FRACAS.Sheet.does.turns", { turns }),
  ]);
}

/** Every ability, and the gear to hand that does something when used. */
export function abilityViews(subject: Subject): View[] {
  const { fighter, stored } = subject;
  return stored.items.flatMap((item) => {
    if (item.type !== "ability" && (item.type !== "gear" || item.system.slot === "inventory")) return [];
    const ability = abilityOf(item);
    if (item.type === "gear" && !abilityRolls(ability) && !hasEffect(ability) && !ability.consumed) return [];
    const count = item.type === "gear" ? item.system.quantity : 1;
    const stock =
      count > 0 ? ability.consumed && localize("FRACAS.Sheet.left", { count }) : localize("FRACAS.Sheet.noneLeft");
    const chance = (breakdown: Breakdown): number => abilityChance(fighter, ability, breakdown) ?? 0;
    return {
      id: item.id,
      name: item.name,
      img: imageOf(subject, item.id),
      traits: joined([stock, effectText(ability, subject.ruleset)]),
      spent: count === 0,
      rolls: abilityRolls(ability),
      chance: ability.roll !== "none" && figure(chance, (value) => `${value}%`),
      problem: ability.effect !== "none" && formulaProblem(ability.amount),
    };
  });
}
