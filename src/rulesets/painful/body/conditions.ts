import type { Fighter } from "../../../engine/fighter.ts";
import type { Host } from "../../../engine/host.ts";
import type { Options } from "../../../engine/options.ts";
import type { ConditionRule } from "../../../engine/ruleset.ts";
import { inShock } from "./body.ts";
import { bleedingDie, bleeds, blinds } from "./wounds.ts";

export function hasBleedingWound({ body }: Fighter): boolean {
  return body.wounds.some(bleeds);
}

export function isBlinded({ body }: Fighter): boolean {
  return body.eyesLost >= 2 || body.wounds.some(blinds);
}

/** The wounds with the largest die are stopped first, and among equals the oldest. */
function setBleeding({ body }: Fighter, active: boolean, _host: Host, most: number): void {
  if (active) return;
  const worstFirst = [...body.wounds].sort((a, b) => bleedingDie(b) - bleedingDie(a));
  for (const wound of worstFirst.slice(0, most)) wound.treated = true;
}

function setComa({ body }: Fighter, active: boolean): void {
  if (!active) body.shockComa = false;
}

export function isDownFromPain(fighter: Fighter, options: Options): boolean {
  return fighter.body.shockComa || inShock(fighter, options);
}

/** What wounds and pain can do to any fighter. */
export const BODY_CONDITIONS: readonly ConditionRule[] = [
  { name: "bleeding", down: false, holds: hasBleedingWound, set: setBleeding },
  { name: "blind", down: false, holds: isBlinded },
  { name: "coma", down: true, holds: ({ body }) => body.shockComa, set: setComa },
  { name: "shock", down: true, holds: inShock },
];
