import type { Fighter } from "./fighter.ts";
import type { Host } from "./host.ts";
import type { Suit } from "./items.ts";
import { modifierTo } from "./modifiers.ts";
import { rulesetOf } from "./registry.ts";

/** A fighter's suits of armour, worn or stowed. Only some rulesets have armour of this kind. */
export function suitsOf(fighter: Fighter): Suit[] {
  return rulesetOf(fighter).armour.suits?.(fighter) ?? [];
}

/** The first suit that is worn and has SDC left. */
export function soundSuit(fighter: Fighter): Suit | undefined {
  return suitsOf(fighter).find(({ stowed, sdc }) => !stowed && sdc.value > 0);
}

/** A suit's AR on this wearer. */
export function suitRating(fighter: Fighter, suit: Suit): number {
  return suit.ar + modifierTo(fighter, "combat.armour");
}

/** What exceeds the suit's SDC is lost. */
export function damageArmour(fighter: Fighter, damage: number, host: Host): void {
  const suit = soundSuit(fighter);
  if (!suit) return;
  const from = suit.sdc.value;
  suit.sdc.value = Math.max(0, from - damage);
  host.log?.({ type: "pool", pool: "armour", from, to: suit.sdc.value, cause: "hit" });
}

/** Adds SDC to each suit that is worn, up to its maximum. */
export function repairArmour(fighter: Fighter, amount: number, host: Host): void {
  if (!rulesetOf(fighter).armour.suits) return host.log?.({ type: "noSuchPool", pool: "sdc" });
  for (const { sdc, stowed } of suitsOf(fighter)) {
    if (stowed) continue;
    const from = sdc.value;
    sdc.value = Math.max(from, Math.min(sdc.max, from + amount));
    host.log?.({ type: "pool", pool: "armour", from, to: sdc.value, cause: "heal" });
  }
}
