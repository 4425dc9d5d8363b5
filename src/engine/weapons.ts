import { isDead, isDown } from "./conditions.ts";
import { newWeapon } from "./create.ts";
import type { Refusal } from "./events.ts";
import type { Fighter, Weapon } from "./fighter.ts";
import type { Options } from "./options.ts";
import { isAble } from "../rulesets/painful/body/body.ts";

export const UNARMED_ID = "unarmed";

function bareHands(damage: string): Record<"right" | "left", Weapon> {
  const withHand = (hand: "right" | "left"): Weapon => newWeapon("Unarmed", { id: UNARMED_ID, damage, hand });
  return { right: withHand("right"), left: withHand("left") };
}

const UNARMED = { ego: bareHands("0"), persona: bareHands("1d4-3"), character: bareHands("1d4") };

/** With the right hand, or the left once the right is not able. */
export function unarmed(fighter: Fighter, options: Options): Weapon {
  return UNARMED[fighter.type][isAble(fighter, "right", options) ? "right" : "left"];
}

function isStowed(weapon: Weapon): boolean {
  return weapon.stowed;
}

export function weaponById(fighter: Fighter, id: string, options: Options): Weapon | undefined {
  return id === UNARMED_ID ? unarmed(fighter, options) : fighter.weapons.find((weapon) => weapon.id === id);
}

/** The weapons to hand, or else bare hands. */
export function readyWeapons(fighter: Fighter, options: Options): readonly Weapon[] {
  const { weapons } = fighter;
  const ready = weapons.some(isStowed) ? weapons.filter((weapon) => !isStowed(weapon)) : weapons;
  return ready.length > 0 ? ready : [unarmed(fighter, options)];
}

/** Why this weapon cannot be used now, or null. */
export function weaponRefusal(fighter: Fighter, weapon: Weapon, options: Options): Refusal | null {
  if (weapon.ammo !== null && weapon.ammo < 1) return "empty";
  return isAble(fighter, weapon.hand, options) ? null : "handNotAble";
}

/** Why this attack cannot be made, or null. */
export function attackRefusal(attacker: Fighter, weapon: Weapon, target: Fighter, options: Options): Refusal | null {
  if (isDown(attacker, options)) return "attackerDown";
  return isDead(target) ? "targetDead" : weaponRefusal(attacker, weapon, options);
}
