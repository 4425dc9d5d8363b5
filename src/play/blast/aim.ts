import { chanceToLand, type Throw } from "../../engine/attack/blast.ts";
import type { Situation } from "../../engine/attack/situation.ts";
import type { Breakdown } from "../../engine/breakdown.ts";
import type { Weapon } from "../../engine/items.ts";
import { isEnforcedOn, pastBarriers, withStated } from "../actions/measured.ts";
import { existing, settingOf, viewerOf, type Sender } from "../job.ts";
import { shelterBetween } from "../map/cover.ts";
import { apart, distanceBetween, footprintAt, isWithinCircle } from "../map/distance.ts";
import type { Footprint, Piece, Point, SceneMap } from "../map/scene.ts";
import { Refused } from "../problem.ts";
import type { BlastDeclaration } from "../requests.ts";
import { isUnseen, refOf } from "../secrecy.ts";

/* Where a blast is aimed, and what the map adds to the throw. The writer and the dialog both ask here. */

/** A throw at a spot, or at the fighters whom it is meant to catch. */
export type Aim = Pick<BlastDeclaration, "attacker" | "targets" | "spot"> & Partial<Situation>;

export interface AimedBlast {
  thrown: Throw;
  /** Null if the map is not in use or cannot tell. */
  onMap: { map: SceneMap; thrower: Piece; spot: Footprint } | null;
}

/** The map on which these fighters stand, if it is in use. */
export function mapInUse({ draft }: Sender, keys: readonly string[]): SceneMap | null {
  return draft.mapInUse(keys, settingOf(draft, keys).encounter);
}

function isInSight(job: Sender, { key, hidden }: Piece): boolean {
  const { world } = job.draft;
  const actor = world.actor(key);
  if (!actor || isUnseen(viewerOf(job), refOf(world, actor))) return false;
  return !hidden || actor.allows(job.user, "OWNER");
}

/** A click has no height, so a spot is as high as the nearest token under its circle, or else as its thrower. */
function heightAt(job: Sender, map: SceneMap, thrower: Piece, spot: Point, radius: number): number {
  const isUnder = (piece: Piece): boolean =>
    piece.level === thrower.level && isWithinCircle(map.grid, piece, { ...spot, elevation: piece.elevation }, radius);
  const under = map.pieces().filter((piece) => isUnder(piece) && isInSight(job, piece));
  return (under.sort((a, b) => apart(a, spot) - apart(b, spot))[0] ?? thrower).elevation;
}

function middleOf(job: Sender, map: SceneMap, targets: readonly string[]): Footprint | null {
  const pieces = targets.flatMap((key) => map.piece(key) ?? []);
  const [first] = pieces;
  if (!first || !pieces.every((piece) => isInSight(job, piece))) return null;
  const middle = (axis: "x" | "y" | "elevation"): number => {
    const places = pieces.map((piece) => piece[axis]);
    return (Math.min(...places) + Math.max(...places)) / 2;
  };
  return footprintAt({ x: middle("x"), y: middle("y"), elevation: middle("elevation") }, first.level);
}

function placeOf(job: Sender, { attacker, targets, spot }: Aim, radius: number): AimedBlast["onMap"] {
  const map = mapInUse(job, spot ? [attacker] : [attacker, ...targets]);
  const thrower = map?.piece(attacker);
  if (spot && (!thrower || (spot.scene && spot.scene !== map?.id))) throw new Refused("noMapForSpot");
  if (!map || !thrower) return null;
  const aimedAt = spot
    ? footprintAt({ ...spot, elevation: spot.elevation ?? heightAt(job, map, thrower, spot, radius) }, thrower.level)
    : middleOf(job, map, targets);
  return aimedAt && { map, thrower, spot: aimedAt };
}

/** A throw that can get to its spot, or else its refusal. A wall refuses it only if it wholly hides the spot. */
export function aimBlast(job: Sender, aim: Aim, weapon: Weapon): AimedBlast {
  const { encounter, options } = settingOf(job.draft, [aim.attacker, ...aim.targets]);
  const onMap = placeOf(job, aim, weapon.radius ?? 0);
  const measurement = onMap && {
    measured: {
      distance: distanceBetween(onMap.map.grid, onMap.thrower, onMap.spot),
      ...(shelterBetween(onMap.map, onMap.thrower, onMap.spot).cover === 100 && { cover: 100 as const }),
    },
    locked: isEnforcedOn(job, encounter),
  };
  const { modifier, modifiers, distance, ignore } = pastBarriers(
    job,
    { attacker: aim.attacker, weapon, options },
    withStated(measurement, throwOf(aim)),
  );
  return { thrown: throwOf({ modifier, modifiers, distance, ignore }), onMap };
}

function throwOf({ modifier = 0, modifiers, distance, ignore }: Partial<Situation>): Throw {
  return {
    modifier,
    ...(modifiers && { modifiers }),
    ...(distance !== undefined && { distance }),
    ...(ignore && { ignore }),
  };
}

/** The chance that a throw lands true. Throws the refusal of one that cannot get to its spot. */
export function chanceOfBlast(job: Sender, aim: Aim, weapon: Weapon, breakdown?: Breakdown): number {
  const { options } = settingOf(job.draft, [aim.attacker, ...aim.targets]);
  return chanceToLand(aimBlast(job, aim, weapon).thrown, existing(job, aim.attacker), weapon, options, breakdown);
}
