import { isDead } from "../conditions.ts";
import { tryEffect } from "../effects.ts";
import type { Fighter } from "../fighter.ts";
import type { AttackHost, Host } from "../host.ts";
import type { Options } from "../options.ts";
import { harm, lifePoolName } from "../pools.ts";
import { rulesetOf } from "../registry.ts";
import { damageArmour } from "../suits.ts";
import { attackRefusal, spendAmmo } from "../weapons.ts";
import type { Blow } from "./blow.ts";
import { rollDamage } from "./damage.ts";
import { pressManoeuvre } from "./manoeuvres.ts";
import { ammoCost } from "./modes.ts";

/** `strike` spends ammunition and `apply` changes the target. The stages between them change only the blow. */
export const STAGES = ["strike", "defence", "armour", "damage", "location", "wound", "shock", "apply"] as const;
const HAZARD_STAGES = ["location", "wound", "shock", "apply"] as const;

export type Stage = (typeof STAGES)[number];

/** The die that an attack on this target rolls: the target's ruleset decides the attack. */
export function strikeDie(target: Pick<Fighter, "type">, options: Options): number {
  return rulesetOf(target).strike.die(options);
}

/** Ends a blow that cannot be struck, and tells whether it has. */
function refuses(blow: Blow, attacker: Fighter, target: Fighter, host: Host): boolean {
  const { weapon } = blow;
  const reason = attackRefusal(attacker, blow.paid ? { ...weapon, ammo: null } : weapon, target, host.options, blow);
  if (!reason) return false;
  blow.outcome = "refused";
  host.log?.({ type: "refused", reason });
  return true;
}

function strike(blow: Blow, attacker: Fighter, target: Fighter, host: AttackHost): void {
  const { weapon } = blow;
  rulesetOf(target).strike.roll(blow, attacker, target, host);
  if (!blow.paid) spendAmmo(weapon, ammoCost(blow, weapon), host);
}

/** What a hit takes off the life pool: all of its damage, unless an outer pool takes the part that does not wound. */
export function lifeDamage(blow: Blow, target: Fighter): number {
  return blow.location && rulesetOf(target).body.outerPool ? blow.hpDamage : blow.damage;
}

/** Takes a hit's damage off the pools, and leaves its wound and pain. */
export function takeHit(blow: Blow, target: Fighter, host: Host): void {
  const { body } = rulesetOf(target);
  const life = lifeDamage(blow, target);
  if (body.outerPool && life < blow.damage) harm(target, body.outerPool, blow.damage - life, "hit", host);
  if (life > 0 || blow.damage === 0) harm(target, lifePoolName(target), life, "hit", host);
  if (blow.location) body.injure(blow, target, host);
}

/** What follows a hit's damage and pain: a manoeuvre's contest, or else the weapon's effects in order. */
function followThrough(blow: Blow, attacker: Fighter, target: Fighter, host: Host): void {
  const { manoeuvre, weapon, damage } = blow;
  if (manoeuvre) blow.won = pressManoeuvre(manoeuvre, attacker, target, host);
  else if (weapon.effects.length > 0) {
    const delivery = { attacker: blow.deepChance === null ? attacker : null, damage };
    blow.effects = weapon.effects.map((effect) => tryEffect(effect, delivery, target, host));
  }
}

function apply(blow: Blow, attacker: Fighter, target: Fighter, host: AttackHost): void {
  if (isDead(target)) {
    blow.outcome = "refused";
    host.log?.({ type: "refused", reason: "targetDead" });
  } else if (blow.outcome === "hit") {
    takeHit(blow, target, host);
    followThrough(blow, attacker, target, host);
  } else damageArmour(target, blow.damage, host);
}

/**
 * Whether a blow that has come this far reaches a stage. Armour that takes it leaves only damage to roll and apply, and
 * a manoeuvre has nothing between the defence and its contest.
 */
export function reachesStage({ outcome, manoeuvre }: Blow, stage: Stage): boolean {
  if (manoeuvre && stage !== "strike" && stage !== "defence" && stage !== "apply") return false;
  return outcome === "hit" || (outcome === "armour" && (stage === "damage" || stage === "apply"));
}

export function runStage(stage: Stage, blow: Blow, attacker: Fighter, target: Fighter, host: AttackHost): void {
  const { defence, armour, body } = rulesetOf(target);
  switch (stage) {
    case "strike":
      return refuses(blow, attacker, target, host) ? undefined : strike(blow, attacker, target, host);
    case "defence":
      return defence.roll(blow, target, host);
    case "armour":
      return armour.meet?.(blow, target, host);
    case "damage":
      return rollDamage(blow, attacker, target, host);
    case "location":
      return body.locate(blow, attacker, target, host);
    case "wound":
      return body.wound(blow, attacker, target, host);
    case "shock":
      return body.saveAgainstPain(blow, target, host);
    case "apply":
      return apply(blow, attacker, target, host);
  }
}

/** A whole attack, for a host that has every answer at once. */
export function attack(blow: Blow, attacker: Fighter, target: Fighter, host: AttackHost): Blow {
  return refuses(blow, attacker, target, host) ? blow : allowedAttack(blow, attacker, target, host);
}

/** The same, for a caller who has made sure that `attackRefusal` has nothing against it. */
export function allowedAttack(blow: Blow, attacker: Fighter, target: Fighter, host: AttackHost): Blow {
  strike(blow, attacker, target, host);
  if (!reachesStage(blow, "defence")) return blow;
  const { defence, armour, body } = rulesetOf(target);
  defence.roll(blow, target, host);
  if (reachesStage(blow, "armour")) armour.meet?.(blow, target, host);
  if (reachesStage(blow, "damage")) rollDamage(blow, attacker, target, host);
  if (reachesStage(blow, "location") && body.has(target, host.options)) {
    body.locate(blow, attacker, target, host);
    body.wound(blow, attacker, target, host);
    body.saveAgainstPain(blow, target, host);
  }
  if (reachesStage(blow, "apply")) apply(blow, attacker, target, host);
  return blow;
}

/** A whole hazard. It ignores defence and armour, and on a fighter with no body it is plain damage. */
export function hazard(blow: Blow, target: Fighter, host: AttackHost): void {
  if (!isDead(target)) for (const stage of HAZARD_STAGES) runStage(stage, blow, target, target, host);
}
