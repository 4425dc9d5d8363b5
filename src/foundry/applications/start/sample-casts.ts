import type { RulesetId } from "../../../engine/fighter.ts";

/** Each ruleset's sample fight, by the identifiers in its compendium of fighters: two heroes, then their foes. */
export const SAMPLE_CASTS: Partial<Record<RulesetId, string[]>> = {
  pulp: ["Marlo Quill", "Juno Farthing", "Mob gunner", "Lantern cultist"],
  exp: ["Mother Tansy", "Vesper Nine", "Saltflat raider", "Glass lurker"],
  painful: ["Ines Calloway", "Tobias Rook", "Alley tough", "Mister Ballast"],
};
