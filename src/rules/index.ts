// The package's `fracas/rules`. What is named here is promised to others, so it is only enough to run a fight.
export { newBlow, type Blow, type Outcome } from "./attack/blow.ts";
export { attack } from "./attack/stages.ts";
export { passTime, type Pace } from "./clock.ts";
export { conditionsOf, isDown } from "./conditions.ts";
export { newCharacter, newEgo, newPersona, newWeapon } from "./create.ts";
export { DamageError, parseDamage, type Damage } from "./dice/notation.ts";
export { seededRoller, type Roller } from "./dice/seeded.ts";
export type { RuleEvent } from "./events.ts";
export type { Character, Condition, Ego, Fighter, Persona, Weapon } from "./fighter.ts";
export type { AttackHost, Host } from "./host.ts";
export { DEFAULT_OPTIONS, type Options } from "./options.ts";
export { plainHost } from "./plain-host.ts";
