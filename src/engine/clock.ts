import { copyOf } from "./changes.ts";
import { hasByRule, isDead } from "./conditions.ts";
import type { Fighter } from "./fighter.ts";
import type { Host } from "./host.ts";
import { ageModifiers } from "./modifiers.ts";
import { rulesetOf } from "./registry.ts";
import { DAY, healDaily, needsRest } from "./rest.ts";

export const TICK = 2;
export const MELEE = 15;

/** How time is spent: fighting, or outside combat, up and about or at rest. */
export type Pace = "combat" | "active" | "resting";

export function nextMultiple(second: number, period: number): number {
  return (Math.floor(second / period) + 1) * period;
}

/** Runs the seconds after `from`, up to and including `to`, for one fighter. */
export function passTime(fighter: Fighter, from: number, to: number, pace: Pace, host: Host): void {
  for (let now = from; now < to;) now = passSpan(fighter, now, to, pace, host);
}

/**
 * Runs the clock as far as the next second at which something falls due, or else to `to`, and returns the second
 * reached. Idle time costs nothing, however long.
 */
export function passSpan(fighter: Fighter, from: number, to: number, pace: Pace, host: Host): number {
  if (isDead(fighter)) return to;
  const { healing, body } = rulesetOf(fighter);
  const { restPeriod } = healing;
  const resting = pace === "resting" && needsRest(fighter) && !hasByRule(fighter, "bleeding", host.options);
  const daily = pace !== "combat" && Boolean(healing.daily?.(fighter)) && needsRest(fighter);
  const meleeEnd = body.awaitsMeleeEnd(fighter) ? nextMultiple(from, MELEE) : null;
  const ticksToGo = healing.ticksUntilDue?.(fighter);

  let stop = Math.min(to, meleeEnd ?? to);
  if (resting) stop = Math.min(stop, from + nextMultiple(fighter.rested, restPeriod) - fighter.rested);
  if (daily) stop = Math.min(stop, nextMultiple(from, DAY));
  if (ticksToGo) stop = Math.min(stop, nextMultiple(from, TICK) + (ticksToGo - 1) * TICK);

  const seconds = stop - from;
  ageModifiers(fighter, seconds, host);
  body.age(fighter, seconds);
  const ticks = Math.floor(stop / TICK) - Math.floor(from / TICK);
  if (ticks > 0) healing.tick?.(fighter, ticks, pace === "combat", host);

  fighter.rested = resting ? fighter.rested + seconds : 0;
  if (resting && fighter.rested % restPeriod === 0 && !isDead(fighter)) healing.rest(fighter, host);
  if (daily && stop % DAY === 0) healDaily(fighter, host);
  if (stop === meleeEnd && !isDead(fighter)) body.endMelee(fighter, host);
  if (resting && !needsRest(fighter)) fighter.rested = 0;
  return stop;
}

/** Whether this much time could kill a fighter, if every die of blood loss shows its worst. */
export function couldDie(fighter: Fighter, from: number, to: number, pace: Pace, options: Host["options"]): boolean {
  if (isDead(fighter) || !hasByRule(fighter, "bleeding", options)) return false;
  const copy = copyOf(fighter);
  passTime(copy, from, to, pace, { options, roll: (_, sides) => sides, rollDice: () => [] });
  return isDead(copy);
}
