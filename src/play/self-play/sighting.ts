import type { Situation } from "../../engine/attack/situation.ts";
import { isDown } from "../../engine/conditions.ts";
import type { Fighter } from "../../engine/fighter.ts";
import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import { isInSight } from "../map/cover.ts";
import { areNeighbours } from "../map/distance.ts";
import { measureBetween } from "../map/measure.ts";
import type { Piece, SceneMap } from "../map/scene.ts";
import { refOf } from "../secrecy.ts";

/** An enemy whom a fighter can see. Nothing is measured to one that has no token. */
export interface Sighted {
  key: string;
  name: string;
  fighter: Fighter;
  piece: Piece | null;
  /** For any kind of weapon: the rules take from it what bears on each. */
  situation: Partial<Situation>;
}

/** A fighter's token on its scene. */
export interface Footing {
  map: SceneMap;
  piece: Piece;
}

/** Null if the target is out of sight. `threatens` says who could flank it. */
export function sightOf(
  { map, piece }: Footing,
  target: Piece,
  threatens: (key: string) => boolean,
): Partial<Situation> | null {
  const ranged = measureBetween(map, piece, target, "powered", threatens);
  if (target.hidden || ranged.cover === 100 || (ranged.concealment && !isInSight(map, piece, target))) return null;
  if (!areNeighbours(map.grid, piece, target)) return ranged;
  return { ...ranged, ...measureBetween(map, piece, target, "melee", threatens) };
}

/** The enemies in an encounter who are up, and neither hidden nor wholly behind walls. */
export function foesInSight(draft: Draft, encounter: EncounterDraft, own: Fighter, footing: Footing | null): Sighted[] {
  const { world } = draft;
  const present = [...new Set(encounter.keys.values())].flatMap((key) => {
    const [actor, fighter] = [world.actor(key ?? ""), draft.fighter(key ?? "")];
    if (!actor || !fighter || isDown(fighter, encounter.options)) return [];
    const { name, hidden } = refOf(world, actor, encounter.stored);
    return hidden ? [] : [{ key: actor.key, name, fighter }];
  });
  const friends = new Set(present.filter(({ fighter }) => fighter.side === own.side).map(({ key }) => key));
  return present.flatMap((foe) => {
    if (friends.has(foe.key)) return [];
    const piece = footing?.map.piece(foe.key) ?? null;
    const situation = footing && piece ? sightOf(footing, piece, (key) => friends.has(key)) : {};
    return situation ? [{ ...foe, piece, situation }] : [];
  });
}
