import { note, noteChange, type Breakdown } from "../breakdown.ts";
import { isDead } from "../conditions.ts";
import { parseDamage } from "../dice/notation.ts";
import { rollFormula } from "../dice/roll.ts";
import type { Conversion, Scatter } from "../events.ts";
import type { Fighter } from "../fighter.ts";
import { cannot } from "../given.ts";
import { breakdownFor, type AttackHost, type Host } from "../host.ts";
import { EVEN_INTENSITY, type Weapon } from "../items.ts";
import type { Options } from "../options.ts";
import { rulesetOf } from "../registry.ts";
import { save } from "../saves.ts";
import { damageArmour, soundSuit } from "../suits.ts";
import { attackRefusal, spendAmmo } from "../weapons.ts";
import { newHazard, type Blow } from "./blow.ts";
import { overruledDamage, pastArmour, rollSum } from "./damage.ts";
import { attackLines, HEX, sumOfLines } from "./lines.ts";
import { situationBonus, type CoverStep, type Situation } from "./situation.ts";
import { hazard } from "./stages.ts";

/* A weapon with a radius is thrown or fired at a spot. Its damage is rolled once, and falls on each one caught. */

/** All that bears on a throw. */
export type Throw = Pick<Situation, "modifier" | "modifiers" | "distance" | "ignore">;

export interface Landing {
  outcome: "hit" | "miss" | "refused";
  scatter?: Scatter;
}

/** By the d1000 points that a throw missed by: how many hexes it scatters, and whether it was fumbled. EXP's figures. */
const SCATTER_TABLE = [
  { upTo: 100, hexes: "1d3-1", fumbled: false },
  { upTo: 250, hexes: "1d3", fumbled: false },
  { upTo: 500, hexes: "1d4", fumbled: false },
  { upTo: 590, hexes: "1d6", fumbled: true },
] as const;
const WORST_SCATTER = { hexes: "1d4", fumbled: true } as const;
const POINTS_A_FACE_OF_D6 = 150;
export const DIRECTIONS = 12;
/** In metres: the most that any row of the table gives. */
export const FURTHEST_SCATTER = 6 * HEX;

/** What the thrower's own die, with all that counts, must reach or stay under. */
export function throwTerms(
  thrown: Throw,
  thrower: Fighter,
  weapon: Weapon,
  options: Options,
  breakdown?: Breakdown,
): { sides: number; bonus: number; needs: number; conversion: Conversion | null } {
  const { strike } = rulesetOf(thrower);
  const sides = strike.die(options);
  const conversion: Conversion | null =
    strike.toDiePoints && sides !== 1000 ? { working: [], from: 0, edge: null } : null;
  const rating = strike.rating(thrower, weapon, options, conversion?.working ?? breakdown);
  if (conversion) conversion.from = rating;
  const own = conversion ? note(breakdown, "scaled", strike.toDiePoints?.(rating, options) ?? 0) : rating;
  const lines = sumOfLines(attackLines(thrown, thrower, weapon, null), sides, breakdown);
  const bonus = own + lines + situationBonus(thrown, breakdown);
  return { sides, bonus, needs: strike.rollsUnder ? bonus : (strike.spot?.(options) ?? 0), conversion };
}

/** How far a face falls short of landing true, on its own die. */
function gapOf(face: number, { bonus, needs }: { bonus: number; needs: number }, thrower: Fighter): number {
  return Math.max(0, rulesetOf(thrower).strike.rollsUnder ? face - needs : needs - face - bonus);
}

export function chanceToLand(
  thrown: Throw,
  thrower: Fighter,
  weapon: Weapon,
  options: Options,
  breakdown?: Breakdown,
): number {
  const terms = throwTerms(thrown, thrower, weapon, options, breakdown);
  const gaps = Array.from({ length: terms.sides }, (_, at) => gapOf(at + 1, terms, thrower));
  return gaps.filter((gap) => gap === 0).length / terms.sides;
}

/** Rolls the throw, and gives the d1000 points that it missed by. */
export function rollThrow(thrown: Throw, thrower: Fighter, weapon: Weapon, host: Host): number {
  const working: Breakdown = [];
  const { sides, bonus, needs, conversion } = throwTerms(thrown, thrower, weapon, host.options, working);
  const face = host.roll("strike", sides, thrower);
  const gap = gapOf(face, { bonus, needs }, thrower);
  const roll = { face, working, needs, success: gap === 0, conversion };
  if (rulesetOf(thrower).strike.rollsUnder) host.log?.({ type: "strikeUnder", ...roll });
  else host.log?.({ type: "strike", ...roll, sides, total: face + bonus, cap: null, critical: false });
  return gap * (sides === 6 ? POINTS_A_FACE_OF_D6 : 1000 / sides);
}

/** Rolls the throw and spends a shot. Null if it is refused. */
export function makeThrow(thrown: Throw, thrower: Fighter, weapon: Weapon, host: Host): number | null {
  const { distance, ignore } = thrown;
  const reason = attackRefusal(thrower, weapon, null, host.options, { distance, ignore });
  if (reason) {
    host.log?.({ type: "refused", reason });
    return null;
  }
  const missedBy = rollThrow(thrown, thrower, weapon, host);
  spendAmmo(weapon, 1, host);
  return missedBy;
}

/** Null for a throw that missed by nothing. */
export function rollScatter(missedBy: number, thrower: Fighter, host: Host): Scatter | null {
  if (missedBy === 0) return null;
  const { hexes, fumbled } = SCATTER_TABLE.find(({ upTo }) => missedBy <= upTo) ?? WORST_SCATTER;
  const scatter: Scatter = {
    metres: HEX * rollFormula("scatter", hexes, thrower, host),
    direction: host.roll("direction", DIRECTIONS, thrower),
    from: fumbled && rulesetOf(thrower).strike.fumblesThrows ? "thrower" : "aim",
  };
  host.log?.({ type: "scatter", ...scatter });
  return scatter;
}

/** Spends a shot and finds where it lands. */
export function throwBlast(thrown: Throw, thrower: Fighter, weapon: Weapon, host: Host): Landing {
  const missedBy = makeThrow(thrown, thrower, weapon, host);
  if (missedBy === null) return { outcome: "refused" };
  const scatter = rollScatter(missedBy, thrower, host);
  return scatter ? { outcome: "miss", scatter } : { outcome: "hit" };
}

/** The weapon's formula alone: nobody's strength adds to a blast. */
export function rollBlastDamage(thrower: Fighter, weapon: Weapon, host: Host): number {
  const [formula, breakdown] = [parseDamage(weapon.damage), breakdownFor(host)];
  const dice: [number, number][] = [];
  note(breakdown, "weapon", formula.bonus);
  const total = rollSum(formula, thrower, host, breakdown, dice);
  if (breakdown) host.log?.({ type: "damage", dice, working: breakdown, total });
  return total;
}

/** The hazard that a blast is to one fighter, before its damage is known. */
export function blastBlow(id: string, weapon: Weapon): Blow {
  return { ...newHazard(id, 0, 5 * weapon.pv), weapon };
}

/**
 * Gives a blow what its cover, a dive and armour leave of a blast's damage, or else refuses it. The result is the share
 * that a suit takes, and is yet to be damaged by.
 */
export function shelterFromBlast(blow: Blow, damage: number, target: Fighter, host: Host): number {
  const { cover = 0 } = blow;
  if (isDead(target) || cover === 100) {
    host.log?.({ type: "refused", reason: isDead(target) ? "targetDead" : "fullCover" });
    blow.outcome = "refused";
    return 0;
  }
  const working: Breakdown = [["blast", damage]];
  let left = noteChange(working, "cover", damage, Math.floor((damage * (100 - cover)) / 100));
  const dives = !rulesetOf(target).defence.isPassive && !cannot(target, "dodge");
  if (dives && save(target, "agility", EVEN_INTENSITY, host))
    left = noteChange(working, "dive", left, Math.floor(left / 2));
  left = pastArmour(left, target, working);
  const absorbed = Math.min(Math.floor(left / 2), soundSuit(target)?.sdc.value ?? 0);
  blow.damage = overruledDamage(left + note(working, "armour", -absorbed), blow.factor, working);
  host.log?.({ type: "damage", dice: [], working, total: blow.damage });
  return absorbed;
}

/** What a blast does to one fighter within its radius: a hazard, and then the weapon's effects. */
export function catchInBlast(
  id: string,
  weapon: Weapon,
  damage: number,
  cover: CoverStep,
  target: Fighter,
  host: AttackHost,
): Blow {
  const blow = { ...blastBlow(id, weapon), cover };
  if (weapon.effects.length > 0) blow.effects = weapon.effects.map(() => false);
  const absorbed = shelterFromBlast(blow, damage, target, host);
  if (absorbed > 0) damageArmour(target, absorbed, host);
  if (blow.outcome !== "refused") hazard(blow, target, host);
  return blow;
}
