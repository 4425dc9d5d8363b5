import { iconPath } from "../../../documents/icons.ts";
import { abilityOf, itemsOfType } from "../../../formats/stored/to-fighter.ts";
import { abilityChance, abilityRolls, hasEffect, type Ability } from "../../../rules/ability.ts";
import { damageOf } from "../../../rules/attack/damage.ts";
import { homeRating } from "../../../rules/attack/edge.ts";
import { formatDamage } from "../../../rules/dice/notation.ts";
import type { Weapon } from "../../../rules/fighter.ts";
import { unarmed, UNARMED_ID, weaponRefusal } from "../../../rules/weapons.ts";
import type { Working } from "../../../rules/working.ts";
import { say, signedNumeral, weaponName, workingText } from "../../words.ts";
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
  const derive = (working?: Working): number => homeRating(fighter, weapon, options, working);
  if (fighter.type === "persona") return dieFigure(derive, options, signedNumeral);
  return fighter.type === "ego" ? figure(derive) : bonusFigure(derive);
}

function damageProblemOf({ fighter }: Subject, { damage, kind }: Weapon): string {
  const hand = fighter.type === "ego" && kind !== "powered" ? fighter.handDamage : null;
  return formulaProblem(damage) || (hand === null ? "" : formulaProblem(hand));
}

function damageFigure({ fighter, options }: Subject, weapon: Weapon): Figure {
  const working: Working = [];
  const damage = damageOf(fighter, weapon, options, working);
  const text = formatDamage(damage);
  const dice = formatDamage({ ...damage, bonus: 0 });
  return { text, working: working.length > 0 ? `${dice} ${workingText(working, true)} = ${text}` : text };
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
        system && say(`FRACAS.Sheet.weaponKinds.${kind}`),
        hand !== "right" && say(`FRACAS.Sheet.hands.${hand}`),
        rate > 1 && say("FRACAS.Sheet.rateIs", { rate }),
        system?.area && say("FRACAS.Sheet.areaTrait"),
        !weapon.practised && options.proficiencies && fighter.type === "persona" && say("FRACAS.Term.unpractised"),
      ]),
      rating: ratingFigure(subject, weapon),
      damage: problem ? { text: "?", working: problem } : damageFigure(subject, weapon),
      problem: problem || (refusal && say(refusal === "empty" ? "FRACAS.Sheet.empty" : "FRACAS.Sheet.handNotAble")),
      ammo: system && system.ammo.max > 0 && { ...system.ammo, full: system.ammo.value >= system.ammo.max },
    };
  });
}

/** What using an ability or a piece of gear does, in a line. */
export function effectText(ability: Ability): string {
  const { effect, amount, pool, cost, turns, modifiers, seconds } = ability;
  const poolName = pool === "life" ? "" : say(`FRACAS.Pool.${pool}`);
  const given = modifiers.map(modifierText).join(", ");
  return joined([
    effect !== "none" && say(`FRACAS.Sheet.does.${effect}`, { amount, pool: poolName }).trim(),
    ability.treats && say("FRACAS.Sheet.does.treat"),
    given && seconds > 0 && say("FRACAS.Sheet.does.modify", { modifiers: given, time: durationText(seconds) }),
    cost > 0 && say("FRACAS.Sheet.does.cost", { cost }),
    turns > 1 && say("FRACAS.Sheet.does.turns", { turns }),
  ]);
}

/** Every ability, and the gear to hand that does something when used. */
export function abilityViews(subject: Subject): View[] {
  const { fighter, stored } = subject;
  return stored.items.flatMap((item) => {
    if (item.type !== "ability" && (item.type !== "gear" || item.system.slot === "inventory")) return [];
    const ability = abilityOf(item);
    if (item.type === "gear" && !abilityRolls(ability) && !hasEffect(ability) && !ability.consumed) return [];
    const stock = item.type === "gear" && ability.consumed && say("FRACAS.Sheet.left", { count: item.system.quantity });
    const chance = (working: Working): number => abilityChance(fighter, ability, working) ?? 0;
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
