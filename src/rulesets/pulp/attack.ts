import type { Blow } from "../../engine/attack/blow.ts";
import { attackLines, defenceBonus, sumOfLines } from "../../engine/attack/lines.ts";
import { withModeBonus } from "../../engine/attack/modes.ts";
import { situationBonus, type Situation } from "../../engine/attack/situation.ts";
import { note, type Breakdown } from "../../engine/breakdown.ts";
import type { Fighter } from "../../engine/fighter.ts";
import { canAnswerAttack, cannot } from "../../engine/given.ts";
import { breakdownFor, type AttackHost, type DefenceOffer, type Host } from "../../engine/host.ts";
import type { Weapon } from "../../engine/items.ts";
import { noteAttribute } from "../../engine/modifiers.ts";
import type { Options } from "../../engine/options.ts";
import type { OpenRoll } from "../../engine/ruleset.ts";
import { conversionFor, edgeOf, PERCENT_A_POINT } from "../conversions.ts";
import { dodgePenalty, strikePenalty } from "../painful/body/penalties.ts";
import type { Ego } from "./ego.ts";

export const EVEN_CHANCE = 50;

export const DODGE_OR_TAKE_IT: DefenceOffer = {
  sides: 100,
  choices: ["dodge", "none"],
  usual: "dodge",
  mayRollWithBlow: false,
  attacksLeft: Infinity,
};

/** Brawl for melee, Eye for the rest, with the weapon's modifier and 5 off for each point of wound or pain. */
export function toHit(ego: Ego, weapon: Weapon, _options: Options, breakdown?: Breakdown): number {
  return (
    noteAttribute(breakdown, ego, weapon.kind === "melee" ? "brawl" : "eye") +
    note(breakdown, "weapon", weapon.toHit) +
    strikePenalty(ego, weapon.hand, -PERCENT_A_POINT, breakdown) +
    note(breakdown, "pain", 0 - PERCENT_A_POINT * ego.body.pain.pp)
  );
}

/** A d100 at or under the to-hit will hit an ego. There are no automatic hits or misses. */
export function strikeEgo(blow: Blow, attacker: Fighter, target: Ego, host: Host): void {
  const weapon = withModeBonus(blow, blow.weapon);
  const breakdown = breakdownFor(host);
  const conversion = attacker.type === "ego" ? null : conversionFor(host);
  const own =
    attacker.type === "ego"
      ? toHit(attacker, weapon, host.options, breakdown)
      : note(breakdown, "base", EVEN_CHANCE) +
        note(breakdown, "edge", edgeOf(attacker, weapon, host.options, conversion));
  const needs =
    own + sumOfLines(attackLines(blow, attacker, weapon, target), 100, breakdown) + situationBonus(blow, breakdown);
  const face = host.roll("strike", 100, attacker);
  const success = face <= needs;
  blow.strike = face;
  if (success) blow.margin = Math.floor((needs - face) / PERCENT_A_POINT);
  else blow.outcome = "miss";
  if (breakdown) host.log?.({ type: "strikeUnder", face, working: breakdown, needs, success, conversion });
}

/** The dodge is rolled against the attacker's die, not the attacker's skill. */
function highestDodge(attackRoll: number, options: Options): number {
  return options.dodgeTies ? attackRoll : attackRoll - 1;
}

/** Rolls a d100 dodge, which wounds and blindness make higher and so worse. Whatever helps the defender comes off it. */
export function rollDodge(
  defender: Fighter,
  attackRoll: number,
  host: Host,
  situation: Partial<Situation> = {},
): { total: number; success: boolean } {
  const breakdown = breakdownFor(host);
  const penalty = addedToDodge(defender, situation, breakdown);
  const needs = highestDodge(attackRoll, host.options);
  const face = host.roll("defence", 100, defender);
  const total = face + penalty;
  const success = total <= needs;
  if (breakdown)
    host.log?.({ type: "defence", kind: "dodge", sides: 100, face, working: breakdown, total, needs, success });
  return { total, success };
}

function addedToDodge(defender: Fighter, situation: Partial<Situation>, breakdown?: Breakdown): number {
  return dodgePenalty(defender, PERCENT_A_POINT, breakdown) + defenceBonus(situation, defender, 100, breakdown, -1);
}

export function openDodge(ego: Ego): OpenRoll[] {
  const working: Breakdown = [];
  addedToDodge(ego, {}, working);
  return [{ name: "dodge", sides: 100, under: true, working }];
}

/** An ego who is up may dodge every attack. If it fails, the blow's margin is how far it failed by. */
export function defendEgo(blow: Blow, ego: Ego, host: AttackHost): void {
  if (
    !canAnswerAttack(ego, host) ||
    cannot(ego, "dodge") ||
    host.chooseDefence(DODGE_OR_TAKE_IT, ego).kind === "none"
  ) {
    return host.log?.({ type: "undefended" });
  }
  const { total, success } = rollDodge(ego, blow.strike, host, blow);
  if (success) blow.outcome = "defended";
  else blow.margin = Math.floor((total - blow.strike) / PERCENT_A_POINT);
}

/** An ability is dodged as a blow is. */
export function dodgesAbility(ego: Ego, face: number, host: AttackHost): boolean {
  return host.chooseDefence(DODGE_OR_TAKE_IT, ego).kind !== "none" && rollDodge(ego, face, host).success;
}
