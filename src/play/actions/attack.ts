import type { GroupPlace } from "../card.ts";
import { blowIn } from "../../engine/attack/blow.ts";
import { situationOf, type Situation } from "../../engine/attack/situation.ts";
import { strikeDie } from "../../engine/attack/stages.ts";
import { copyOf } from "../../engine/changes.ts";
import { isDead, isDown } from "../../engine/conditions.ts";
import type { Weapon } from "../../engine/items.ts";
import { weaponById } from "../../engine/weapons.ts";
import { isBlast } from "../blast/card.ts";
import { declareBlast } from "../blast/declare.ts";
import { enrol, newCard, newPart, sentRoll } from "../new-card.ts";
import type { Declaration, IntentOf } from "../requests.ts";
import { Refused } from "../problem.ts";
import { storedBlow } from "../parts/blow-part.ts";
import { existing, owned, refuseFor, settingOf, type Job, type Sender } from "../job.ts";
import { takeAction } from "../parts/run-card.ts";
import { armedWith, type Armed } from "./armed.ts";
import { reaches, reachingSituation } from "./measured.ts";
import { furtherTurns, requireAction } from "./spends.ts";

/** One of a declaration's shots, in the order of its rolls. None is `made` at the dead, or at a target named twice. */
interface Shot {
  target: string;
  sides: number;
  made: boolean;
  weapon: Weapon;
  /** With what the map says of this target. */
  situation: Situation;
}

/** The weapons that strike at each target, one for each shot. Paired weapons share one target, or take one each. */
function weaponsAt({ weapon, second, rate }: Armed, { targets, shots }: Omit<Declaration, "rolls">): Weapon[][] {
  const counts = targets.map((_, at) => (typeof shots === "number" ? shots : (shots[at] ?? 1)));
  if (second) {
    if (targets.length > 2 || counts.some((count) => count > 1)) throw new Refused("pairedOnce");
    return new Set(targets).size === 1 ? [[weapon, second]] : [[weapon], [second]];
  }
  if (counts.some((count) => count > rate)) throw tooManyShots(weapon, rate);
  return counts.map((count) => Array<Weapon>(count).fill(weapon));
}

function tooManyShots({ name }: Weapon, rate: number): Refused {
  return new Refused(rate > 1 ? "tooManyShots" : "oneShot", { item: name, rate: String(rate) });
}

/**
 * What an attack comes to, or else its refusal. The weapon's rate is shared among the living targets. A GM is trusted
 * with more targets than that, having been warned at the click or having named them in a macro.
 */
export function checkAttack(job: Sender, declared: Omit<Declaration, "rolls">): Armed & { listed: Shot[] } {
  const { attacker: key, targets: keys } = declared;
  const armed = armedWith(job, key, declared.weapon, keys, declared);
  const { weapon, area, rate, actions, encounter, options } = armed;
  const living = [...new Set(keys)].filter((target) => !isDead(existing(job, target)));
  if (living.length === 0) refuseFor(job, "targetDead", keys[0] ?? "", weapon.name);

  const listed = weaponsAt(armed, declared).flatMap((weapons, at) => {
    const target = keys[at] ?? "";
    const made = living.includes(target) && keys.indexOf(target) === at;
    const sides = strikeDie(existing(job, target), options);
    return weapons.map((each): Shot => {
      const aimed = { attacker: key, target, weapon: each };
      const situation = made ? reachingSituation(job, aimed, declared) : situationOf(declared);
      return { target, sides, made, weapon: each, situation };
    });
  });
  if (!area && !job.user.isGM && listed.filter(({ made }) => made).length > rate) throw tooManyShots(weapon, rate);
  requireAction(job, encounter, key, actions);
  return { ...armed, listed };
}

async function declareOne(job: Job, declared: Declaration, group?: GroupPlace): Promise<void> {
  const { draft } = job;
  const key = declared.attacker;
  const { options } = settingOf(draft, [key, ...declared.targets]);
  if (isBlast(weaponById(existing(job, key), declared.weapon, options), declared)) return declareBlast(job, declared);
  const { weapon, area, actions, encounter, listed } = checkAttack(job, declared);
  const id = draft.world.newId();
  const card = newCard(
    draft,
    {
      kind: "attack",
      weapon: copyOf(weapon),
      area,
      ...situationOf(declared),
      ...(actions === 0 && { free: true }),
      ...(group && { group }),
    },
    encounter,
    job,
  );
  enrol(draft, card, key);
  for (const [index, { target, sides, made, situation, weapon: own }] of listed.entries()) {
    if (!made) continue;
    const rolls = sentRoll(declared.rolls[index], "strike", sides);
    const blow = storedBlow(blowIn(situation, `${id}${card.parts.length}`, own));
    card.parts.push({
      ...newPart(enrol(draft, card, target), rolls),
      blow,
      ...(own !== weapon && { weapon: copyOf(own) }),
    });
  }
  if (encounter && card.moment && card.parts[0] && actions > 1)
    card.parts[0].turns = furtherTurns(encounter, actions - 1);
  const combatant = encounter?.combatantFor(key);
  if (combatant) encounter?.setEntry("targets", combatant, listed.find(({ made }) => made)?.target ?? "");
  await takeAction(draft, id, card);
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
    const group = attacks.length > 1 ? { id: job.request.id, place: made } : undefined;
    if (targets.some(lives)) await declareOne(job, declared, group);
    else {
      const { side } = existing(job, targets[0] ?? "");
      const others = everyTarget.filter((key) => key !== attacker && lives(key) && existing(job, key).side === side);
      const weapon = weaponById(existing(job, attacker), declared.weapon, options);
      const near = others.filter((target) => !weapon || reaches(job, { attacker, target, weapon }, declared));
      const other = near[dealt % near.length];
      if (other === undefined) continue;
      dealt += 1;
      await declareOne(job, { ...declared, targets: [other] }, group);
    }
    made += 1;
  }
  if (made === 0 && attacks[0]) checkAttack(job, attacks[0]);
}
