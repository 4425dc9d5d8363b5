import type { Host } from "../../engine/host.ts";
import { applyThresholds, isBroken } from "../../engine/pools.ts";
import type { ConditionRule } from "../../engine/ruleset.ts";
import type { Ego, EgoPool } from "./ego.ts";
import { setNutsoid } from "./nutsoid.ts";

/** An ego dies when its Guts fall to minus half their maximum. */
export function dies(ego: Ego): boolean {
  return isBroken(ego.guts);
}

/** With no Guts left an ego is unconscious. */
export function isUnconscious(ego: Ego): boolean {
  return ego.guts.value <= 0;
}

/** With no Mojo left it is comatose, unless it has gone nutsoid and plays on. */
export function isComatose(ego: Ego): boolean {
  return ego.mojo.value <= 0 && !ego.playingOn;
}

export const EGO_CONDITIONS: readonly ConditionRule<Ego>[] = [
  { name: "unconscious", down: true, holds: isUnconscious },
  { name: "comatose", down: true, holds: isComatose },
  { name: "nutsoid", down: false, holds: (ego) => ego.nutsoid, set: setNutsoid },
];

/** Spoils the next tick of an ego who is healing at 0 or less. */
export function disturb(ego: Ego): void {
  ego.disturbed += 1;
}

/** A pool's count of ticks starts again when it crosses 0 or fills, and a fall in Mojo may send the ego nutsoid. */
export function afterChange(ego: Ego, pool: EgoPool, from: number, host: Host): void {
  const { value, max } = ego[pool];
  if (from > 0 !== value > 0 || value >= max) ego.counts[pool] = 0;
  if (pool !== "mojo") return;
  if (from > 0 || value > 0) ego.playingOn = false;
  // Only a fall counts: an ego whom the GM has cured may still be far below 0.
  if (value < from) applyThresholds(ego, host);
}
