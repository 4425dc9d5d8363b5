import type { Breakdown } from "../../engine/breakdown.ts";
import { checkEvent } from "../../engine/checks.ts";
import { isDead } from "../../engine/conditions.ts";
import type { Host } from "../../engine/host.ts";
import { noteAttribute } from "../../engine/modifiers.ts";
import { isBroken } from "../../engine/pools.ts";
import type { Ego } from "./ego.ts";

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

/** The GM sends an ego nutsoid, or cures it. A cure gives back nothing that was lost. */
export function setNutsoid(ego: Ego, active: boolean, host: Host): void {
  if (!active) Object.assign(ego, { nutsoid: false, mojoFrozen: false, neurosis: 0 });
  else if (!ego.nutsoid) goNutsoid(ego, host);
}

/** An intervention lets a nutsoid ego's Mojo heal. */
export function intervene(ego: Ego, host: Host): void {
  if (!ego.mojoFrozen) return;
  ego.mojoFrozen = false;
  host.log?.({ type: "intervention" });
}

/** Left alone, an ego with self-mortification rolls Smarts; a failure costs 2 Cool and 1 maximum Guts. */
export function leaveAlone(ego: Ego, host: Host): void {
  if (neurosisOf(ego) !== "selfMortification" || isDead(ego)) return;
  const breakdown: Breakdown = [];
  const needs = noteAttribute(breakdown, ego, "smarts");
  const face = host.roll("check", 100, ego, needs);
  host.log?.(checkEvent(100, face, needs, breakdown));
  if (face <= needs) return;
  ego.attributes.cool = Math.max(0, ego.attributes.cool - 2);
  ego.guts.max = Math.max(1, ego.guts.max - 1);
  ego.guts.value = Math.min(ego.guts.value, ego.guts.max);
  host.log?.({ type: "mortified" });
}
