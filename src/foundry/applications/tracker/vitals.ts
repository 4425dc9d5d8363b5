import type { Fighter } from "../../../engine/fighter.ts";
import type { Options } from "../../../engine/options.ts";
import { poolOf } from "../../../engine/pools.ts";
import { meterOf } from "../meter.ts";
import { conditionChips, type ConditionChip } from "../conditions/views.ts";
import { localize, numeral } from "../words.ts";
import { POOLS } from "../../../rulesets/index.ts";

export interface Vitals {
  pools: { name: string; value: string; max: number; fill: number; low: boolean }[];
  conditions: ConditionChip[];
}

/** What a list shows of a fighter's health. Conditions are no secret, since its token shows them too. */
export function vitalsOf(fighter: Fighter, options: Options, showPools: boolean): Vitals {
  const pools = (showPools ? POOLS[fighter.type] : []).flatMap((name) => {
    const pool = poolOf(fighter, name);
    if (!pool) return [];
    return { name: localize(`FRACAS.Pool.${name}`), value: numeral(pool.value), max: pool.max, ...meterOf(pool) };
  });
  return { pools, conditions: conditionChips(fighter, options) };
}
