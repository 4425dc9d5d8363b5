import type { Fighter, PoolName } from "../../../engine/fighter.ts";
import type { Host } from "../../../engine/host.ts";
import type { Options } from "../../../engine/options.ts";
import { lifePoolName } from "../../../engine/pools.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import { inShock } from "./body.ts";
import { LOCATIONS } from "./locations.ts";
import { bleeds, blinds } from "./wounds.ts";

/**
 * A full life pool closes wounds and mends locations, though lost eyes, lost IQ and pain remain. Full SDC gives each
 * location its share back.
 */
export function mend(fighter: Fighter, pool: PoolName, host: Host): void {
  const { body } = fighter;
  if (pool === rulesetOf(fighter).body.outerPool) for (const location of LOCATIONS) body.sdcTaken[location] = 0;
  if (pool !== lifePoolName(fighter)) return;
  if (body.wounds.length > 0) {
    body.wounds = [];
    host.log?.({ type: "woundsClosed" });
  }
  for (const location of LOCATIONS) body.hpTaken[location] = 0;
}

/** With `mending`, each point regained comes off the oldest wound that is not bleeding, which closes at 0. */
export function ease({ body }: Fighter, points: number, host: Host): void {
  if (!host.options.mending) return;
  let left = points;
  for (const wound of body.wounds) {
    if (left === 0 || bleeds(wound)) continue;
    const mended = Math.min(left, wound.damage);
    wound.damage -= mended;
    left -= mended;
    if (wound.damage === 0) body.wounds = body.wounds.filter((other) => other !== wound);
    host.log?.({ type: "mended", wound: wound.kind, location: wound.location, left: wound.damage });
  }
}

/** Treatment ends a coma from shock, once the shock is over. */
export function wakeFromShock(fighter: Fighter, options: Options): void {
  if (!inShock(fighter, options)) fighter.body.shockComa = false;
}

export function ageWounds({ body }: Fighter, seconds: number): void {
  body.wounds.forEach((wound) => {
    if (blinds(wound)) wound.seconds = Math.max(0, wound.seconds - seconds);
  });
}
