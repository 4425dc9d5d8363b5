import { iconPath } from "../../../documents/icons.ts";
import { abilityOf, itemsOfType } from "../../../../files/stored/to-fighter.ts";
import { abilityChance, abilityRolls, hasEffect, type Ability } from "../../../../engine/ability.ts";
import { damageOf } from "../../../../engine/attack/damage.ts";
import { homeRating } from "../../../../rulesets/conversions.ts";
import { formatDamage } from "../../../../engine/dice/notation.ts";
import type { Weapon } from "../../../../engine/items.ts";
import { unarmed, UNARMED_ID, weaponRefusal } from "../../../../engine/weapons.ts";
import type { Breakdown } from "../../../../engine/breakdown.ts";
import { localize, signedNumeral, weaponName, breakdownText } from "../../words.ts";
import { imageOf, type Subject, type View } from "./subject.ts";
import {
  bonusFigure,
  dieFigure,
  durationText,
  figure,
  formulaProblem,
  joined,
  modifierText,
  type Figure,
} from "./words.ts";

function ratingFigure({ fighter, options }: Subject, weapon: Weapon): Figure {
  const derive = (working?: Breakdown): number => homeRating(fighter, weapon, options, working);
  if (fighter.type === "persona") return dieFigure(derive, options, signedNumeral);
  return fighter.type === "ego" ? figure(derive) : bonusFigure(derive);
}

function damageProblemOf({ fighter }: Subject, { damage, kind }: Weapon): string {
  const hand = fighter.type === "ego" && kind !== "powered" ? fighter.handDamage : null;
  return formulaProblem(damage) || (hand === null ? "" : formulaProblem(hand));
}

function damageFigure({ fighter, options }: Subject, weapon: Weapon): Figure {
  const working: Breakdown = [];
  const damage = damageOf(fighter, weapon, options, working);
  const text = formatDamage(damage);
  const dice = formatDamage({ ...damage, bonus: 0 });
  return { text, working: working.length > 0 ? `${dice} ${breakdownText(working, true)} = ${text}` : text };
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
        system?.area && localize("FRACAS.Sheet.areaTrait"),
        !weapon.practised && options.proficiencies && fighter.type === "persona" && localize("FRACAS.Term.unpractised"),
      ]),
      rating: ratingFigure(subject, weapon),
      damage: problem ? { text: "?", working: problem } : damageFigure(subject, weapon),
      problem:
        problem || (refusal && localize(refusal === "empty" ? "FRACAS.Sheet.empty" : "FRACAS.Sheet.handNotAble")),
      ammo: system && system.ammo.max > 0 && { ...system.ammo, full: system.ammo.value >= system.ammo.max },
    };
  });
}

/** What using an ability or a piece of gear does, in a line. */
export function effectText(ability: Ability): string {
  const { effect, amount, pool, cost, turns, modifiers, seconds } = ability;
  const poolName = pool === "life" ? "" : localize(`FRACAS.Pool.${pool}`);
  const given = modifiers.map(modifierText).join(", ");
  return joined([
    effect !== "none" && localize(`FRACAS.Sheet.does.${effect}`, { amount, pool: poolName }).trim(),
    ability.treats && localize("FRACAS.Sheet.does.treat"),
    given && seconds > 0 && localize("FRACAS.Sheet.does.modify", { modifiers: given, time: durationText(seconds) }),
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
    const stock =
      item.type === "gear" && ability.consumed && localize("FRACAS.Sheet.left", { count: item.system.quantity });
    const chance = (working: Breakdown): number => abilityChance(fighter, ability, working) ?? 0;
    return {
      id: item.id,
      name: item.name,
      img: imageOf(subject, item.id),
      traits: joined([stock, effectText(ability)]),
      rolls: abilityRolls(ability),
      chance: ability.roll !== "none" && figure(chance, (value) => `${value}%`),
      problem: ability.effect !== "none" && formulaProblem(ability.amount),
    };
  });
}
