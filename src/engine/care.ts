import { hasByRule, isDead } from "./conditions.ts";
import type { Fighter } from "./fighter.ts";
import type { Host } from "./host.ts";
import { setCauses } from "./overrides.ts";
import { rulesetOf } from "./registry.ts";

/**
 * Stops whatever makes a fighter bleed, the GM's word included, and tends its body. The penalties of its wounds stay.
 * With `wounds`, only so many of those that bleed are stopped, the worst first.
 */
export function treat(fighter: Fighter, host: Host, wounds: number | null = null): void {
  if (isDead(fighter)) return;
  fighter.imposed = fighter.imposed.filter((condition) => condition !== "bleeding");
  setCauses(fighter, "bleeding", false, host, wounds ?? Infinity);
  rulesetOf(fighter).body.treat(fighter, host.options);
  host.log?.({ type: "treated", ...(hasByRule(fighter, "bleeding", host.options) && { stillBleeds: true }) });
}

/* These do nothing to the dead, or to a fighter whose ruleset has no such rule. */

export function intervene(fighter: Fighter, host: Host): void {
  if (!isDead(fighter)) rulesetOf(fighter).tools.intervene?.(fighter, host);
}

export function sleep(fighter: Fighter, host: Host): void {
  if (!isDead(fighter)) rulesetOf(fighter).tools.sleep?.(fighter, host);
}

export function jostle(fighter: Fighter): void {
  if (!isDead(fighter)) rulesetOf(fighter).tools.jostle?.(fighter);
}
