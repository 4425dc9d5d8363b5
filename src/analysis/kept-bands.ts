import type { Host } from "../engine/host.ts";
import type { Options } from "../engine/options.ts";
import type { Location } from "../rulesets/painful/body/locations.ts";
import { woundBands, type WoundBand } from "../rulesets/painful/body/wounds.ts";

/** A host's `woundBands`, which searches the table of wounds once for each location. */
export function keptBands(options: Options): Host["woundBands"] {
  const kept = new Map<Location, WoundBand[]>();
  return (location) => {
    let bands = kept.get(location);
    if (!bands) kept.set(location, (bands = woundBands(location, options)));
    return bands;
  };
}
