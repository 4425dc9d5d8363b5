import { HELD } from "../../engine/attack/manoeuvres.ts";
import { isDown } from "../../engine/conditions.ts";
import type { Fighter } from "../../engine/fighter.ts";
import { canAct, cannot, givenNamed } from "../../engine/given.ts";
import type { Options } from "../../engine/options.ts";
import { existing, nameFor, owned, refuseFor, settingOf, type Job, type Sender } from "../job.ts";
import { newActionCard } from "../new-card.ts";
import { takeAction } from "../parts/run-card.ts";
import { Refused } from "../problem.ts";
import type { IntentOf } from "../requests.ts";
import { requireAction } from "./spends.ts";

/** Whether a fighter is held, and could do something about it. */
export function mayEscape(fighter: Fighter, options: Options): boolean {
  return givenNamed(fighter, HELD) !== undefined && canAct(fighter, options);
}

/** The key of whoever has hold of a fighter who can try to escape now, or null if the hold does not remember. */
export function checkEscape(job: Sender, key: string): string | null {
  const fighter = owned(job, key);
  const hold = givenNamed(fighter, HELD);
  if (!hold) throw new Refused("notHeld", { name: nameFor(job, key) });
  const holder = hold.holder && job.draft.fighter(hold.holder) ? hold.holder : null;
  const { encounter, options } = settingOf(job.draft, holder ? [key, holder] : [key]);
  if (isDown(fighter, options)) refuseFor(job, "attackerDown", key, "");
  if (cannot(fighter, "act")) refuseFor(job, "cannotAct", key, "");
  requireAction(job, encounter, key);
  return holder;
}

/** A contest of strength against the holder, which takes the action. `from` serves where the hold has no holder. */
export async function tryEscape(job: Job, { fighter: key, from }: IntentOf<"escape">): Promise<void> {
  const { draft } = job;
  const holder = checkEscape(job, key) ?? from;
  if (!holder || holder === key) throw new Refused("noHolder", { name: nameFor(job, key) });
  existing(job, holder);
  await takeAction(draft, draft.world.newId(), newActionCard(job, { kind: "escape" }, [key, holder]));
}
