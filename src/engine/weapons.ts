import { hexesPastRange, isIgnored } from "./attack/lines.ts";
import { ammoCost } from "./attack/modes.ts";
import type { Situation } from "./attack/situation.ts";
import { isDead, isDown } from "./conditions.ts";
import type { Refusal } from "./events.ts";
import type { Fighter } from "./fighter.ts";
import { cannot } from "./given.ts";
import type { Host } from "./host.ts";
import { newWeapon, type Weapon } from "./items.ts";
import type { Options } from "./options.ts";
import { rulesetOf } from "./registry.ts";

export const UNARMED_ID = "unarmed";

const BARE_HANDS = newWeapon("Unarmed", { id: UNARMED_ID });

/** With the right hand, or the left once the right is not able. */
export function unarmed(fighter: Fighter, options: Options): Weapon {
  const { body, damage } = rulesetOf(fighter);
  return { ...BARE_HANDS, damage: damage.bareHands, hand: body.isAble(fighter, "right", options) ? "right" : "left" };
}

export function weaponById(fighter: Fighter, id: string, options: Options): Weapon | undefined {
  return id === UNARMED_ID ? unarmed(fighter, options) : fighter.weapons.find((weapon) => weapon.id === id);
}

/** The weapons to hand, or else bare hands. */
export function readyWeapons(fighter: Fighter, options: Options): readonly Weapon[] {
  const { weapons } = fighter;
  const ready = weapons.some(({ stowed }) => stowed) ? weapons.filter(({ stowed }) => !stowed) : weapons;
  return ready.length > 0 ? ready : [unarmed(fighter, options)];
}

/** Why this weapon cannot be used now, for an attack that takes `cost` of its ammunition, or null. */
export function weaponRefusal(fighter: Fighter, weapon: Weapon, options: Options, cost = 1): Refusal | null {
  if (cannot(fighter, "act")) return "cannotAct";
  if (cannot(fighter, weapon.kind)) return "cannotUse";
  if (weapon.ammo !== null && weapon.ammo < cost) return "empty";
  return rulesetOf(fighter).body.isAble(fighter, weapon.hand, options) ? null : "handNotAble";
}

/** Why this attack cannot be made, or null. A throw at a spot has no target. */
export function attackRefusal(
  attacker: Fighter,
  weapon: Weapon,
  target: Fighter | null,
  options: Options,
  situation: Partial<Situation>,
): Refusal | null {
  if (isDown(attacker, options)) return "attackerDown";
  if (target && isDead(target)) return "targetDead";
  if (situation.manoeuvre && weapon.kind !== "melee") return "notMelee";
  const reason = weaponRefusal(attacker, weapon, options, ammoCost(situation, weapon));
  if (reason) return reason;
  if (situation.cover === 100 && !isIgnored(situation, "cover")) return "fullCover";
  const tooFar = weapon.decay === null && hexesPastRange(situation, attacker, weapon) > 0;
  return tooFar && !isIgnored(situation, "distance") ? "outOfRange" : null;
}

export function spendAmmo(weapon: Weapon, cost: number, host: Host): void {
  if (weapon.ammo === null || cost === 0) return;
  weapon.ammo -= cost;
  host.log?.({ type: "ammo", left: weapon.ammo });
}
