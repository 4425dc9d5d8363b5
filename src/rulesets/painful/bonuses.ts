import { note, type Breakdown } from "../../engine/breakdown.ts";
import type { Fighter } from "../../engine/fighter.ts";
import type { Hand, Weapon } from "../../engine/items.ts";
import { noteFigure, noteModified } from "../../engine/modifiers.ts";
import type { Options } from "../../engine/options.ts";
import { readyWeapons } from "../../engine/weapons.ts";
import { effectiveStrength, noteAttributeBonus } from "./body/body.ts";
import { blindness, dodgePenalty, strikePenalty } from "./body/penalties.ts";
import { woundPoints } from "./body/wounds.ts";
import type { Character } from "./character.ts";

export function strikeBonus(character: Character, weapon: Weapon, _options: Options, breakdown?: Breakdown): number {
  return (
    note(breakdown, "bonus", character.bonuses.strike) +
    (weapon.kind === "powered" ? 0 : noteAttributeBonus(breakdown, character, "pp")) +
    note(breakdown, "weapon", weapon.toHit) +
    strikePenalty(character, weapon.hand, -1, breakdown)
  );
}

/** The hand of the first melee weapon, or else the right. */
export function parryHand(character: Character, options: Options): Hand {
  return readyWeapons(character, options).find((weapon) => weapon.kind === "melee")?.hand ?? "right";
}

export function parryBonus(character: Character, options: Options, breakdown?: Breakdown): number {
  return (
    note(breakdown, "bonus", character.bonuses.parry) +
    noteAttributeBonus(breakdown, character, "pp") +
    note(breakdown, "wounds", 0 - woundPoints(character.body, "parry", parryHand(character, options))) +
    blindness(character, -1, breakdown)
  );
}

export function dodgeBonus(character: Character, _options: Options, breakdown?: Breakdown): number {
  return (
    note(breakdown, "bonus", character.bonuses.dodge) +
    noteAttributeBonus(breakdown, character, "pp") +
    dodgePenalty(character, -1, breakdown)
  );
}

export function rollWithBlowBonus(character: Character, breakdown?: Breakdown): number {
  return (
    note(breakdown, "bonus", character.bonuses.roll) +
    note(breakdown, "wounds", 0 - woundPoints(character.body, "roll"))
  );
}

/** The typed bonus, and effective PS above 15, for melee only. */
export function damageBonus(character: Character, weapon: Weapon, breakdown?: Breakdown): number {
  if (weapon.kind !== "melee") return 0;
  return (
    noteModified(breakdown, "ps", character, (each) => Math.max(0, effectiveStrength(each, weapon.hand) - 15)) +
    note(breakdown, "bonus", character.bonuses.damage)
  );
}

/** Only characters have one of their own. */
export function initiativeBonus(fighter: Fighter, breakdown?: Breakdown): number {
  const own = note(breakdown, "bonus", fighter.type === "character" ? fighter.bonuses.initiative : 0);
  return own + noteFigure(breakdown, fighter, "combat.initiative");
}
