import { sleep } from "./care.ts";
import { isDead } from "./conditions.ts";
import type { Fighter } from "./fighter.ts";
import type { Host } from "./host.ts";
import { inPain } from "../rulesets/painful/body/body.ts";
import { heal } from "./pools.ts";

export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** The seconds of rest after which a fighter heals: eight hours for an ego, a day for the others. */
export function restPeriod(fighter: Fighter): number {
  return fighter.type === "ego" ? 8 * HOUR : DAY;
}

/** Whether rest has anything to give. Robots need repair. */
export function needsRest(fighter: Fighter): boolean {
  if (fighter.type === "persona") return fighter.family !== "robot" && fighter.hps.value < fighter.hps.max;
  if (fighter.type === "character") return fighter.hp.value < fighter.hp.max || fighter.sdc.value < fighter.sdc.max;
  const { guts, mojo, mojoFrozen } = fighter;
  return guts.value < guts.max || (!mojoFrozen && mojo.value < mojo.max) || inPain(fighter);
}

/** An alien heals 1 a day whatever it does. */
export function healsDaily(fighter: Fighter): boolean {
  return fighter.type === "persona" && fighter.family === "alien";
}

/** What one whole period of rest gives, `fighter.rested` having just reached its end. */
export function finishRestPeriod(fighter: Fighter, host: Host): void {
  if (fighter.type === "ego") return sleep(fighter, host);
  if (fighter.type === "character") {
    heal(fighter, "hp", 2, "rest", host);
    heal(fighter, "sdc", 4, "rest", host);
  } else if (fighter.family !== "robot") {
    heal(fighter, "hps", fighter.family === "anthro" && fighter.rested > 7 * DAY ? 2 : 1, "rest", host);
  }
}

/** One period of rest for this fighter alone, with no clock running. */
export function restOnce(fighter: Fighter, host: Host): void {
  if (isDead(fighter)) return;
  fighter.rested += restPeriod(fighter);
  finishRestPeriod(fighter, host);
  if (healsDaily(fighter)) heal(fighter, "hps", 1, "time", host);
  if (!needsRest(fighter)) fighter.rested = 0;
}
