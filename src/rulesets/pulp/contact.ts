import type { Blow } from "../../engine/attack/blow.ts";
import { conversionFor, edgeOf } from "../../engine/attack/edge.ts";
import { isDown } from "../../engine/conditions.ts";
import type { Ego, Fighter } from "../../engine/fighter.ts";
import { breakdownFor, type AttackHost, type DefenceOffer, type Host } from "../../engine/host.ts";
import type { Options } from "../../engine/options.ts";
import { dodgePenalty } from "../painful/body/penalties.ts";
import { term } from "../../engine/breakdown.ts";
import { toHit } from "./to-hit.ts";

/** One point on d20 is five on d100. */
const POINT = 5;

export const DODGE_OR_TAKE_IT: DefenceOffer = {
  sides: 100,
  choices: ["dodge", "none"],
  usual: "dodge",
  mayRollWithBlow: false,
  attacksLeft: Infinity,
};

/** A d100 at or under the to-hit will hit an ego. There are no automatic hits or misses. */
export function strikeEgo(blow: Blow, attacker: Fighter, host: Host): void {
  const working = breakdownFor(host);
  const conversion = attacker.type === "ego" ? null : conversionFor(host);
  const own =
    attacker.type === "ego"
      ? toHit(attacker, blow.weapon, host.options, working)
      : term(working, "base", 50) + term(working, "edge", edgeOf(attacker, blow.weapon, host.options, conversion));
  const needs = own + term(working, "modifier", blow.modifier);
  const face = host.roll("strike", 100, attacker);
  blow.strike = face;
  if (face > needs) blow.outcome = "miss";
  else blow.margin = Math.floor((needs - face) / POINT);
  if (working) host.log?.({ type: "strikeUnder", face, working, needs, success: face <= needs, conversion });
}

/** The dodge is rolled against the attacker's die, not the attacker's skill. */
function highestDodge(attackRoll: number, options: Options): number {
  return options.dodgeTies ? attackRoll : attackRoll - 1;
}

/** The highest face that dodges, then the highest face of each point of margin. */
function marginCuts(highest: number, attackRoll: number, penalty: number): number[] {
  const cuts = [highest - penalty];
  for (let top = attackRoll + POINT - 1 - penalty; top < 100; top += POINT) cuts.push(top);
  return cuts;
}

/** Rolls a d100 dodge, and returns its total if it fails or null if it dodges. */
export function rollDodge(defender: Fighter, attackRoll: number, exact: boolean, host: Host): number | null {
  const working = breakdownFor(host);
  const penalty = dodgePenalty(defender, POINT, host.options, working);
  const needs = highestDodge(attackRoll, host.options);
  const face = host.roll("defence", 100, defender, exact ? marginCuts(needs, attackRoll, penalty) : needs - penalty);
  const total = face + penalty;
  const success = total <= needs;
  if (working) host.log?.({ type: "defence", kind: "dodge", sides: 100, face, working, total, needs, success });
  return success ? null : total;
}

export function defendEgo(blow: Blow, ego: Ego, host: AttackHost): void {
  if (isDown(ego, host.options) || host.chooseDefence(DODGE_OR_TAKE_IT, ego).kind === "none") {
    return host.log?.({ type: "undefended" });
  }
  // How far a dodge fails by only matters to an aim.
  const total = rollDodge(ego, blow.strike, blow.aim !== null, host);
  if (total === null) blow.outcome = "defended";
  else blow.margin = Math.floor((total - blow.strike) / POINT);
}
