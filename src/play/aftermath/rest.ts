import { hasByRule, isDead } from "../../engine/conditions.ts";
import { encountersOf } from "../encounters.ts";
import { existing, nameFor, type Sender } from "../job.ts";
import { Refused } from "../problem.ts";

/** Days of rest are for the living who are out of the fight. Those who bleed would only bleed for that long. */
export function requireRestful(job: Sender, keys: readonly string[], { treated = true } = {}): void {
  const { world } = job.draft;
  const named = (wanted: (key: string) => boolean): string =>
    keys
      .filter(wanted)
      .map((key) => nameFor(job, key))
      .join(", ");
  const dead = named((key) => isDead(existing(job, key)));
  if (dead) throw new Refused("restingDead", { names: dead });
  const fighting = named((key) => Boolean(encountersOf(world, key)[0]?.round));
  if (fighting) throw new Refused("stillFighting", { names: fighting });
  const bleeding = named((key) => treated && hasByRule(existing(job, key), "bleeding", world.options()));
  if (bleeding) throw new Refused("stillBleeding", { names: bleeding });
}
