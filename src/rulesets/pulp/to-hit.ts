import type { Ego, Weapon } from "../../engine/fighter.ts";
import { modified } from "../../engine/modifiers.ts";
import type { Options } from "../../engine/options.ts";
import { strikePenalty } from "../painful/body/penalties.ts";
import { term, type Breakdown } from "../../engine/breakdown.ts";

/** Brawl for melee, Eye for the rest, with the weapon's modifier and 5 off for each point of wound or pain. */
export function toHit(ego: Ego, weapon: Weapon, options: Options, working?: Breakdown): number {
  const key = weapon.kind === "melee" ? "brawl" : "eye";
  const { brawl, eye } = ego.attributes;
  return (
    term(working, key, modified(ego, key, key === "brawl" ? brawl : eye)) +
    term(working, "weapon", weapon.toHit) +
    strikePenalty(ego, weapon.hand, -5, options, working) +
    term(working, "pain", 0 - 5 * ego.body.pain.pp)
  );
}
