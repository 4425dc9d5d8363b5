import type { Blow } from "../../engine/attack/blow.ts";
import { situationBonus } from "../../engine/attack/situation.ts";
import { note, noteChange, type Breakdown } from "../../engine/breakdown.ts";
import { isDown } from "../../engine/conditions.ts";
import type { Fighter } from "../../engine/fighter.ts";
import { breakdownFor, type AttackHost, type DefenceKind, type DefenceOffer, type Host } from "../../engine/host.ts";
import { soundSuit } from "../../engine/suits.ts";
import { conversionFor, edgeOf, PERCENT_A_POINT } from "../conversions.ts";
import { DODGE_OR_TAKE_IT, rollDodge } from "../pulp/attack.ts";
import { isAble } from "./body/body.ts";
import { dodgeBonus, parryBonus, parryHand, rollWithBlowBonus, strikeBonus } from "./bonuses.ts";
import type { Character } from "./character.ts";

const HIGHEST_MISS = 4;

/** A natural 1, or a total of 4 or less, misses a character. A natural 20 always strikes. */
export function strikeCharacter(blow: Blow, attacker: Fighter, _target: Character, host: Host): void {
  const breakdown = breakdownFor(host);
  const conversion = attacker.type === "character" ? null : conversionFor(host);
  const own =
    attacker.type === "character"
      ? strikeBonus(attacker, blow.weapon, host.options, breakdown)
      : note(breakdown, "edge", Math.floor(edgeOf(attacker, blow.weapon, host.options, conversion) / PERCENT_A_POINT));
  const face = host.roll("strike", 20, attacker);
  const total = face + own + situationBonus(blow, breakdown);
  const critical = face === 20;
  const success = critical || (face > 1 && total > HIGHEST_MISS);
  blow.strike = total;
  blow.critical = critical;
  if (success) blow.margin = Math.max(0, total - HIGHEST_MISS);
  else blow.outcome = "miss";
  if (!breakdown) return;
  host.log?.({
    type: "strike",
    sides: 20,
    face,
    working: breakdown,
    total,
    needs: HIGHEST_MISS + 1,
    success,
    conversion,
    cap: null,
    critical,
  });
}

/** Only a natural 20 answers a natural 20. */
function answers(blow: Blow, face: number, total: number): boolean {
  return blow.critical ? face === 20 : total >= blow.strike;
}

/** A parry is free, against melee, with an able hand. A dodge or a roll with the blow needs an attack left. */
function offerTo(character: Character, blow: Blow, host: AttackHost): DefenceOffer {
  const attacksLeft = host.attacksLeft(character);
  const melee = blow.weapon.kind === "melee";
  const parries = melee && isAble(character, parryHand(character, host.options), host.options);
  const choices: DefenceKind[] = parries ? ["parry"] : [];
  if (attacksLeft > 0) choices.push("dodge");
  choices.push("none");
  const otherwise = attacksLeft > 1 ? "dodge" : "none";
  return {
    sides: 20,
    choices,
    usual: parries ? "parry" : otherwise,
    mayRollWithBlow: melee && attacksLeft > 0,
    attacksLeft,
  };
}

export function defendCharacter(blow: Blow, character: Character, host: AttackHost): void {
  const offer = isDown(character, host.options) ? null : offerTo(character, blow, host);
  if (!offer || offer.choices.length === 1) return host.log?.({ type: "undefended" });
  const choice = host.chooseDefence(offer, character);
  blow.rollWithBlow = choice.rollWithBlow && offer.mayRollWithBlow;
  const kind = choice.kind === "parry" && !offer.choices.includes("parry") ? "dodge" : choice.kind;
  if (kind === "none" || !offer.choices.includes(kind)) return host.log?.({ type: "undefended" });

  const breakdown = breakdownFor(host);
  const bonus = (kind === "parry" ? parryBonus : dodgeBonus)(character, host.options, breakdown);
  const face = host.roll("defence", offer.sides, character);
  if (kind === "dodge") host.spendAttack(character);
  const total = face + bonus;
  const success = answers(blow, face, total);
  if (success) blow.outcome = "defended";
  else narrowMargin(blow, total);
  if (breakdown)
    host.log?.({ type: "defence", kind, sides: 20, face, working: breakdown, total, needs: blow.strike, success });
}

function narrowMargin(blow: Blow, obstacle: number): void {
  blow.margin = Math.max(0, Math.min(blow.margin, blow.strike - obstacle));
}

/** A total at or under the AR of armour with SDC left damages the armour alone, unless it is a natural 20. */
export function meetArmour(blow: Blow, character: Character, host: Host): void {
  const suit = soundSuit(character);
  if (!suit) return;
  const stops = !blow.critical && blow.strike <= suit.ar;
  if (stops) blow.outcome = "armour";
  narrowMargin(blow, suit.ar);
  host.log?.({ type: "armour", ar: suit.ar, total: blow.strike, stops });
}

/** Whether the character, having declared it, rolls with the blow and so halves it. */
function rollsWithBlow(blow: Blow, character: Character, host: AttackHost): boolean {
  if (!blow.rollWithBlow || blow.outcome !== "hit" || host.attacksLeft(character) < 1) return false;
  const breakdown = breakdownFor(host);
  const bonus = rollWithBlowBonus(character, breakdown);
  const face = host.roll("rollWithBlow", 20, character, blow.critical ? 19 : blow.strike - bonus - 1);
  host.spendAttack(character);
  const success = answers(blow, face, face + bonus);
  if (breakdown)
    host.log?.({ type: "rollWithBlow", face, working: breakdown, total: face + bonus, needs: blow.strike, success });
  return success;
}

/** A natural 20 doubles the damage, and rolling with the blow then halves it. */
export function doubleOrHalve(
  damage: number,
  blow: Blow,
  character: Character,
  host: AttackHost,
  breakdown?: Breakdown,
): number {
  const total = blow.critical ? noteChange(breakdown, "doubled", damage, damage * 2) : damage;
  return rollsWithBlow(blow, character, host) ? noteChange(breakdown, "halved", total, Math.floor(total / 2)) : total;
}

/** A character dodges an ability as an ego does, at the cost of one of its attacks. */
export function dodgesAbility(character: Character, face: number, host: AttackHost): boolean {
  const attacksLeft = host.attacksLeft(character);
  const offer = { ...DODGE_OR_TAKE_IT, usual: attacksLeft > 1 ? "dodge" : "none", attacksLeft } as const;
  if (attacksLeft < 1 || host.chooseDefence(offer, character).kind === "none") return false;
  const { success } = rollDodge(character, face, host);
  host.spendAttack(character);
  return success;
}
