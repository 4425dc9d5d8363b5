import type { Blow } from "../../../engine/attack/blow.ts";
import { lifeDamage } from "../../../engine/attack/stages.ts";
import { note, type Breakdown } from "../../../engine/breakdown.ts";
import { isDead } from "../../../engine/conditions.ts";
import type { Fighter } from "../../../engine/fighter.ts";
import { breakdownFor, type AttackHost, type Host } from "../../../engine/host.ts";
import type { Options } from "../../../engine/options.ts";
import { lifePool, poolOf } from "../../../engine/pools.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import type { OpenRoll } from "../../../engine/ruleset.ts";
import { effectiveStrength, hasBody, isDisabled, noteAttributeBonus, saveBonus } from "./body.ts";
import { LOCATION_CUTS, LOCATION_TABLE, locationAt, reaches, shareOf, type Location } from "./locations.ts";
import { newWound, woundBands, woundRow, type Wound, type WoundKind } from "./wounds.ts";

/** A hit needs a body and some damage to have a location, though a weapon's hit on a fighter with SDC needs no damage. */
function hasLocation(blow: Blow, target: Fighter, options: Options): boolean {
  if (!hasBody(target, options)) return false;
  return blow.damage > 0 || (rulesetOf(target).body.outerPool !== undefined && blow.deepChance === null);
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

/** How much of a shallow hit here a fighter's SDC can still take. */
export function sdcLeftAt(fighter: Fighter, location: Location, options: Options): number {
  const { outerPool } = rulesetOf(fighter).body;
  const sdc = outerPool && poolOf(fighter, outerPool);
  if (!sdc) return 0;
  const share = shareOf(location, sdc.max) - fighter.body.sdcTaken[location];
  return Math.max(0, options.locationSdc ? Math.min(sdc.value, share) : sdc.value);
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
  else if (rulesetOf(target).body.outerPool)
    blow.hpDamage = Math.max(0, damage - sdcLeftAt(target, location, host.options));
  else blow.hpDamage = 0;
  blow.wound = null;
  if (blow.hpDamage === 0 || !survives(blow, target)) return;

  const rolled = rollWound(location, attacker, host);
  blow.wound = rolled.kind;
  host.log?.({ type: "wound", face: rolled.face, wound: blow.wound, damage: blow.hpDamage });
}

/** A d100 picks among a location's wounds, or finds none. It is not rolled if every face would give the same. */
function rollWound(location: Location, roller: Fighter, host: Host): { face: number | null; kind: WoundKind | null } {
  const bands = host.woundBands?.(location) ?? woundBands(location, host.options);
  const last = bands.at(-1);
  if (!last || (last.band[0] <= 1 && last.band[1] >= 100)) return { face: null, kind: last?.kind ?? null };
  const cuts: number[] = [];
  for (const { band } of bands) cuts.push(band[0] - 1, band[1]);
  const face = host.roll("wound", 100, roller, cuts);
  return { face, kind: bands.findLast(({ band }) => face >= band[0] && face <= band[1])?.kind ?? null };
}

export function painBonus(fighter: Fighter, breakdown?: Breakdown): number {
  return (
    noteAttributeBonus(breakdown, fighter, "pe") +
    noteAttributeBonus(breakdown, fighter, "me") +
    note(breakdown, "bonus", saveBonus(fighter, "pain"))
  );
}

export function openPainSave(fighter: Fighter): OpenRoll {
  const working: Breakdown = [];
  painBonus(fighter, working);
  return { name: "pain", sides: 20, under: false, working };
}

/** The pain save: against the HP damage plus half the rest, with the bonuses from before this hit. */
export function saveAgainstPain(blow: Blow, target: Fighter, host: Host): void {
  blow.painLoss = 0;
  const needs = blow.hpDamage + Math.floor((blow.damage - blow.hpDamage) / 2);
  if (!blow.location || needs === 0 || !survives(blow, target)) return;
  const breakdown = breakdownFor(host);
  const bonus = painBonus(target, breakdown);
  const face = host.roll("pain", 20, target);
  const total = face + bonus;
  blow.painLoss = Math.max(0, needs - total);
  if (breakdown)
    host.log?.({ type: "pain", face, working: breakdown, total, needs, success: total >= needs, loss: blow.painLoss });
}

/** Marks a hit's location with its damage, and leaves its wound and pain. */
export function injure(blow: Blow, target: Fighter, host: Host): void {
  const { location, hpDamage } = blow;
  if (!location) return;
  target.body.sdcTaken[location] += blow.damage - lifeDamage(blow, target);
  const wasDisabled = host.log && isDisabled(target, location);
  target.body.hpTaken[location] += hpDamage;
  if (host.log && !wasDisabled && isDisabled(target, location)) host.log({ type: "disabled", location });
  if (blow.wound) addWound(target, newWound(blow.id, blow.wound, location, hpDamage), host);
  addPain(target, blow.painLoss);
}

/** Each point comes off all eight attributes. */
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

/** Some wounds also cost IQ or an eye, for good. A maximum of 0 counts as 1. */
export function addWound(fighter: Fighter, added: Wound, host: Host): void {
  const { body } = fighter;
  body.wounds.push(added);
  const { iqLoss = 0, takesEye } = woundRow(added.kind) ?? {};
  const points = Math.floor((iqLoss * added.damage) / Math.max(1, lifePool(fighter).max));
  if (points > 0) {
    body.iqLost += points;
    host.log?.({ type: "iqLost", points });
  }
  if (takesEye && body.eyesLost < 2) {
    body.eyesLost += 1;
    host.log?.({ type: "eyeLost", eyesLost: body.eyesLost });
  }
}
