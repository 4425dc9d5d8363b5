import { isIgnored } from "../../engine/attack/lines.ts";
import { situationOf, type Situation } from "../../engine/attack/situation.ts";
import { isDown } from "../../engine/conditions.ts";
import type { Weapon } from "../../engine/items.ts";
import { mapUseIn } from "../encounters.ts";
import { settingOf, type Sender } from "../job.ts";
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

/** What a sender says of an attack. A figure here replaces the measured one, and `ignore` switches measured ones off. */
export type Stated = Partial<Situation>;

export interface Measurement {
  measured: Measured;
  /** The sender may not replace these figures, add to them or switch them off. */
  locked: boolean;
}

/** Null if the map is not in use or cannot tell. A player is told nothing of a token that they cannot see. */
export function measureAttack({ draft, user }: Sender, { attacker, target, weapon }: Aimed): Measurement | null {
  const { world } = draft;
  const { encounter, options } = settingOf(draft, [attacker, target]);
  const use = mapUseIn(world, encounter?.stored);
  const map = use === "off" || attacker === target ? null : world.map([attacker, target], encounter);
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
  return { measured: measureBetween(map, from, to, weapon.kind, threatens), locked: use === "enforce" && !user.isGM };
}

/** The whole situation of an attack: what is measured, and over it what the sender says, if they may. */
export function measuredSituation(job: Sender, aimed: Aimed, stated: Stated): Situation {
  const { measured = {}, locked = false } = measureAttack(job, aimed) ?? {};
  const situation: Situation = { ...measured, ...situationOf(stated) };
  for (const key of MEASURES) if (isIgnored(stated, key)) delete situation[key];
  if (locked && MEASURES.some((key) => (situation[key] || 0) !== (measured[key] || 0))) throw new Refused("mapDecides");
  return situation;
}
