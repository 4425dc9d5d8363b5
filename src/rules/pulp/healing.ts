import { hasBleedingWound } from "../conditions.ts";
import type { Ego } from "../fighter.ts";
import type { Host } from "../host.ts";
import { heal } from "../pools.ts";

/** Ticks a point at 0 or less, where only undisturbed ticks in a row count. */
const TICKS_WHILE_DOWN = { guts: 1, mojo: 2 } as const;
/** Ticks a point above 0, disturbed or not, and only in combat. */
const TICKS_WHILE_UP = 10;

/** Runs some ticks in a row. Only the first can be disturbed. */
export function tickEgo(ego: Ego, ticks: number, inCombat: boolean, host: Host): void {
  if (hasBleedingWound(ego) || ego.guts.value >= ego.guts.max) ego.counts.guts = 0;
  else tickPool(ego, "guts", ticks, inCombat, host);
  if (ego.mojoFrozen || ego.mojo.value >= ego.mojo.max) ego.counts.mojo = 0;
  else tickPool(ego, "mojo", ticks, inCombat, host);
  ego.disturbed = 0;
}

function tickPool(ego: Ego, name: "guts" | "mojo", ticks: number, inCombat: boolean, host: Host): void {
  const { value, max } = ego[name];
  let counted = ego.counts[name] + ticks;
  let points = 0;
  if (value <= 0) {
    if (ego.disturbed > 0) counted = ticks - 1;
    points = Math.min(1 - value, Math.floor(counted / TICKS_WHILE_DOWN[name]));
    counted -= points * TICKS_WHILE_DOWN[name];
  }
  if (value + points > 0) {
    if (!inCombat) counted = value > 0 ? ego.counts[name] : 0;
    else {
      points += Math.floor(counted / TICKS_WHILE_UP);
      counted %= TICKS_WHILE_UP;
    }
  }
  if (points > 0) heal(ego, name, points, "time", host);
  ego.counts[name] = value + points >= max ? 0 : counted;
}
