import type { Position } from "../../analysis/tactical-skirmish.ts";
import { mapUseIn } from "../encounters.ts";
import type { World, WorldEncounter } from "../world.ts";
import { toMetres } from "./units.ts";

/**
 * By key: the centre of each fighter's token, in metres from the scene's corner. It is empty unless the map is in use
 * and they all have tokens on one scene.
 */
export function positionsOf(world: World, encounter: WorldEncounter, keys: readonly string[]): Map<string, Position> {
  const map = mapUseIn(world, encounter) === "off" ? null : world.map(keys, encounter);
  const positions = new Map<string, Position>();
  if (!map) return positions;
  const metres = (pixels: number): number => toMetres(map.grid, (pixels / map.grid.size) * map.grid.distance);
  for (const key of keys) {
    const piece = map.piece(key);
    if (piece) positions.set(key, [metres(piece.x), metres(piece.y)]);
  }
  return positions;
}
