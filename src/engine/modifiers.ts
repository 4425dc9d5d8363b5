import { note, type Breakdown, type TermLabel } from "./breakdown.ts";
import type { Modifier } from "./fighter-fields.ts";
import type { AttributeName, Fighter } from "./fighter.ts";
import type { Host } from "./host.ts";

interface Modifiable<Key extends string> {
  attributes: Record<Key, number>;
  modifiers: Modifier[];
}

/** What gear and timed effects add to an attribute, or to an ability of this name. */
export function modifierTo({ modifiers }: Pick<Fighter, "modifiers">, key: string): number {
  let sum = 0;
  for (const modifier of modifiers) if (modifier.key === key) sum += modifier.amount;
  return sum;
}

/** The sheet's value of an attribute, with gear and timed effects. They take no attribute below 0. */
export function attribute<Key extends string>(fighter: Modifiable<Key>, key: NoInfer<Key>): number {
  const own = fighter.attributes[key];
  return fighter.modifiers.length === 0 ? own : Math.max(0, own + modifierTo(fighter, key));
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
  const withFirst = (count: number): number => figure({ ...fighter, modifiers: fighter.modifiers.slice(0, count) });
  let total = note(breakdown, label, withFirst(0));
  fighter.modifiers.forEach(({ source }, index) => {
    total += note(breakdown, "gear", withFirst(index + 1) - total, source);
  });
  return total;
}

/** Notes one of the fighter's own attributes, and each modifier to it. */
export function noteAttribute(breakdown: Breakdown | undefined, fighter: Fighter, key: AttributeName): number {
  return noteModified(breakdown, key, fighter, (each) => attribute<string>(each, key));
}

export function ageModifiers(fighter: Fighter, seconds: number, host: Host): void {
  if (fighter.modifiers.length === 0) return;
  for (const modifier of fighter.modifiers) {
    if (modifier.seconds === null) continue;
    modifier.seconds = Math.max(0, modifier.seconds - seconds);
    if (modifier.seconds === 0) host.log?.({ type: "expired", source: modifier.source });
  }
  fighter.modifiers = fighter.modifiers.filter((modifier) => modifier.seconds !== 0);
}
