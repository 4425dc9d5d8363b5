import { isDead } from "./conditions.ts";
import type { Fighter } from "./fighter.ts";
import type { Host } from "./host.ts";
import { heal, lifePoolName } from "./pools.ts";
import { rulesetOf } from "./registry.ts";

export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** Whether rest has anything to give. */
export function needsRest(fighter: Fighter): boolean {
  return rulesetOf(fighter).healing.needsRest(fighter);
}

/** What a fighter heals each day whatever it does, if anything. */
export function healDaily(fighter: Fighter, host: Host): void {
  const points = rulesetOf(fighter).healing.daily?.(fighter);
  if (points) heal(fighter, lifePoolName(fighter), points, "time", host);
}

/** One period of rest for this fighter alone, with no clock running. */
export function restOnce(fighter: Fighter, host: Host): void {
  if (isDead(fighter)) return;
  const { healing } = rulesetOf(fighter);
  fighter.rested += healing.restPeriod;
  healing.rest(fighter, host);
  healDaily(fighter, host);
  if (!needsRest(fighter)) fighter.rested = 0;
}
