import { isDead } from "./conditions.ts";
import type { Cause } from "./events.ts";
import { personaAfterChange } from "../rulesets/exp/zero-hps.ts";
import { lifePool, poolOf, type Fighter, type Pool, type PoolName } from "./fighter.ts";
import type { Host } from "./host.ts";
import { closeWounds, restoreShares } from "../rulesets/painful/body/mending.ts";
import { checkSanity } from "../rulesets/pulp/nutsoid.ts";

/** Damage straight to a pool, and the thresholds that it crosses. SDC stops at 0; the others have no floor. */
export function harm(fighter: Fighter, name: PoolName, amount: number, cause: Cause, host: Host): void {
  const pool = poolOf(fighter, name);
  if (!pool) return host.log?.({ type: "noSuchPool", pool: name });
  if (isDead(fighter)) return;
  if (fighter.type === "ego" && cause !== "cost") fighter.disturbed += 1;
  if (amount > 0) {
    fighter.rested = 0;
    if (fighter.lifted.length > 0) fighter.lifted = [];
    if (fighter.type === "persona") fighter.treated = false;
  }
  move(fighter, name, pool, name === "sdc" ? Math.max(0, pool.value - amount) : pool.value - amount, cause, host);
}

/** Up to the maximum. The dead do not heal, and nor does frozen Mojo. */
export function heal(fighter: Fighter, name: PoolName, amount: number, cause: Cause, host: Host): void {
  const pool = poolOf(fighter, name);
  if (!pool) return host.log?.({ type: "noSuchPool", pool: name });
  if (isDead(fighter) || (fighter.type === "ego" && name === "mojo" && fighter.mojoFrozen)) return;
  move(fighter, name, pool, Math.max(pool.value, Math.min(pool.max, pool.value + amount)), cause, host);
  mendIfFull(fighter, name, host);
}

/** Full HP close wounds and mend locations; full SDC restores its shares. */
export function mendIfFull(fighter: Fighter, name: PoolName, host: Host): void {
  const pool = poolOf(fighter, name);
  if (!pool || pool.value < pool.max) return;
  if (pool === lifePool(fighter)) closeWounds(fighter, host);
  else if (name === "sdc") restoreShares(fighter);
}

function move(fighter: Fighter, name: PoolName, pool: Pool, to: number, cause: Cause, host: Host): void {
  const from = pool.value;
  pool.value = to;
  host.log?.({ type: "pool", pool: name, from, to, cause });
  if (fighter.type !== "ego") return applyThresholds(fighter, host);
  if (from > 0 !== to > 0 || to >= pool.max) fighter.counts[name === "mojo" ? "mojo" : "guts"] = 0;
  if (name !== "mojo") return;
  if (from > 0 || to > 0) fighter.playingOn = false;
  // Only a fall can send an ego nutsoid: one whom the GM has cured may still be far below 0.
  if (to < from) applyThresholds(fighter, host);
}

/** What follows from the pools as they stand: going nutsoid, a robot's reset, the end of an anthro's dying. */
export function applyThresholds(fighter: Fighter, host: Host): void {
  if (fighter.type === "persona") personaAfterChange(fighter, host);
  else if (fighter.type === "ego" && !isDead(fighter)) checkSanity(fighter, host);
}
