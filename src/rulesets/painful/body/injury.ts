import type { Blow } from "../../../engine/attack/blow.ts";
import { isDead } from "../../../engine/conditions.ts";
import { lifePool, lifePoolName, type Fighter } from "../../../engine/fighter.ts";
import { breakdownFor, type AttackHost, type Host } from "../../../engine/host.ts";
import type { Options } from "../../../engine/options.ts";
import { harm } from "../../../engine/pools.ts";
import { effectiveStrength, hasBody, isDisabled } from "./body.ts";
import { painBonus } from "../bonuses.ts";
import { LOCATION_CUTS, LOCATION_TABLE, locationAt, reaches, shareOf, type Location } from "./locations.ts";
import { newWound, woundBands, woundsAt, type Wound } from "./wounds.ts";

/** A weapon's hit on a character always has a location; anything else needs a body and some damage. */
function hasLocation(blow: Blow, target: Fighter, options: Options): boolean {
  if (!hasBody(target, options)) return false;
  return blow.damage > 0 || (target.type === "character" && blow.deepChance === null);
}

export function locate(blow: Blow, attacker: Fighter, target: Fighter, host: AttackHost): void {
  if (!hasLocation(blow, target, host.options)) return;
  const { margin } = blow;
  const band = blow.aim && LOCATION_TABLE[blow.aim];
  const cuts = band ? [...LOCATION_CUTS, band.from - margin - 1, band.to + margin] : LOCATION_CUTS;
  const face = host.roll("location", 100, attacker, cuts);
  const rolled = locationAt(face);
  const { from, to } = LOCATION_TABLE[rolled];
  const hasChoice = Math.max(1, face - margin) < from || Math.min(100, face + margin) > to;
  const aim = blow.aim ?? (hasChoice ? host.chooseAim({ face, margin }, attacker) : null);
  blow.location = aim && reaches(face, margin, aim) ? aim : rolled;
  host.log?.({ type: "location", face, margin, rolled, location: blow.location });
}

function deepChance({ deepChance: chance, weapon }: Blow, attacker: Fighter): number {
  return chance ?? (weapon.kind === "powered" ? weapon.pv * 5 : effectiveStrength(attacker, weapon.hand));
}

/** How much of a shallow hit here a character's SDC can still take. */
export function sdcLeftAt(fighter: Fighter, location: Location, options: Options): number {
  if (fighter.type !== "character") return 0;
  const share = shareOf(location, fighter.sdc.max) - fighter.body.sdcTaken[location];
  return Math.max(0, options.locationSdc ? Math.min(fighter.sdc.value, share) : fighter.sdc.value);
}

/** What the life pool loses. Guts and HPS take all the damage, deep or not. */
function lifeDamage(blow: Blow, target: Fighter): number {
  return target.type === "character" && blow.location ? blow.hpDamage : blow.damage;
}

function survives(blow: Blow, target: Fighter): boolean {
  const pool = lifePool(target);
  const damage = lifeDamage(blow, target);
  const { lifted } = target;
  pool.value -= damage;
  if (blow.damage > 0 && lifted.length > 0) target.lifted = [];
  const dead = isDead(target);
  pool.value += damage;
  target.lifted = lifted;
  return !dead;
}

/** Deep or shallow, what that leaves for HP, and the wound that it makes. */
export function wound(blow: Blow, attacker: Fighter, target: Fighter, host: Host): void {
  const { location, damage } = blow;
  if (!location || damage === 0) return;
  const chance = deepChance(blow, attacker);
  const face = chance > 0 ? host.roll("deep", 100, attacker, chance) : null;
  blow.deep = face !== null && face <= chance;
  host.log?.({ type: "depth", face, chance, deep: blow.deep });

  if (blow.deep) blow.hpDamage = damage;
  else if (target.type === "character") blow.hpDamage = Math.max(0, damage - sdcLeftAt(target, location, host.options));
  else blow.hpDamage = 0;
  blow.wound = null;
  if (blow.hpDamage === 0 || !survives(blow, target)) return;

  const bands = woundBands(location, host.options);
  const woundFace = bands && host.roll("wound", 100, attacker, bands);
  const index = bands && woundFace !== null ? bands.findIndex((top) => woundFace <= top) : 0;
  blow.wound = index < 0 ? null : (woundsAt(location)[index] ?? null);
  host.log?.({ type: "wound", face: woundFace, wound: blow.wound, damage: blow.hpDamage });
}

/** The pain save: against the HP damage plus half the rest, with the bonuses from before this hit. */
export function saveAgainstPain(blow: Blow, target: Fighter, host: Host): void {
  blow.painLoss = 0;
  const needs = blow.hpDamage + Math.floor((blow.damage - blow.hpDamage) / 2);
  if (!blow.location || needs === 0 || !survives(blow, target)) return;
  const working = breakdownFor(host);
  const bonus = painBonus(target, working);
  const face = host.roll("pain", 20, target);
  const total = face + bonus;
  blow.painLoss = Math.max(0, needs - total);
  if (working) host.log?.({ type: "pain", face, working, total, needs, success: total >= needs, loss: blow.painLoss });
}

/** Takes a hit's damage off the pools, and leaves its wound and pain. */
export function injure(blow: Blow, target: Fighter, host: Host): void {
  const { location, hpDamage } = blow;
  const life = lifeDamage(blow, target);
  if (location && life < blow.damage) {
    target.body.sdcTaken[location] += blow.damage - life;
    harm(target, "sdc", blow.damage - life, "hit", host);
  }
  if (life > 0 || blow.damage === 0) harm(target, lifePoolName(target), life, "hit", host);
  if (!location) return;

  const wasDisabled = host.log && isDisabled(target, location);
  target.body.hpTaken[location] += hpDamage;
  if (host.log && !wasDisabled && isDisabled(target, location)) host.log({ type: "disabled", location });
  if (blow.wound) addWound(target, newWound(blow.id, blow.wound, location, hpDamage), host);
  addPain(target, blow.painLoss);
}

/** Each point comes off all eight attributes, which are named for speed, as in `entryFor`. */
export function addPain({ body: { pain } }: Fighter, points: number): void {
  pain.iq += points;
  pain.me += points;
  pain.ma += points;
  pain.ps += points;
  pain.pp += points;
  pain.pe += points;
  pain.pb += points;
  pain.spd += points;
}

/** A brain wound also costs IQ, and an eye wound the eye, for good. A maximum of 0 counts as 1. */
export function addWound(fighter: Fighter, added: Wound, host: Host): void {
  const { body } = fighter;
  body.wounds.push(added);
  const points = added.kind === "brain" ? Math.floor((20 * added.damage) / Math.max(1, lifePool(fighter).max)) : 0;
  if (points > 0) {
    body.iqLost += points;
    host.log?.({ type: "iqLost", points });
  }
  if (added.kind === "eye" && body.eyesLost < 2) {
    body.eyesLost += 1;
    host.log?.({ type: "eyeLost", eyesLost: body.eyesLost });
  }
}
