import type { Fighter, Modifier } from "./fighter.ts";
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

/** The sheet's value of an attribute, with gear and timed effects. */
export function attribute<Key extends string>(fighter: Modifiable<Key>, key: NoInfer<Key>): number {
  return modified(fighter, key, fighter.attributes[key]);
}

/** Gear and timed effects take no attribute below 0. */
export function modified(fighter: Pick<Fighter, "modifiers">, key: string, value: number): number {
  return fighter.modifiers.length === 0 ? value : Math.max(0, value + modifierTo(fighter, key));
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
