import type { Fighter } from "../../../engine/fighter.ts";
import type { Host } from "../../../engine/host.ts";
import { LOCATIONS } from "./locations.ts";

/** Lost eyes, lost IQ and pain loss remain. */
export function closeWounds({ body }: Fighter, host: Host): void {
  if (body.wounds.length > 0) {
    body.wounds = [];
    host.log?.({ type: "woundsClosed" });
  }
  for (const location of LOCATIONS) body.hpTaken[location] = 0;
}

export function restoreShares({ body }: Fighter): void {
  for (const location of LOCATIONS) body.sdcTaken[location] = 0;
}
