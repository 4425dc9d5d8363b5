import { cloneFighter } from "./clone.ts";
import { hasByRule, isDead, isDying } from "./conditions.ts";
import { TICKS_PER_DYING_POINT } from "../rulesets/exp/zero-hps.ts";
import type { Body, Fighter, Persona } from "./fighter.ts";
import type { Host } from "./host.ts";
import { ageModifiers } from "./modifiers.ts";
import { awaitsMeleeEnd, endMelee } from "../rulesets/painful/body/melee-end.ts";
import { harm, heal } from "./pools.ts";
import { tickEgo } from "../rulesets/pulp/healing.ts";
import { DAY, finishRestPeriod, healsDaily, needsRest, restPeriod } from "./rest.ts";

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
  const resting = pace === "resting" && needsRest(fighter) && !hasByRule(fighter, "bleeding", host.options);
  const daily = pace !== "combat" && healsDaily(fighter) && needsRest(fighter);
  const meleeEnd = awaitsMeleeEnd(fighter) ? nextMultiple(from, MELEE) : null;

  let stop = Math.min(to, meleeEnd ?? to);
  if (resting) stop = Math.min(stop, from + nextMultiple(fighter.rested, restPeriod(fighter)) - fighter.rested);
  if (daily) stop = Math.min(stop, nextMultiple(from, DAY));
  if (fighter.type === "persona" && isDying(fighter)) {
    const ticksToGo = Math.max(1, TICKS_PER_DYING_POINT - fighter.dyingTicks);
    stop = Math.min(stop, nextMultiple(from, TICK) + (ticksToGo - 1) * TICK);
  }

  const seconds = stop - from;
  ageModifiers(fighter, seconds, host);
  if (fighter.body.wounds.length > 0) ageWounds(fighter.body, seconds);
  const ticks = Math.floor(stop / TICK) - Math.floor(from / TICK);
  if (ticks > 0 && fighter.type === "ego") tickEgo(fighter, ticks, pace === "combat", host);
  if (ticks > 0 && fighter.type === "persona") tickPersona(fighter, ticks, host);

  fighter.rested = resting ? fighter.rested + seconds : 0;
  if (resting && fighter.rested % restPeriod(fighter) === 0) finishRestPeriod(fighter, host);
  if (daily && stop % DAY === 0) heal(fighter, "hps", 1, "time", host);
  if (stop === meleeEnd && !isDead(fighter)) endMelee(fighter, host);
  if (resting && !needsRest(fighter)) fighter.rested = 0;
  return stop;
}

function ageWounds({ wounds }: Body, seconds: number): void {
  for (const wound of wounds) wound.seconds = Math.max(0, wound.seconds - seconds);
}

function tickPersona(persona: Persona, ticks: number, host: Host): void {
  if (!isDying(persona)) return;
  persona.dyingTicks += ticks;
  if (persona.dyingTicks < TICKS_PER_DYING_POINT) return;
  persona.dyingTicks = 0;
  harm(persona, "hps", 1, "dying", host);
}

/** Whether this much time could kill a fighter, if every die of blood loss shows its worst. */
export function couldDie(fighter: Fighter, from: number, to: number, pace: Pace, options: Host["options"]): boolean {
  if (isDead(fighter) || !hasByRule(fighter, "bleeding", options)) return false;
  const copy = cloneFighter(fighter);
  passTime(copy, from, to, pace, { options, roll: (_, sides) => sides, rollDice: () => [] });
  return isDead(copy);
}
