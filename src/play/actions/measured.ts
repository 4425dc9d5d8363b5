import { isIgnored } from "../../engine/attack/lines.ts";
import { situationOf, type Situation } from "../../engine/attack/situation.ts";
import { isDown } from "../../engine/conditions.ts";
import type { Refusal } from "../../engine/events.ts";
import type { Weapon } from "../../engine/items.ts";
import type { Options } from "../../engine/options.ts";
import { attackRefusal } from "../../engine/weapons.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import { mapUseIn } from "../encounters.ts";
import { existing, nameFor, overruled, settingOf, type Sender } from "../job.ts";
import { measureBetween, MEASURES, type Measured } from "../map/measure.ts";
import { Refused } from "../problem.ts";
import { refOf } from "../secrecy.ts";

/* What the map adds to an attack. The writer, the dialog and the odds all ask here, and so they agree. */

/** One fighter's attack on another, by their keys. */
export interface Aimed {
  attacker: string;
  target: string;
  weapon: Pick<Weapon, "kind">;
}

export interface Measurement {
  measured: Measured;
  /** The sender may not replace these figures, add to them or switch them off. */
  locked: boolean;
}

/** Whether the sender must abide by the map. */
export function isEnforcedOn({ draft, user }: Sender, encounter: EncounterDraft | null): boolean {
  return !user.isGM && mapUseIn(draft.world, encounter?.stored) === "enforce";
}

/** Null if the map is not in use or cannot tell. A player is told nothing of a token that they cannot see. */
export function measureAttack(job: Sender, { attacker, target, weapon }: Aimed): Measurement | null {
  const { draft, user } = job;
  const { world } = draft;
  const { encounter, options } = settingOf(draft, [attacker, target]);
  const map = attacker === target ? null : draft.mapInUse([attacker, target], encounter);
  const [from, to] = [map?.piece(attacker), map?.piece(target)];
  if (!map || !from || !to) return null;

  const isHidden = (key: string): boolean => {
    const actor = world.actor(key);
    return !actor || refOf(world, actor, encounter?.stored).hidden;
  };
  if ((to.hidden || isHidden(target)) && !world.actor(target)?.allows(user, "OWNER")) return null;
  const threatens = (key: string): boolean => {
    const other = draft.fighter(key);
    return other !== null && other.side !== world.actor(target)?.side && !isDown(other, options) && !isHidden(key);
  };
  return { measured: measureBetween(map, from, to, weapon.kind, threatens), locked: isEnforcedOn(job, encounter) };
}

/** The whole situation of an attack: what is measured, and over it what the sender says, if they may. */
export function measuredSituation(job: Sender, aimed: Aimed, stated: Partial<Situation>): Situation {
  return withStated(measureAttack(job, aimed), stated);
}

export function withStated(measurement: Measurement | null, stated: Partial<Situation>): Situation {
  const { measured = {}, locked = false } = measurement ?? {};
  const situation = { ...measured, ...situationOf(stated) };
  const differs = MEASURES.some((key) => (situation[key] || 0) !== (measured[key] || 0));
  if (locked && (differs || situation.ignore?.length)) throw new Refused("mapDecides");
  for (const key of MEASURES) if (isIgnored(stated, key)) delete situation[key];
  return situation;
}

/** The line that stands in an attack's way, by the reason for which the rules refuse it. */
export const BARRIERS: Partial<Record<Refusal, string>> = { fullCover: "cover", outOfRange: "distance" };

/** The measured situation of an attack that can get to its target, so that nothing is spent on one that cannot. */
export function reachingSituation(
  job: Sender,
  aimed: Aimed & { weapon: Weapon },
  stated: Partial<Situation>,
): Situation {
  const { attacker, target, weapon } = aimed;
  const { options } = settingOf(job.draft, [attacker, target]);
  return pastBarriers(job, { attacker, weapon, options }, measuredSituation(job, aimed, stated));
}

/** When a GM says to go on, the line in the way is switched off, which the card and the export then keep. */
export function pastBarriers(
  job: Sender,
  { attacker, weapon, options }: { attacker: string; weapon: Weapon; options: Options },
  situation: Situation,
): Situation {
  for (;;) {
    const reason = attackRefusal(existing(job, attacker), weapon, null, options, situation);
    const line = reason && BARRIERS[reason];
    if (!reason || !line || isIgnored(situation, line)) return situation;
    if (!overruled(job)) throw new Refused(reason, { name: nameFor(job, attacker), item: weapon.name }, true);
    situation.ignore = [...(situation.ignore ?? []), line];
  }
}

/** Whether an attack can get to its target without a GM's word. */
export function reaches(job: Sender, aimed: Aimed & { weapon: Weapon }, stated: Partial<Situation> = {}): boolean {
  try {
    reachingSituation({ ...job, request: { force: false } }, aimed, stated);
    return true;
  } catch (error) {
    if (error instanceof Refused) return false;
    throw error;
  }
}
