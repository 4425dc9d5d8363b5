import type { Character, Fighter, Hand, Suit, Weapon } from "../../engine/fighter.ts";
import type { Options } from "../../engine/options.ts";
import { readyWeapons } from "../../engine/weapons.ts";
import { term, type Breakdown } from "../../engine/breakdown.ts";
import { attributeBonus, effectiveStrength, legPoints } from "./body/body.ts";
import { blindness, dodgePenalty, strikePenalty } from "./body/penalties.ts";
import { woundPoints } from "./body/wounds.ts";

export function strikeBonus(character: Character, weapon: Weapon, options: Options, working?: Breakdown): number {
  return (
    term(working, "bonus", character.bonuses.strike) +
    term(working, "pp", weapon.kind === "powered" ? 0 : attributeBonus(character, "pp")) +
    term(working, "weapon", weapon.toHit) +
    strikePenalty(character, weapon.hand, -1, options, working)
  );
}

/** The hand of the first melee weapon, or else the right. */
export function parryHand(character: Character, options: Options): Hand {
  return readyWeapons(character, options).find((weapon) => weapon.kind === "melee")?.hand ?? "right";
}

export function parryBonus(character: Character, options: Options, working?: Breakdown): number {
  return (
    term(working, "bonus", character.bonuses.parry) +
    term(working, "pp", attributeBonus(character, "pp")) +
    term(working, "wounds", 0 - woundPoints(character.body, "arm", parryHand(character, options))) +
    blindness(character, -1, options, working)
  );
}

export function dodgeBonus(character: Character, options: Options, working?: Breakdown): number {
  return (
    term(working, "bonus", character.bonuses.dodge) +
    term(working, "pp", attributeBonus(character, "pp")) +
    dodgePenalty(character, -1, options, working)
  );
}

export function rollWithBlowBonus(character: Character, working?: Breakdown): number {
  return term(working, "bonus", character.bonuses.roll) + term(working, "wounds", 0 - legPoints(character));
}

/** The typed bonus, and effective PS above 15, for melee only. */
export function damageBonus(character: Character, weapon: Weapon, working?: Breakdown): number {
  if (weapon.kind !== "melee") return 0;
  return (
    term(working, "ps", Math.max(0, effectiveStrength(character, weapon.hand) - 15)) +
    term(working, "bonus", character.bonuses.damage)
  );
}

export function painBonus(fighter: Fighter, working?: Breakdown): number {
  return (
    term(working, "pe", attributeBonus(fighter, "pe")) +
    term(working, "me", attributeBonus(fighter, "me")) +
    term(working, "bonus", fighter.type === "character" ? fighter.bonuses.pain : 0)
  );
}

/** The first suit that is worn and has SDC left. */
export function soundSuit(character: Character): Suit | null {
  for (const suit of character.suits) if (!suit.stowed && suit.sdc.value > 0) return suit;
  return null;
}
