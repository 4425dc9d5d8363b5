import type { Blow } from "../../engine/attack/blow.ts";
import { usualWithoutParry } from "../../engine/attack/habits.ts";
import { attackLines, defenceBonus, sumOfLines } from "../../engine/attack/lines.ts";
import { withModeBonus } from "../../engine/attack/modes.ts";
import { situationBonus } from "../../engine/attack/situation.ts";
import { note, noteChange, type Breakdown } from "../../engine/breakdown.ts";
import type { Fighter } from "../../engine/fighter.ts";
import { canAnswerAttack, cannot } from "../../engine/given.ts";
import { breakdownFor, type AttackHost, type DefenceKind, type DefenceOffer, type Host } from "../../engine/host.ts";
import type { Options } from "../../engine/options.ts";
import type { OpenRoll } from "../../engine/ruleset.ts";
import { soundSuit, suitRating } from "../../engine/suits.ts";
import { conversionFor, edgeOf, PERCENT_A_POINT } from "../conversions.ts";
import { DODGE_OR_TAKE_IT, rollDodge } from "../pulp/attack.ts";
import { isAble } from "./body/body.ts";
import { dodgeBonus, parryBonus, parryHand, rollWithBlowBonus, strikeBonus } from "./bonuses.ts";
import { HIGHEST_MISS, type Character } from "./character.ts";

/** A natural 1, or a total of 4 or less, misses a character. A natural 20 always strikes. */
export function strikeCharacter(blow: Blow, attacker: Fighter, target: Character, host: Host): void {
  const weapon = withModeBonus(blow, blow.weapon);
  // A host written for version 1.0 does not have this option.
  const highestMiss = weapon.kind === "melee" ? HIGHEST_MISS : (host.options.rangedMiss ?? HIGHEST_MISS);
  const breakdown = breakdownFor(host);
  const conversion = attacker.type === "character" ? null : conversionFor(host);
  const own =
    attacker.type === "character"
      ? strikeBonus(attacker, weapon, host.options, breakdown)
      : note(breakdown, "edge", Math.floor(edgeOf(attacker, weapon, host.options, conversion) / PERCENT_A_POINT));
  const face = host.roll("strike", 20, attacker);
  const total =
    face +
    own +
    sumOfLines(attackLines(blow, attacker, weapon, target), 20, breakdown) +
    situationBonus(blow, breakdown);
  const critical = face === 20;
  const success = critical || (face > 1 && total > highestMiss);
  blow.strike = total;
  blow.critical = critical;
  blow.doubles = face >= weapon.critical;
  if (success) blow.margin = Math.max(0, total - highestMiss);
  else blow.outcome = "miss";
  if (!breakdown) return;
  host.log?.({
    type: "strike",
    sides: 20,
    face,
    working: breakdown,
    total,
    needs: highestMiss + 1,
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
  const { autoDodge: freeDodge } = character;
  const dodges = !cannot(character, "dodge") && (freeDodge || attacksLeft > 0);
  if (dodges) choices.push("dodge");
  choices.push("none");
  return {
    sides: 20,
    choices,
    usual: parries ? "parry" : usualWithoutParry(dodges, { freeDodge, attacksLeft }),
    mayRollWithBlow: melee && !blow.manoeuvre && attacksLeft > 0,
    attacksLeft,
    freeDodge,
  };
}

/** A parry that is not allowed becomes a dodge, and a character that cannot dodge parries instead. */
function allowedDefence(wanted: DefenceKind, character: Character, { choices }: DefenceOffer): DefenceKind {
  if (choices.includes(wanted)) return wanted;
  if (wanted === "dodge" && !cannot(character, "dodge")) return "none";
  return choices[0] ?? "none";
}

function defenceTotalBonus(
  kind: "parry" | "dodge",
  blow: Blow,
  character: Character,
  host: Host,
  breakdown?: Breakdown,
): number {
  const own = (kind === "parry" ? parryBonus : dodgeBonus)(character, host.options, breakdown);
  const gun = (kind === "dodge" && blow.weapon.kind === "powered" && host.options.gunDodge) || 0;
  return own + note(breakdown, "gunDodge", 0 - gun) + defenceBonus(blow, character, 20, breakdown);
}

export function openDefences(character: Character, options: Options): OpenRoll[] {
  return (["parry", "dodge"] as const).map((name) => {
    const working: Breakdown = [];
    (name === "parry" ? parryBonus : dodgeBonus)(character, options, working);
    defenceBonus({}, character, 20, working);
    return { name, sides: 20, under: false, working };
  });
}

export function defendCharacter(blow: Blow, character: Character, host: AttackHost): void {
  const offer = canAnswerAttack(character, host) ? offerTo(character, blow, host) : null;
  if (!offer || (offer.choices.length === 1 && !offer.mayRollWithBlow)) return host.log?.({ type: "undefended" });
  const choice = host.chooseDefence(offer, character);
  blow.rollWithBlow = choice.rollWithBlow && offer.mayRollWithBlow;
  const kind = allowedDefence(choice.kind, character, offer);
  if (kind === "none") return host.log?.({ type: "undefended" });

  const breakdown = breakdownFor(host);
  const bonus = defenceTotalBonus(kind, blow, character, host, breakdown);
  const face = host.roll("defence", offer.sides, character);
  if (kind === "dodge" && !offer.freeDodge) host.spendAttack(character);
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
  const ar = suitRating(character, suit);
  const stops = !blow.critical && blow.strike <= ar;
  if (stops) blow.outcome = "armour";
  narrowMargin(blow, ar);
  host.log?.({ type: "armour", ar, total: blow.strike, stops });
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

/** A natural 20 or a weapon's critical doubles the damage of a hit, and rolling with the blow then halves it. */
export function doubleOrHalve(
  damage: number,
  blow: Blow,
  character: Character,
  host: AttackHost,
  breakdown?: Breakdown,
): number {
  const doubled = blow.critical || (blow.doubles && blow.outcome === "hit");
  const total = doubled ? noteChange(breakdown, "doubled", damage, damage * 2) : damage;
  return rollsWithBlow(blow, character, host) ? noteChange(breakdown, "halved", total, Math.floor(total / 2)) : total;
}

/** A character dodges an ability as an ego does, at the cost of one of its attacks. */
export function dodgesAbility(character: Character, face: number, host: AttackHost): boolean {
  const attacksLeft = host.attacksLeft(character);
  const { autoDodge: freeDodge } = character;
  const offer = {
    ...DODGE_OR_TAKE_IT,
    usual: usualWithoutParry(true, { freeDodge, attacksLeft }),
    attacksLeft,
    freeDodge,
  } as const;
  if ((attacksLeft < 1 && !freeDodge) || host.chooseDefence(offer, character).kind === "none") return false;
  const { success } = rollDodge(character, face, host);
  if (!freeDodge) host.spendAttack(character);
  return success;
}
