import { note, type Breakdown, type TermLabel } from "./breakdown.ts";
import type { Modifier } from "./fighter-fields.ts";
import type { AttributeName, Fighter } from "./fighter.ts";
import type { Host } from "./host.ts";

/**
 * The keys by which a modifier changes a figure of combat. Attack and defence are in d1000 points, and move is in
 * metres. The rest are in the points of the fighter's own ruleset.
 */
export const COMBAT_FIGURES = [
  "combat.attack",
  "combat.defence",
  "combat.damage",
  "combat.armour",
  "combat.attacks",
  "combat.initiative",
  "combat.saves",
  "combat.move",
] as const;

export type CombatFigure = (typeof COMBAT_FIGURES)[number];

type Modified = Pick<Fighter, "modifiers" | "given">;

interface Modifiable<Key extends string> extends Modified {
  attributes: Record<Key, number>;
}

/** A modifier's key as the rules know it, however it was typed. */
export function modifierKey(key: string): string {
  return key.trim().toLowerCase();
}

/** Whether it has no modifier and no given condition. Most have none, and a forecast is quicker for asking this first. */
export function isUnmodified({ modifiers, given }: Modified): boolean {
  return modifiers.length === 0 && given.length === 0;
}

/** Those of gear and timed effects, and then those of the conditions that it has been given. */
export function allModifiers({ modifiers, given }: Modified): readonly Modifier[] {
  if (given.length === 0) return modifiers;
  const ofConditions = given.flatMap(({ name, label, seconds, modifiers: own }) =>
    own.map(({ key, amount }, at) => ({
      id: `${name}-${at}`,
      source: label || name,
      key: modifierKey(key),
      amount,
      seconds,
    })),
  );
  return [...modifiers, ...ofConditions];
}

/** What modifiers add to a figure of combat, noting each under the name of its source. */
export function noteFigure(breakdown: Breakdown | undefined, fighter: Modified, figure: CombatFigure): number {
  return isUnmodified(fighter) ? 0 : sumOfModifiers(fighter, figure, breakdown);
}

/** What modifiers add to an attribute, or to an ability of this name. */
export function modifierTo(fighter: Modified, key: string): number {
  return isUnmodified(fighter) ? 0 : sumOfModifiers(fighter, key);
}

function sumOfModifiers(fighter: Modified, to: string, breakdown?: Breakdown): number {
  let sum = 0;
  for (const { key, amount, source } of allModifiers(fighter))
    if (key === to) sum += note(breakdown, "gear", amount, source);
  return sum;
}

/** The sheet's value of an attribute, with its modifiers. They take no attribute below 0. */
export function attribute<Key extends string>(fighter: Modifiable<Key>, key: NoInfer<Key>): number {
  const own = fighter.attributes[key];
  return isUnmodified(fighter) ? own : Math.max(0, own + modifierTo(fighter, key));
}

/**
 * Notes a figure that depends on attributes: what it would be with no modifiers, under `label`, and then the difference
 * that each modifier makes to it, under the name of its source.
 */
export function noteModified<Own extends Fighter>(
  breakdown: Breakdown | undefined,
  label: TermLabel,
  fighter: Own,
  figure: (fighter: Own) => number,
): number {
  return breakdown ? noteEachModifier(breakdown, label, fighter, figure) : figure(fighter);
}

function noteEachModifier<Own extends Fighter>(
  breakdown: Breakdown,
  label: TermLabel,
  fighter: Own,
  figure: (fighter: Own) => number,
): number {
  const modifiers = allModifiers(fighter);
  const withFirst = (count: number): number => figure({ ...fighter, given: [], modifiers: modifiers.slice(0, count) });
  let total = note(breakdown, label, withFirst(0));
  modifiers.forEach(({ source }, index) => {
    total += note(breakdown, "gear", withFirst(index + 1) - total, source);
  });
  return total;
}

/** Notes one of the fighter's own attributes, and each modifier to it. */
export function noteAttribute(breakdown: Breakdown | undefined, fighter: Fighter, key: AttributeName): number {
  return noteModified(breakdown, key, fighter, (each) => attribute<string>(each, key));
}

export function ageModifiers(fighter: Fighter, seconds: number, host: Host): void {
  for (const modifier of fighter.modifiers) {
    if (modifier.seconds === null) continue;
    modifier.seconds = Math.max(0, modifier.seconds - seconds);
    if (modifier.seconds === 0) host.log?.({ type: "expired", source: modifier.source });
  }
  fighter.modifiers = fighter.modifiers.filter((modifier) => modifier.seconds !== 0);
}
