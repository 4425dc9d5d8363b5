import { isDead } from "../conditions.ts";
import { defendPersona, strikePersona } from "../../rulesets/exp/contact.ts";
import { DIE_SIDES } from "../../rulesets/exp/tables.ts";
import type { Fighter } from "../fighter.ts";
import type { AttackHost } from "../host.ts";
import type { Options } from "../options.ts";
import { damageArmour, defendCharacter, meetArmour, strikeCharacter } from "../../rulesets/painful/contact.ts";
import { injure, locate, saveAgainstPain, wound } from "../../rulesets/painful/body/injury.ts";
import { defendEgo, strikeEgo } from "../../rulesets/pulp/contact.ts";
import { attackRefusal } from "../weapons.ts";
import type { Blow } from "./blow.ts";
import { rollDamage } from "./damage.ts";

/** `strike` spends ammunition and `apply` changes the target. The stages between them change only the blow. */
export const STAGES = ["strike", "defence", "armour", "damage", "location", "wound", "shock", "apply"] as const;
export const HAZARD_STAGES = ["location", "wound", "shock", "apply"] as const;

export type Stage = (typeof STAGES)[number];

/** The die that an attack on this target rolls: the target's ruleset decides the attack. */
export function strikeDie(target: Pick<Fighter, "type">, options: Options): number {
  if (target.type === "persona") return DIE_SIDES[options.expDie];
  return target.type === "ego" ? 100 : 20;
}

function strike(blow: Blow, attacker: Fighter, target: Fighter, host: AttackHost): void {
  const { weapon } = blow;
  const reason = attackRefusal(attacker, blow.paid ? { ...weapon, ammo: null } : weapon, target, host.options);
  if (reason) {
    blow.outcome = "refused";
    return host.log?.({ type: "refused", reason });
  }
  if (target.type === "ego") strikeEgo(blow, attacker, host);
  else if (target.type === "persona") strikePersona(blow, attacker, target, host);
  else strikeCharacter(blow, attacker, host);
  if (weapon.ammo === null || blow.paid) return;
  weapon.ammo -= 1;
  host.log?.({ type: "ammo", left: weapon.ammo });
}

function defend(blow: Blow, target: Fighter, host: AttackHost): void {
  if (target.type === "ego") defendEgo(blow, target, host);
  else if (target.type === "persona") defendPersona(blow, target, host);
  else defendCharacter(blow, target, host);
}

function armour(blow: Blow, target: Fighter, host: AttackHost): void {
  if (target.type === "character") meetArmour(blow, target, host);
}

function apply(blow: Blow, target: Fighter, host: AttackHost): void {
  if (isDead(target)) {
    blow.outcome = "refused";
    host.log?.({ type: "refused", reason: "targetDead" });
  } else if (blow.outcome === "hit") injure(blow, target, host);
  else if (target.type === "character") damageArmour(target, blow.damage, host);
}

/** Whether a blow that has come this far reaches a stage. Armour that takes it leaves only damage to roll and apply. */
export function reachesStage({ outcome }: Blow, stage: Stage): boolean {
  return outcome === "hit" || (outcome === "armour" && (stage === "damage" || stage === "apply"));
}

export function runStage(stage: Stage, blow: Blow, attacker: Fighter, target: Fighter, host: AttackHost): void {
  switch (stage) {
    case "strike":
      return strike(blow, attacker, target, host);
    case "defence":
      return defend(blow, target, host);
    case "armour":
      return armour(blow, target, host);
    case "damage":
      return rollDamage(blow, attacker, target, host);
    case "location":
      return locate(blow, attacker, target, host);
    case "wound":
      return wound(blow, attacker, target, host);
    case "shock":
      return saveAgainstPain(blow, target, host);
    case "apply":
      return apply(blow, target, host);
  }
}

/** A whole attack, for a host that has every answer at once. */
export function attack(blow: Blow, attacker: Fighter, target: Fighter, host: AttackHost): Blow {
  strike(blow, attacker, target, host);
  if (reachesStage(blow, "defence")) defend(blow, target, host);
  if (reachesStage(blow, "armour")) armour(blow, target, host);
  if (reachesStage(blow, "damage")) rollDamage(blow, attacker, target, host);
  if (reachesStage(blow, "location")) locate(blow, attacker, target, host);
  if (reachesStage(blow, "wound")) wound(blow, attacker, target, host);
  if (reachesStage(blow, "shock")) saveAgainstPain(blow, target, host);
  if (reachesStage(blow, "apply")) apply(blow, target, host);
  return blow;
}

/** A whole hazard. It ignores defence and armour, and on a fighter with no body it is plain damage. */
export function hazard(blow: Blow, target: Fighter, host: AttackHost): void {
  if (!isDead(target)) for (const stage of HAZARD_STAGES) runStage(stage, blow, target, target, host);
}
