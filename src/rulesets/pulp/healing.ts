import type { Host } from "../../engine/host.ts";
import { heal } from "../../engine/pools.ts";
import { HOUR } from "../../engine/rest.ts";
import { inPain } from "../painful/body/body.ts";
import { hasBleedingWound } from "../painful/body/conditions.ts";
import { BODY_ATTRIBUTES } from "../painful/body/fields.ts";
import type { Ego, EgoPool } from "./ego.ts";

/** Ticks a point at 0 or less, where only undisturbed ticks in a row count. */
const TICKS_WHILE_DOWN = { guts: 1, mojo: 2 } as const;
/** Ticks a point above 0, disturbed or not, and only in combat. */
const TICKS_WHILE_UP = 10;

/** Runs some ticks in a row. Only the first can be disturbed. */
export function tickEgo(ego: Ego, ticks: number, inCombat: boolean, host: Host): void {
  const { guts, mojo, counts } = ego;
  counts.guts = guts.value >= guts.max || hasBleedingWound(ego) ? 0 : tickPool(ego, "guts", ticks, inCombat, host);
  counts.mojo = mojo.value >= mojo.max || ego.mojoFrozen ? 0 : tickPool(ego, "mojo", ticks, inCombat, host);
  ego.disturbed = 0;
}

/** Heals one pool, and returns its count. */
function tickPool(ego: Ego, name: EgoPool, ticks: number, inCombat: boolean, host: Host): number {
  const { value, max } = ego[name];
  const count = ego.counts[name];
  let counted = count + ticks;
  let points = 0;
  if (value <= 0) {
    if (ego.disturbed > 0) counted = ticks - 1;
    points = Math.min(1 - value, Math.floor(counted / TICKS_WHILE_DOWN[name]));
    counted -= points * TICKS_WHILE_DOWN[name];
  }
  if (value + points > 0) {
    if (!inCombat) counted = value > 0 ? count : 0;
    else if (counted >= TICKS_WHILE_UP) {
      points += Math.floor(counted / TICKS_WHILE_UP);
      counted %= TICKS_WHILE_UP;
    }
  }
  if (points > 0) heal(ego, name, points, "time", host);
  return value + points >= max ? 0 : counted;
}

export const SLEEP = 8 * HOUR;

export function needsSleep(ego: Ego): boolean {
  const { guts, mojo, mojoFrozen } = ego;
  return guts.value < guts.max || (!mojoFrozen && mojo.value < mojo.max) || inPain(ego);
}

/** Eight hours of sleep fill both pools and clear all pain. */
export function sleep(ego: Ego, host: Host): void {
  heal(ego, "guts", Infinity, "rest", host);
  heal(ego, "mojo", Infinity, "rest", host);
  for (const key of BODY_ATTRIBUTES) ego.body.pain[key] = 0;
}
