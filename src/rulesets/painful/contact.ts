import type { Blow } from "../../engine/attack/blow.ts";
import { conversionFor, edgeOf } from "../../engine/attack/edge.ts";
import { isDown } from "../../engine/conditions.ts";
import type { Character, Fighter } from "../../engine/fighter.ts";
import { breakdownFor, type AttackHost, type DefenceKind, type DefenceOffer, type Host } from "../../engine/host.ts";
import { term } from "../../engine/breakdown.ts";
import { isAble } from "./body/body.ts";
import { dodgeBonus, parryBonus, parryHand, rollWithBlowBonus, soundSuit, strikeBonus } from "./bonuses.ts";

const HIGHEST_MISS = 4;

/** A natural 1, or a total of 4 or less, misses a character. A natural 20 always strikes. */
export function strikeCharacter(blow: Blow, attacker: Fighter, host: Host): void {
  const working = breakdownFor(host);
  const conversion = attacker.type === "character" ? null : conversionFor(host);
  const own =
    attacker.type === "character"
      ? strikeBonus(attacker, blow.weapon, host.options, working)
      : term(working, "edge", Math.floor(edgeOf(attacker, blow.weapon, host.options, conversion) / 5));
  const face = host.roll("strike", 20, attacker);
  const total = face + own + term(working, "modifier", blow.modifier);
  const critical = face === 20;
  const success = critical || (face > 1 && total > HIGHEST_MISS);
  blow.strike = total;
  blow.critical = critical;
  if (success) blow.margin = Math.max(0, total - HIGHEST_MISS);
  else blow.outcome = "miss";
  if (!working) return;
  host.log?.({
    type: "strike",
    sides: 20,
    face,
    working,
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

  const working = breakdownFor(host);
  const bonus = (kind === "parry" ? parryBonus : dodgeBonus)(character, host.options, working);
  const face = host.roll("defence", offer.sides, character);
  if (kind === "dodge") host.spendAttack(character);
  const total = face + bonus;
  const success = answers(blow, face, total);
  if (success) blow.outcome = "defended";
  else narrowMargin(blow, total);
  if (working) host.log?.({ type: "defence", kind, sides: 20, face, working, total, needs: blow.strike, success });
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
export function rollsWithBlow(blow: Blow, character: Character, host: AttackHost): boolean {
  if (!blow.rollWithBlow || blow.outcome !== "hit" || host.attacksLeft(character) < 1) return false;
  const working = breakdownFor(host);
  const bonus = rollWithBlowBonus(character, working);
  const face = host.roll("rollWithBlow", 20, character, blow.critical ? 19 : blow.strike - bonus - 1);
  host.spendAttack(character);
  const success = answers(blow, face, face + bonus);
  if (working) host.log?.({ type: "rollWithBlow", face, working, total: face + bonus, needs: blow.strike, success });
  return success;
}

/** What exceeds the armour's SDC is lost. */
export function damageArmour(character: Character, damage: number, host: Host): void {
  const suit = soundSuit(character);
  if (!suit) return;
  const from = suit.sdc.value;
  suit.sdc.value = Math.max(0, from - damage);
  host.log?.({ type: "pool", pool: "armour", from, to: suit.sdc.value, cause: "hit" });
}
