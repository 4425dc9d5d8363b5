import { copyOf } from "./changes.ts";
import { hasByRule, isDead } from "./conditions.ts";
import type { Fighter } from "./fighter.ts";
import { ageGiven, isHarmedEachTick, takeTickHarm } from "./given.ts";
import type { Host } from "./host.ts";
import { ageModifiers } from "./modifiers.ts";
import { rulesetOf } from "./registry.ts";
import { DAY, healDaily, HOUR, needsRest } from "./rest.ts";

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
  const harmed = isHarmedEachTick(fighter);
  const resting = pace === "resting" && !harmed && needsRest(fighter) && !hasByRule(fighter, "bleeding", host.options);
  const daily = pace !== "combat" && Boolean(healing.daily?.(fighter)) && needsRest(fighter);
  const nextMelee = nextMultiple(from, MELEE);
  const meleeEnd = nextMelee <= to && body.awaitsMeleeEnd(fighter) ? nextMelee : null;
  const ticksToGo = healing.ticksUntilDue?.(fighter);

  let stop = meleeEnd ?? to;
  if (resting) stop = Math.min(stop, from + nextMultiple(fighter.rested, restPeriod) - fighter.rested);
  if (daily) stop = Math.min(stop, nextMultiple(from, DAY));
  if (ticksToGo) stop = Math.min(stop, nextMultiple(from, TICK) + (ticksToGo - 1) * TICK);
  if (harmed) stop = Math.min(stop, nextMultiple(from, TICK));

  const seconds = stop - from;
  if (harmed && stop % TICK === 0) {
    takeTickHarm(fighter, seconds, host);
    if (isDead(fighter)) return to;
  }
  if (fighter.given.length > 0) ageGiven(fighter, seconds, host);
  if (fighter.modifiers.length > 0) ageModifiers(fighter, seconds, host);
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

/** How far `couldDie`, and one span at the table, follow a condition's harm, which takes one step for each tick. */
export const LONGEST_ORDEAL = HOUR;

/** Whether this much time could kill a fighter, if every die of blood loss and of harm shows its highest face. */
export function couldDie(fighter: Fighter, from: number, to: number, pace: Pace, options: Host["options"]): boolean {
  const harmed = isHarmedEachTick(fighter);
  if (isDead(fighter) || !(harmed || hasByRule(fighter, "bleeding", options))) return false;
  const copy = copyOf(fighter);
  const host: Host = { options, roll: (_, sides) => sides, rollDice: (_, dice) => dice.map(({ sides }) => sides) };
  passTime(copy, from, harmed ? Math.min(to, from + LONGEST_ORDEAL) : to, pace, host);
  return isDead(copy);
}
