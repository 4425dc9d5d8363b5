import { type Draft } from "../draft/draft.ts";
import type { Rolled } from "../card.ts";
import { newBlow } from "../../engine/attack/blow.ts";
import { strikeDie } from "../../engine/attack/stages.ts";
import { copyOf } from "../../engine/changes.ts";
import { isDead } from "../../engine/conditions.ts";
import { attackRefusal } from "../../engine/weapons.ts";
import type { Declaration, IntentOf } from "../requests.ts";
import { Refused } from "../problem.ts";
import { storedBlow } from "../parts/blow-part.ts";
import { enrol, existing, newCard, newPart, owned, readyWeapon, refuseFor, settingOf, type Job } from "../job.ts";
import { runCard } from "../parts/run-card.ts";
import { requireAction, spendAction } from "./spends.ts";

/** The sender's own die, if it is the one that the rules call for. Otherwise the writer rolls. */
export function sentRoll(rolled: Rolled | undefined, purpose: Rolled[0], sides: number): Rolled[] {
  return rolled?.[0] === purpose && rolled[1] === sides ? [rolled] : [];
}

function isArea({ world }: Draft, key: string, weapon: string): boolean {
  const item = world
    .actor(key)
    ?.items()
    .find(({ id }) => id === weapon);
  return item?.type === "weapon" && item.system.area;
}

async function declareOne(job: Job, declared: Declaration): Promise<void> {
  const { draft } = job;
  const { attacker: key, shots, modifier, aim } = declared;
  const attacker = owned(job, key);
  const { encounter, options } = settingOf(draft, [key, ...declared.targets]);
  const weapon = readyWeapon(draft.world, attacker, declared.weapon, options);
  const area = isArea(draft, key, weapon.id);
  const most = area ? 1 : weapon.rate;
  if (shots > most) throw new Refused("tooManyShots", { item: weapon.name, rate: String(most) });

  const targets = declared.targets.map((target, at) => ({ key: target, at, fighter: existing(job, target) }));
  const living = targets.filter((target, at) => !isDead(target.fighter) && declared.targets.indexOf(target.key) === at);
  const first = living[0] ?? targets[0];
  if (!first) return;
  const reason = attackRefusal(attacker, weapon, first.fighter, options);
  refuseFor(job, reason, reason === "targetDead" ? first.key : key, weapon.name);
  requireAction(job, encounter, key);

  const id = draft.world.newId();
  const card = newCard(draft, { kind: "attack", weapon: copyOf(weapon), area, modifier, aim }, encounter, job);
  enrol(draft, card, key);
  for (const target of living) {
    for (let shot = 0; shot < shots; shot += 1) {
      const rolls = sentRoll(declared.rolls[target.at * shots + shot], "strike", strikeDie(target.fighter, options));
      const blow = storedBlow(newBlow(`${id}${card.parts.length}`, weapon, modifier, aim));
      card.parts.push({ ...newPart(enrol(draft, card, target.key), rolls), blow });
    }
  }
  const combatant = encounter?.combatantFor(key);
  if (combatant) encounter?.setEntry("targets", combatant, first.key);
  spendAction(draft, id, card);
  draft.post(id, card);
  await runCard(draft, id, card);
}

/** Of fighters who attack together, those who come too late to find the target alive keep their action. */
export async function declareAttacks(job: Job, { attacks }: IntentOf<"attack">): Promise<void> {
  for (const [index, declared] of attacks.entries()) {
    const tooLate = index > 0 && declared.targets.every((key) => isDead(existing(job, key)));
    if (!tooLate) await declareOne(job, declared);
  }
}
