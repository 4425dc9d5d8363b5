import { conditionsOf } from "../../../engine/conditions.ts";
import type { Fighter } from "../../../engine/fighter.ts";
import type { Options } from "../../../engine/options.ts";
import { poolOf } from "../../../engine/pools.ts";
import { meterOf } from "../meter.ts";
import { conditionName } from "../row-words.ts";
import { localize, numeral } from "../words.ts";
import { POOLS } from "../../../rulesets/index.ts";

export interface Vitals {
  pools: { name: string; value: string; max: number; fill: number; low: boolean }[];
  conditions: { name: string; img: string | null | undefined }[];
}

/** What a list shows of a fighter's health. Conditions are no secret, since its token shows them too. */
export function vitalsOf(fighter: Fighter, options: Options, showPools: boolean): Vitals {
  const pools = (showPools ? POOLS[fighter.type] : []).flatMap((name) => {
    const pool = poolOf(fighter, name);
    if (!pool) return [];
    return { name: localize(`FRACAS.Pool.${name}`), value: numeral(pool.value), max: pool.max, ...meterOf(pool) };
  });
  const conditions = conditionsOf(fighter, options).map((condition) => ({
    name: conditionName(condition),
    img: CONFIG.statusEffects.find(({ id }) => id === condition)?.img,
  }));
  return { pools, conditions };
}
