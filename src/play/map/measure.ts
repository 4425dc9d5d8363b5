import type { Weapon } from "../../engine/items.ts";
import { shelterBetween, type Shelter } from "./cover.ts";
import { areNeighbours, distanceBetween } from "./distance.ts";
import { facingOf } from "./facing.ts";
import type { Piece, SceneMap } from "./scene.ts";

/** The keys of a situation that the map can tell. */
export const MEASURES = ["distance", "cover", "concealment", "facing"] as const;

export type Measure = (typeof MEASURES)[number];
export type Measured = Partial<Shelter> & { distance?: number; facing?: "flank" | "rear" };

/** A melee weapon's default range, in metres. Neighbours are never further apart for one, whatever the grid's size. */
const ARMS_LENGTH = 2;

/** What lies between two tokens, as far as it bears on this kind of weapon. `threatens` says who could flank. */
export function measureBetween(
  map: SceneMap,
  attacker: Piece,
  target: Piece,
  kind: Weapon["kind"],
  threatens: (key: string) => boolean,
): Measured {
  const distance = distanceBetween(map.grid, attacker, target);
  const { cover, concealment } = shelterBetween(map, attacker, target);
  if (kind !== "melee") return { distance, ...(cover > 0 && { cover }), ...(concealment > 0 && { concealment }) };
  const facing = facingOf(map, attacker, target, threatens);
  return {
    distance: areNeighbours(map.grid, attacker, target) ? Math.min(distance, ARMS_LENGTH) : distance,
    ...(cover === 100 && { cover }),
    ...(facing && { facing }),
  };
}
