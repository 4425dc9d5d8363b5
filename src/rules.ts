// The package's `fracas/rules`. What is named here is promised to others, so it is only enough to run a fight.
export { newBlow, type Blow, type Outcome } from "./engine/attack/blow.ts";
export { attack } from "./engine/attack/stages.ts";
export { passTime, type Pace } from "./engine/clock.ts";
export { conditionsOf, isDown } from "./engine/conditions.ts";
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
