import type { Situation } from "../../engine/attack/situation.ts";
import type { Weapon } from "../../engine/items.ts";
import { shelterBetween } from "./cover.ts";
import { distanceBetween, meleeDistance } from "./distance.ts";
import { facingOf } from "./facing.ts";
import type { Piece, SceneMap } from "./scene.ts";

/** The keys of a situation that the map can tell. */
export const MEASURES = ["distance", "cover", "concealment", "facing"] as const;

export type Measured = Pick<Situation, (typeof MEASURES)[number]>;

/** What lies between two tokens, as far as it bears on this kind of weapon. `threatens` says who could flank. */
export function measureBetween(
  map: SceneMap,
  attacker: Piece,
  target: Piece,
  kind: Weapon["kind"],
  threatens: (key: string) => boolean,
): Measured {
  const distance = (kind === "melee" ? meleeDistance : distanceBetween)(map.grid, attacker, target);
  const { cover, concealment } = shelterBetween(map, attacker, target);
  if (kind !== "melee") return { distance, ...(cover > 0 && { cover }), ...(concealment > 0 && { concealment }) };
  const facing = facingOf(map, attacker, target, threatens);
  return { distance, ...(cover === 100 && { cover }), ...(facing && { facing }) };
}
