import { note, noteChange, type Breakdown } from "../breakdown.ts";
import { parseDamage, sumOfFaces, type Damage, type Die } from "../dice/notation.ts";
import { rollFormula } from "../dice/roll.ts";
import type { Fighter } from "../fighter.ts";
import { breakdownFor, type AttackHost, type Host } from "../host.ts";
import { MOST_DAMAGE_ROUNDS, type Weapon, type WeaponMode } from "../items.ts";
import { isUnmodified, noteFigure } from "../modifiers.ts";
import type { Options } from "../options.ts";
import { rulesetOf } from "../registry.ts";
import type { Blow } from "./blow.ts";
import { modeOf } from "./modes.ts";

function addedByModifiers(attacker: Fighter, breakdown?: Breakdown): number {
  let sum = noteFigure(breakdown, attacker, "combat.damage");
  for (const { name, label, damage } of attacker.given) sum += note(breakdown, "condition", damage, label || name);
  return sum;
}

function together(first: readonly Die[], second: readonly Die[]): readonly Die[] {
  if (first.length === 0) return second;
  return second.length === 0 ? first : [...first, ...second];
}

/** The dice and bonuses of a weapon in these hands. The attacker's ruleset decides them. */
export function damageOf(attacker: Fighter, weapon: Weapon, options: Options, breakdown?: Breakdown): Damage {
  const own = parseDamage(weapon.damage);
  const added = rulesetOf(attacker).damage.added(attacker, weapon, options, breakdown);
  const dice = together(added.dice, own.dice);
  let bonus = added.bonus + note(breakdown, "weapon", own.bonus);
  if (!isUnmodified(attacker)) bonus += addedByModifiers(attacker, breakdown);
  return { dice, bonus };
}

/** Rolls a formula whose bonuses `breakdown` already holds. Only the whole sum is held at 0. */
export function rollSum(
  damage: Damage,
  roller: Fighter,
  host: Host,
  breakdown?: Breakdown,
  shown?: [number, number][],
): number {
  const { dice, bonus } = damage;
  const faces = dice.length > 0 ? host.rollDice("damage", dice, roller) : [];
  const rolled = sumOfFaces(dice, faces);
  if (dice.length > 0) breakdown?.unshift(["dice", rolled]);
  shown?.push(...dice.map(({ sides }, index): [number, number] => [sides, faces[index] ?? 0]));
  return noteChange(breakdown, "floor", rolled + bonus, Math.max(0, rolled + bonus));
}

/** Makes a mode's whole damage roll once for each round, each held at 0. `breakdown` holds the bonuses of one. */
function rollRounds(
  damage: Damage,
  mode: WeaponMode,
  roller: Fighter,
  host: Host,
  breakdown?: Breakdown,
  shown?: [number, number][],
): number {
  const count = Math.min(MOST_DAMAGE_ROUNDS, Math.max(0, rollFormula("rounds", mode.rounds, roller, host)));
  if (host.sumOfRuns) return host.sumOfRuns(count, (each) => rollSum(damage, roller, each)) * mode.times;
  let [sum, rolled] = [0, 0];
  for (let round = 0; round < count; round += 1) {
    const terms = breakdown && ([] as Breakdown);
    sum += rollSum(damage, roller, host, terms, shown);
    rolled += terms?.find(([label]) => label === "dice")?.[1] ?? 0;
  }
  for (const [label, amount, name] of breakdown?.splice(0) ?? []) note(breakdown, label, amount * count, name);
  if (count > 0 && damage.dice.length > 0) breakdown?.unshift(["dice", rolled]);
  noteChange(breakdown, "floor", rolled + damage.bonus * count, sum);
  return noteChange(breakdown, "times", sum, sum * mode.times);
}

/** Armour that lessens damage lessens anyone's. */
export function pastArmour(damage: number, target: Fighter, breakdown?: Breakdown): number {
  return rulesetOf(target).armour.reduce?.(damage, target, breakdown) ?? damage;
}

/** The GM's halving or doubling comes last. */
export function overruledDamage(damage: number, factor: number, breakdown?: Breakdown): number {
  return noteChange(breakdown, "overruled", damage, Math.floor(damage * factor));
}

/** The sum, then doubling, halving and armour. */
export function rollDamage(blow: Blow, attacker: Fighter, target: Fighter, host: AttackHost): void {
  const breakdown = breakdownFor(host);
  const dice: [number, number][] | undefined = breakdown && [];
  const damage = damageOf(attacker, blow.weapon, host.options, breakdown);
  const mode = modeOf(blow, blow.weapon);
  const sum = mode
    ? rollRounds(damage, mode, attacker, host, breakdown, dice)
    : rollSum(damage, attacker, host, breakdown, dice);
  const total = rulesetOf(target).damage.adjust?.(sum, blow, target, host, breakdown) ?? sum;
  blow.damage = overruledDamage(pastArmour(total, target, breakdown), blow.factor, breakdown);
  if (breakdown && dice) host.log?.({ type: "damage", dice, working: breakdown, total: blow.damage });
}
