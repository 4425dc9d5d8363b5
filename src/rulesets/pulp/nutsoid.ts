import { checkEvent } from "../../engine/checks.ts";
import { isBroken, isDead } from "../../engine/conditions.ts";
import type { Ego } from "../../engine/fighter.ts";
import type { Host } from "../../engine/host.ts";
import { attribute } from "../../engine/modifiers.ts";
import { term, type Breakdown } from "../../engine/breakdown.ts";

/** In the order of their d10 faces. */
export const NEUROSES = [
  "nailBiter",
  "tourettes",
  "fears",
  "narcolepsy",
  "fetish",
  "multiplePersonalities",
  "selfMortification",
  "sadist",
  "germophobe",
  "delusional",
] as const;

export type Neurosis = (typeof NEUROSES)[number];

export function neurosisOf(ego: Pick<Ego, "neurosis">): Neurosis | null {
  return NEUROSES[ego.neurosis - 1] ?? null;
}

/** An ego goes nutsoid once only, and plays on until its Mojo has been above 0 again. */
export function checkSanity(ego: Ego, host: Host): void {
  if (ego.mojo.value > 0) ego.playingOn = false;
  else if (!ego.nutsoid && isBroken(ego.mojo)) goNutsoid(ego, host);
}

export function goNutsoid(ego: Ego, host: Host): void {
  const { attributes, mojo } = ego;
  ego.neurosis = host.options.neuroses ? host.roll("neurosis", 10, ego) : 0;
  ego.nutsoid = ego.mojoFrozen = true;
  ego.playingOn = mojo.value <= 0;
  ego.counts.mojo = 0;
  attributes.smarts = Math.floor(attributes.smarts / 2);
  attributes.cool = Math.max(0, Math.floor(attributes.cool / 2) - (neurosisOf(ego) === "tourettes" ? 5 : 0));
  mojo.max = Math.max(1, Math.floor(mojo.max / 4));
  mojo.value = Math.min(mojo.value, mojo.max);
  host.log?.({ type: "nutsoid", neurosis: ego.neurosis });
}

/** Left alone, an ego with self-mortification rolls Smarts; a failure costs 2 Cool and 1 maximum Guts. */
export function leaveAlone(ego: Ego, host: Host): void {
  if (neurosisOf(ego) !== "selfMortification" || isDead(ego)) return;
  const working: Breakdown = [];
  const needs = term(working, "smarts", attribute(ego, "smarts"));
  const face = host.roll("check", 100, ego, needs);
  host.log?.(checkEvent(100, face, needs, working));
  if (face <= needs) return;
  ego.attributes.cool = Math.max(0, ego.attributes.cool - 2);
  ego.guts.max = Math.max(1, ego.guts.max - 1);
  ego.guts.value = Math.min(ego.guts.value, ego.guts.max);
  host.log?.({ type: "mortified" });
}
