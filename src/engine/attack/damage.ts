import { parseDamage, sumOfFaces, type Damage } from "../dice/notation.ts";
import { damageAdjuster } from "../../rulesets/exp/ratings.ts";
import type { Fighter, Weapon } from "../fighter.ts";
import { breakdownFor, type AttackHost, type Host } from "../host.ts";
import type { Options } from "../options.ts";
import { damageBonus } from "../../rulesets/painful/bonuses.ts";
import { rollsWithBlow } from "../../rulesets/painful/contact.ts";
import { handDamage } from "../../rulesets/pulp/hand-damage.ts";
import { become, term, type Breakdown } from "../breakdown.ts";
import type { Blow } from "./blow.ts";

/** The dice and bonuses of a weapon in these hands. The attacker's ruleset decides them. */
export function damageOf(attacker: Fighter, weapon: Weapon, options: Options, working?: Breakdown): Damage {
  const own = parseDamage(weapon.damage);
  let { dice } = own;
  let bonus = 0;
  if (attacker.type === "persona") bonus = term(working, "adjuster", damageAdjuster(attacker, weapon.kind, options));
  else if (attacker.type === "character") bonus = damageBonus(attacker, weapon, working);
  else if (weapon.kind !== "powered") {
    const hand = handDamage(attacker);
    dice = dice.length === 0 ? hand.dice : hand.dice.concat(dice);
    bonus = term(working, "hand", hand.bonus);
  }
  return { dice, bonus: bonus + term(working, "weapon", own.bonus) };
}

/** Rolls a formula whose bonuses `working` already holds. Only the whole sum is held at 0. */
export function rollSum(
  damage: Damage,
  roller: Fighter,
  host: Host,
  working?: Breakdown,
  shown?: [number, number][],
): number {
  const { dice, bonus } = damage;
  const faces = dice.length > 0 ? host.rollDice("damage", dice, roller) : [];
  const rolled = sumOfFaces(dice, faces);
  if (dice.length > 0) working?.unshift(["dice", rolled]);
  shown?.push(...dice.map(({ sides }, index): [number, number] => [sides, faces[index] ?? 0]));
  return become(working, "floor", rolled + bonus, Math.max(0, rolled + bonus));
}

/** An ego's armour subtracts from anyone's damage. */
export function pastArmour(damage: number, target: Fighter, working?: Breakdown): number {
  return target.type === "ego" ? become(working, "armour", damage, Math.max(0, damage - target.armour)) : damage;
}

/** The GM's halving or doubling comes last. */
export function overruledDamage(damage: number, factor: number, working?: Breakdown): number {
  return become(working, "overruled", damage, Math.floor(damage * factor));
}

/** The sum, then doubling, halving and armour. */
export function rollDamage(blow: Blow, attacker: Fighter, target: Fighter, host: AttackHost): void {
  const working = breakdownFor(host);
  const dice: [number, number][] | undefined = working && [];
  let total = rollSum(damageOf(attacker, blow.weapon, host.options, working), attacker, host, working, dice);
  if (target.type === "character") {
    if (blow.critical) total += term(working, "doubled", total);
    if (rollsWithBlow(blow, target, host)) total = become(working, "halved", total, Math.floor(total / 2));
  }
  blow.damage = overruledDamage(pastArmour(total, target, working), blow.factor, working);
  if (working && dice) host.log?.({ type: "damage", dice, working, total: blow.damage });
}
