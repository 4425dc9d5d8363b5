import { note, type Breakdown, type TermLabel } from "../breakdown.ts";
import type { Given } from "../condition-rows.ts";
import type { Fighter } from "../fighter.ts";
import type { Weapon } from "../items.ts";
import { allModifiers, isUnmodified, type CombatFigure } from "../modifiers.ts";
import { rulesetOf } from "../registry.ts";
import { roundUp } from "../rounding.ts";
import type { Situation } from "./situation.ts";

/** One named term of an attack or defence roll. */
export interface Line {
  /** What a situation's `ignore` knows it by, such as `distance` or `exposed:prone`. */
  readonly id: string;
  readonly label: TermLabel;
  /** The condition or the gear that it comes from. */
  readonly name?: string;
  /** In d1000 points. */
  readonly points: number;
  /** The target's, and so perhaps a secret, if it comes from the target's own gear. */
  readonly ofTarget?: boolean;
}

type Circumstances = Partial<Situation>;

// These figures are EXP's.
export const HEX = 2;
export const COVER_POINTS = { 33: -80, 50: -125, 66: -175, 75: -220, 90: -450 } as const;
export const CONCEALMENT_POINTS = { 33: 0, 50: -20, 66: -40, 75: -60, 90: -80 } as const;
export const FACING_POINTS = { flank: 60, rear: 90 } as const;

const NO_LINES: readonly Line[] = [];

/** In metres. Without a range of its own, a weapon reaches one hex, or is thrown one for each point of PS, or has no limit. */
export function rangeOf(attacker: Fighter, { range, kind }: Weapon): number {
  if (range !== null) return range;
  if (kind === "powered") return Infinity;
  return kind === "melee" ? HEX : HEX * rulesetOf(attacker).body.strength(attacker);
}

/** The hexes, or parts of one, by which an attack passes its weapon's range. */
export function hexesPastRange({ distance }: Circumstances, attacker: Fighter, weapon: Weapon): number {
  if (distance === undefined) return 0;
  return Math.max(0, roundUp((distance - rangeOf(attacker, weapon)) / HEX));
}

export function isIgnored({ ignore }: Circumstances, id: string): boolean {
  return ignore?.includes(id) ?? false;
}

/** Cover or concealment, whichever is worse. */
function shelterLines(situation: Circumstances): Line[] {
  const { cover, concealment } = situation;
  const lines: Line[] = [];
  if (cover && cover !== 100) lines.push({ id: "cover", label: `cover${cover}`, points: COVER_POINTS[cover] });
  if (concealment) lines.push({ id: "concealment", label: "concealment", points: CONCEALMENT_POINTS[concealment] });
  return lines
    .filter(({ id }) => !isIgnored(situation, id))
    .sort((a, b) => a.points - b.points)
    .slice(0, 1);
}

function conditionLines({ given }: Fighter, part: string, pointsOf: (each: Given) => number): Line[] {
  return given.map((each) => ({
    id: `${part}:${each.name}`,
    label: "condition",
    name: each.label || each.name,
    points: pointsOf(each),
  }));
}

function gearLines(fighter: Fighter, figure: CombatFigure, ofTarget: boolean): Line[] {
  return allModifiers(fighter)
    .filter(({ key }) => key === figure)
    .map(({ source, amount }) => ({
      id: `${figure}:${source}`,
      label: "gear",
      name: source,
      points: amount,
      ofTarget,
    }));
}

function inForce(situation: Circumstances, lines: readonly Line[]): Line[] {
  return lines.filter(({ id, points }) => points !== 0 && !isIgnored(situation, id));
}

/** What a fighter's conditions and gear add to its defence. */
export function defenceLines(situation: Circumstances, defender: Fighter): readonly Line[] {
  const own = conditionLines(defender, "defence", ({ defence }) => defence);
  return inForce(situation, [...own, ...gearLines(defender, "combat.defence", true)]);
}

function linesAgainst(target: Fighter, situation: Circumstances, melee: boolean): Line[] {
  const { facing } = situation;
  const lines: Line[] = melee ? [] : shelterLines(situation);
  if (melee && facing) lines.push({ id: "facing", label: facing, points: FACING_POINTS[facing] });
  lines.push(...conditionLines(target, "exposed", ({ exposed }) => exposed[melee ? "melee" : "ranged"]));
  // What would help a defence roll hinders the attack on a fighter who makes none.
  if (rulesetOf(target).defence.isPassive)
    for (const line of defenceLines(situation, target))
      lines.push({ ...line, label: line.ofTarget ? "targetGear" : line.label, points: -line.points });
  return lines;
}

/** The lines of an attack that are neither 0 nor switched off. A throw at a spot has no target. */
export function attackLines(
  situation: Circumstances,
  attacker: Fighter,
  weapon: Weapon,
  target: Fighter | null,
): readonly Line[] {
  const { distance, cover, concealment, facing } = situation;
  const isPlain = !distance && !cover && !concealment && !facing;
  if (isPlain && isUnmodified(attacker) && (!target || isUnmodified(target))) return NO_LINES;
  return allAttackLines(situation, attacker, weapon, target);
}

function allAttackLines(situation: Circumstances, attacker: Fighter, weapon: Weapon, target: Fighter | null): Line[] {
  return inForce(situation, [
    { id: "distance", label: "range", points: -(weapon.decay ?? 0) * hexesPastRange(situation, attacker, weapon) },
    ...conditionLines(attacker, "attack", ({ attack }) => attack[weapon.kind]),
    ...gearLines(attacker, "combat.attack", false),
    ...(target ? linesAgainst(target, situation, weapon.kind === "melee") : []),
  ]);
}

/** d1000 points on another die, to the nearest whole number with halves away from zero. On d6 they count for nothing. */
export function onDie(points: number, sides: number): number {
  const size = sides === 6 ? 0 : Math.round((Math.abs(points) * sides) / 1000);
  return points < 0 ? 0 - size : size;
}

/** The sum of some lines, each converted alone. `sign` is -1 on a roll that is better for being lower. */
export function sumOfLines(lines: readonly Line[], sides: number, breakdown?: Breakdown, sign = 1): number {
  if (lines.length === 0) return 0;
  return lines.reduce(
    (sum, { label, name, points }) => sum + note(breakdown, label, sign * onDie(points, sides), name),
    0,
  );
}

/** What an attack's `defenceModifier`, and the defender's conditions and gear, add to a defence roll. */
export function defenceBonus(
  situation: Circumstances,
  defender: Fighter,
  sides: number,
  breakdown?: Breakdown,
  sign = 1,
): number {
  const lines = isUnmodified(defender) ? 0 : sumOfLines(defenceLines(situation, defender), sides, breakdown, sign);
  const { defenceModifier } = situation;
  return defenceModifier ? lines + note(breakdown, "modifier", sign * defenceModifier) : lines;
}
