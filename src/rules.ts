// The package's `fracas/rules`. What is named here is promised to others, so it is only enough to run a fight.
import * as stages from "./engine/attack/stages.ts";
import * as clock from "./engine/clock.ts";
import * as conditions from "./engine/conditions.ts";
import { upToDate, upToDateWeapon } from "./engine/fighter-fields.ts";

export { newBlow, type Blow, type Outcome } from "./engine/attack/blow.ts";
export type { Pace } from "./engine/clock.ts";
export { newCharacter, newEgo, newPersona, DEFAULT_OPTIONS } from "./rulesets/index.ts";
export { newWeapon, type Weapon } from "./engine/items.ts";
export { DamageError, parseDamage, type Damage } from "./engine/dice/notation.ts";
export { seededRoller, type Roller } from "./engine/dice/seeded.ts";
export type { RuleEvent } from "./engine/events.ts";
export type { Character } from "./rulesets/painful/character.ts";
export type { Condition, Fighter } from "./engine/fighter.ts";
export type { Ego } from "./rulesets/pulp/ego.ts";
export type { Persona } from "./rulesets/exp/persona.ts";
export type { AttackHost, Host } from "./engine/host.ts";
export type { Options } from "./engine/options.ts";
export { plainHost } from "./engine/plain-host.ts";

/* A caller may have kept its fighters since version 1.0, so each is first given the fields that it lacks. */

export const attack: typeof stages.attack = (blow, attacker, target, host) => {
  upToDateWeapon(blow.weapon);
  return stages.attack(blow, upToDate(attacker), upToDate(target), host);
};
export const passTime: typeof clock.passTime = (fighter, ...rest) => clock.passTime(upToDate(fighter), ...rest);
export const conditionsOf: typeof conditions.conditionsOf = (fighter, options) =>
  conditions.conditionsOf(upToDate(fighter), options);
export const isDown: typeof conditions.isDown = (fighter, options) => conditions.isDown(upToDate(fighter), options);
