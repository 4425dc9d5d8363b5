import type { EncounterDraft } from "../draft/encounter-draft.ts";
import type { Rolled } from "../card.ts";
import { blowIn } from "../../engine/attack/blow.ts";
import { situationOf, type Situation } from "../../engine/attack/situation.ts";
import { strikeDie } from "../../engine/attack/stages.ts";
import { copyOf } from "../../engine/changes.ts";
import { isDead, isDown } from "../../engine/conditions.ts";
import type { Weapon } from "../../engine/items.ts";
import type { Options } from "../../engine/options.ts";
import { UNARMED_ID, weaponById, weaponRefusal } from "../../engine/weapons.ts";
import type { Declaration, IntentOf } from "../requests.ts";
import { Refused } from "../problem.ts";
import { storedBlow } from "../parts/blow-part.ts";
import {
  enrol,
  existing,
  newCard,
  newPart,
  owned,
  readyWeapon,
  refuseFor,
  settingOf,
  stockedItem,
  type Job,
  type Sender,
} from "../job.ts";
import { runCard } from "../parts/run-card.ts";
import { reaches, reachingSituation } from "./measured.ts";
import { requireAction, spendAction } from "./spends.ts";

/** The sender's own die, if it is the one that the rules call for. Otherwise the writer rolls. */
export function sentRoll(rolled: Rolled | undefined, purpose: Rolled[0], sides: number): Rolled[] {
  return rolled?.[0] === purpose && rolled[1] === sides ? [rolled] : [];
}

export interface Armed {
  weapon: Weapon;
  /** It makes one attack, however many it catches. */
  area: boolean;
  encounter: EncounterDraft | null;
  options: Options;
}

/** One of a declaration's shots, in the order of its rolls. None is `made` at the dead, or at a target named twice. */
interface Shot {
  target: string;
  sides: number;
  made: boolean;
  /** With what the map says of this target. */
  situation: Situation;
}

/** A weapon that its owner can attack with now. */
export function armedWith(job: Sender, key: string, id: string, targets: readonly string[]): Armed {
  const attacker = owned(job, key);
  const { encounter, options } = settingOf(job.draft, [key, ...targets]);
  const weapon = readyWeapon(job, key, id, options);
  const reason = isDown(attacker, options) ? "attackerDown" : weaponRefusal(attacker, weapon, options);
  refuseFor(job, reason, key, weapon.name);
  const item = id === UNARMED_ID ? null : stockedItem(job, key, id);
  return { weapon, area: item?.type === "weapon" && item.system.area, encounter, options };
}

/**
 * What an attack comes to, or else its refusal. The weapon's rate is shared among the living targets. A GM is trusted
 * with more targets than that, having been warned at the click or having named them in a macro.
 */
export function checkAttack(job: Sender, declared: Omit<Declaration, "rolls">): Armed & { listed: Shot[] } {
  const { attacker: key, targets: keys, shots } = declared;
  const armed = armedWith(job, key, declared.weapon, keys);
  const { weapon, area, encounter, options } = armed;
  const living = [...new Set(keys)].filter((target) => !isDead(existing(job, target)));
  if (living.length === 0) refuseFor(job, "targetDead", keys[0] ?? "", weapon.name);

  const counts = keys.map((_, at) => (typeof shots === "number" ? shots : (shots[at] ?? 1)));
  const rate = area ? 1 : weapon.rate;
  const slots = { item: weapon.name, rate: String(rate) };
  if (counts.some((count) => count > rate)) throw new Refused(rate > 1 ? "tooManyShots" : "oneShot", slots);
  const listed = keys.flatMap((target, at) => {
    const made = living.includes(target) && keys.indexOf(target) === at;
    const situation = made
      ? reachingSituation(job, { attacker: key, target, weapon }, declared)
      : situationOf(declared);
    return Array<Shot>(counts[at] ?? 1).fill({
      target,
      sides: strikeDie(existing(job, target), options),
      made,
      situation,
    });
  });
  if (!area && !job.user.isGM && listed.filter(({ made }) => made).length > rate)
    throw new Refused(rate > 1 ? "tooManyShots" : "oneShot", slots);
  requireAction(job, encounter, key);
  return { ...armed, listed };
}

async function declareOne(job: Job, declared: Declaration): Promise<void> {
  const { draft } = job;
  const key = declared.attacker;
  const { weapon, area, encounter, listed } = checkAttack(job, declared);
  const id = draft.world.newId();
  const card = newCard(
    draft,
    { kind: "attack", weapon: copyOf(weapon), area, ...situationOf(declared) },
    encounter,
    job,
  );
  enrol(draft, card, key);
  for (const [index, { target, sides, made, situation }] of listed.entries()) {
    if (!made) continue;
    const rolls = sentRoll(declared.rolls[index], "strike", sides);
    const blow = storedBlow(blowIn(situation, `${id}${card.parts.length}`, weapon));
    card.parts.push({ ...newPart(enrol(draft, card, target), rolls), blow });
  }
  const combatant = encounter?.combatantFor(key);
  if (combatant) encounter?.setEntry("targets", combatant, listed.find(({ made }) => made)?.target ?? "");
  spendAction(draft, id, card);
  draft.post(id, card);
  await runCard(draft, id, card);
}

/**
 * Of fighters who attack together, one whose target is dead turns on another of the group's targets from the same side,
 * and they take those in turn. One who finds none alive and within reach, or has been struck down meanwhile,
 * keeps its action.
 */
export async function declareAttacks(job: Job, { attacks }: IntentOf<"attack">): Promise<void> {
  const lives = (key: string): boolean => !isDead(existing(job, key));
  const everyTarget = [...new Set(attacks.flatMap(({ targets }) => targets))];
  let [made, dealt] = [0, 0];
  for (const declared of attacks) {
    const { attacker, targets } = declared;
    const { options } = settingOf(job.draft, [attacker, ...targets]);
    if (made > 0 && isDown(owned(job, attacker), options)) continue;
    if (targets.some(lives)) await declareOne(job, declared);
    else {
      const { side } = existing(job, targets[0] ?? "");
      const others = everyTarget.filter((key) => key !== attacker && lives(key) && existing(job, key).side === side);
      const weapon = weaponById(existing(job, attacker), declared.weapon, options);
      const near = others.filter((target) => !weapon || reaches(job, { attacker, target, weapon }, declared));
      const other = near[dealt % near.length];
      if (other === undefined) continue;
      dealt += 1;
      await declareOne(job, { ...declared, targets: [other] });
    }
    made += 1;
  }
  if (made === 0 && attacks[0]) checkAttack(job, attacks[0]);
}
