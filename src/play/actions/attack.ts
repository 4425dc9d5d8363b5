import type { EncounterDraft } from "../draft/encounter-draft.ts";
import type { GroupPlace, Rolled } from "../card.ts";
import { blowIn } from "../../engine/attack/blow.ts";
import { rateOf } from "../../engine/attack/modes.ts";
import { situationOf, type Situation } from "../../engine/attack/situation.ts";
import { strikeDie } from "../../engine/attack/stages.ts";
import { copyOf } from "../../engine/changes.ts";
import { isDead, isDown } from "../../engine/conditions.ts";
import type { Weapon } from "../../engine/items.ts";
import type { Options } from "../../engine/options.ts";
import { UNARMED_ID, weaponById } from "../../engine/weapons.ts";
import { isBlast } from "../blast/card.ts";
import { declareBlast } from "../blast/declare.ts";
import type { Declaration, IntentOf } from "../requests.ts";
import { Refused } from "../problem.ts";
import { storedBlow } from "../parts/blow-part.ts";
import {
  enrol,
  existing,
  nameFor,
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
import { furtherTurns, requireAction, spendAction } from "./spends.ts";
import { actionCost, partnersOf, requireUse, type WeaponUse } from "./weapon-use.ts";

/** The sender's own die, if it is the one that the rules call for. Otherwise the writer rolls. */
export function sentRoll(rolled: Rolled | undefined, purpose: Rolled[0], sides: number): Rolled[] {
  return rolled?.[0] === purpose && rolled[1] === sides ? [rolled] : [];
}

export interface Armed {
  weapon: Weapon;
  /** It makes one attack, however many it catches. */
  area: boolean;
  /** The weapon that is paired with it, if any. */
  second: Weapon | null;
  /** The most attacks that it makes in this use, and the actions that they cost together. */
  rate: number;
  actions: number;
  encounter: EncounterDraft | null;
  options: Options;
}

/** One of a declaration's shots, in the order of its rolls. None is `made` at the dead, or at a target named twice. */
interface Shot {
  target: string;
  sides: number;
  made: boolean;
  weapon: Weapon;
  /** With what the map says of this target. */
  situation: Situation;
}

function secondWeapon(job: Sender, key: string, first: Weapon, use: WeaponUse, options: Options): Weapon | null {
  if (use.second === undefined) return null;
  const second = readyWeapon(job, key, use.second, options);
  if (use.mode !== undefined || use.manoeuvre) throw new Refused("pairedPlainly");
  if (!partnersOf(existing(job, key), first, options).some(({ id }) => id === second.id))
    throw new Refused("notPaired", { name: nameFor(job, key), item: first.name, second: second.name });
  requireUse(job, key, second, {}, options);
  return second;
}

/** A weapon that its owner can attack with now, in this way. */
export function armedWith(
  job: Sender,
  key: string,
  id: string,
  targets: readonly string[],
  use: WeaponUse = {},
): Armed {
  owned(job, key);
  const { encounter, options } = settingOf(job.draft, [key, ...targets]);
  const weapon = readyWeapon(job, key, id, options);
  requireUse(job, key, weapon, use, options);
  const second = secondWeapon(job, key, weapon, use, options);
  const item = id === UNARMED_ID ? null : stockedItem(job, key, id);
  const area = item?.type === "weapon" && item.system.area && !use.manoeuvre && !second;
  const rate = second ? 2 : area ? 1 : rateOf(use, weapon);
  return { weapon, area, second, rate, actions: actionCost(use, weapon), encounter, options };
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
