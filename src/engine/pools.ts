import { isDead } from "./conditions.ts";
import type { Cause } from "./events.ts";
import type { Pool } from "./fields.ts";
import type { Fighter, PoolName } from "./fighter.ts";
import type { Host } from "./host.ts";
import { rulesetOf } from "./registry.ts";

/** The pool that a fighter dies by. */
export function lifePoolName(fighter: Pick<Fighter, "type">): PoolName {
  return rulesetOf(fighter).pools[0];
}

/** The pool that a tool or an ability means, where `life` stands for the one that the fighter dies by. */
export function poolMeant(fighter: Pick<Fighter, "type">, pool: PoolName | "life"): PoolName {
  return pool === "life" ? lifePoolName(fighter) : pool;
}

export function lifePool(fighter: Fighter): Pool {
  const pools: Partial<Record<PoolName, Pool>> = fighter;
  return pools[lifePoolName(fighter)] as Pool;
}

/** A pool by name, or null if this kind of fighter has none. */
export function poolOf(fighter: Fighter, name: PoolName): Pool | null {
  const pools: Partial<Record<PoolName, Pool>> = fighter;
  return rulesetOf(fighter).pools.some((each) => each === name) ? (pools[name] ?? null) : null;
}

function stopsAtZero(fighter: Fighter, name: PoolName): boolean {
  const pool = rulesetOf(fighter).fields[name];
  const field = pool?.kind === "group" ? pool.fields.value : undefined;
  return field?.kind === "whole" && field.min === 0;
}

/** Damage straight to a pool, and the thresholds that it crosses. */
export function harm(fighter: Fighter, name: PoolName, amount: number, cause: Cause, host: Host): void {
  const pool = poolOf(fighter, name);
  if (!pool) return host.log?.({ type: "noSuchPool", pool: name });
  if (isDead(fighter)) return;
  rulesetOf(fighter).damage.beforeHarm?.(fighter, amount, cause);
  if (amount > 0) {
    fighter.rested = 0;
    if (fighter.lifted.length > 0) fighter.lifted = [];
  }
  const left = pool.value - amount;
  move(fighter, name, pool, left < 0 && stopsAtZero(fighter, name) ? 0 : left, cause, host);
}

/** Harm with no armour, location or pain: off an outer pool while that lasts, and then off the life pool. */
export function harmPlainly(fighter: Fighter, amount: number, host: Host): void {
  const { outerPool } = rulesetOf(fighter).body;
  const outer = Math.min(amount, Math.max(0, (outerPool && poolOf(fighter, outerPool)?.value) || 0));
  if (outerPool && outer > 0) harm(fighter, outerPool, outer, "harm", host);
  if (outer < amount || amount === 0) harm(fighter, lifePoolName(fighter), amount - outer, "harm", host);
}

/** Up to the maximum. The dead do not heal. */
export function heal(fighter: Fighter, name: PoolName, amount: number, cause: Cause, host: Host): void {
  const pool = poolOf(fighter, name);
  if (!pool) return host.log?.({ type: "noSuchPool", pool: name });
  if (isDead(fighter) || rulesetOf(fighter).healing.isFrozen?.(fighter, name)) return;
  const gain = Math.max(0, Math.min(amount, pool.max - pool.value));
  move(fighter, name, pool, pool.value + gain, cause, host);
  if (name === lifePoolName(fighter) && pool.value < pool.max) rulesetOf(fighter).body.ease(fighter, gain, host);
  mendIfFull(fighter, name, host);
}

export function mendIfFull(fighter: Fighter, name: PoolName, host: Host): void {
  const pool = poolOf(fighter, name);
  if (pool && pool.value >= pool.max) rulesetOf(fighter).body.mend(fighter, name, host);
}

function move(fighter: Fighter, name: PoolName, pool: Pool, to: number, cause: Cause, host: Host): void {
  const from = pool.value;
  pool.value = to;
  host.log?.({ type: "pool", pool: name, from, to, cause });
  rulesetOf(fighter).damage.afterChange?.(fighter, name, from, host);
}

/** What follows from a living fighter's pools as they stand, however they came to. */
export function applyThresholds(fighter: Fighter, host: Host): void {
  if (!isDead(fighter)) rulesetOf(fighter).damage.thresholds?.(fighter, host);
}

/** At minus half the maximum or less, unrounded. */
export function isBroken({ value, max }: Pool): boolean {
  return value * 2 + max <= 0;
}
