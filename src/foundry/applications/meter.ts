import type { Pool } from "../../engine/fields.ts";

/** At this share of its maximum or less, a pool's meter turns to the harm colour. */
const LOW = 0.25;

/** How full a pool's meter is, in percent, and whether it shows as low. */
export function meterOf({ value, max }: Pool): { fill: number; low: boolean } {
  const share = max > 0 ? Math.max(0, value / max) : 0;
  return { fill: Math.round(100 * share), low: share <= LOW };
}
