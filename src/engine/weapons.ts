import { isDead, isDown } from "./conditions.ts";
import type { Refusal } from "./events.ts";
import type { Fighter } from "./fighter.ts";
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

/** Why this weapon cannot be used now, or null. */
export function weaponRefusal(fighter: Fighter, weapon: Weapon, options: Options): Refusal | null {
  if (weapon.ammo !== null && weapon.ammo < 1) return "empty";
  return rulesetOf(fighter).body.isAble(fighter, weapon.hand, options) ? null : "handNotAble";
}

/** Why this attack cannot be made, or null. */
export function attackRefusal(attacker: Fighter, weapon: Weapon, target: Fighter, options: Options): Refusal | null {
  if (isDown(attacker, options)) return "attackerDown";
  return isDead(target) ? "targetDead" : weaponRefusal(attacker, weapon, options);
}
