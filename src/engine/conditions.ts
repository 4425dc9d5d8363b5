import { CONDITIONS } from "./fighter.ts";
import type { Condition, Fighter, Persona, Pool } from "./fighter.ts";
import type { Options } from "./options.ts";
import { inShock } from "../rulesets/painful/body/body.ts";
import { bleeds, type Wound } from "../rulesets/painful/body/wounds.ts";

const DOWN: readonly Condition[] = ["coma", "comatose", "dead", "out", "shock", "unconscious"];

/** At minus half the maximum or less, unrounded. */
export function isBroken({ value, max }: Pool): boolean {
  return value * 2 + max <= 0;
}

function diedOfHarm(fighter: Fighter): boolean {
  if (fighter.type === "ego") return isBroken(fighter.guts);
  if (fighter.type === "character") return fighter.hp.value + fighter.attributes.pe < 0;
  if (fighter.family === "anthro") return isBroken(fighter.hps);
  return fighter.family === "alien" ? fighter.hps.value <= 0 : fighter.hps.max <= 0;
}

/** An anthro below 0 and untreated. */
export function isDying(persona: Persona): boolean {
  return persona.family === "anthro" && persona.hps.value < 0 && !persona.treated;
}

export function hasBleedingWound(fighter: Fighter): boolean {
  const { wounds } = fighter.body;
  return wounds.length > 0 && wounds.some(bleeds);
}

function knockedOut(fighter: Fighter): boolean {
  if (fighter.type === "ego") return fighter.guts.value <= 0;
  return fighter.type === "persona" && fighter.family === "anthro" && fighter.hps.value <= 0;
}

function drained(fighter: Fighter): boolean {
  return fighter.type === "ego" && fighter.mojo.value <= 0 && !fighter.playingOn;
}

function inComa(fighter: Fighter): boolean {
  return fighter.body.shockComa || (fighter.type === "character" && fighter.hp.value <= 0);
}

function blinds(wound: Wound): boolean {
  return wound.seconds > 0;
}

function blinded({ body }: Fighter): boolean {
  return body.eyesLost >= 2 || (body.wounds.length > 0 && body.wounds.some(blinds));
}

/** Whether the rules alone, without the GM's word, give a fighter a condition. */
export function hasByRule(fighter: Fighter, condition: Condition, options: Options): boolean {
  switch (condition) {
    case "blind":
      return blinded(fighter);
    case "bleeding":
      return hasBleedingWound(fighter) || (fighter.type === "persona" && isDying(fighter));
    case "coma":
      return inComa(fighter);
    case "comatose":
      return drained(fighter);
    case "dead":
      return diedOfHarm(fighter);
    case "nutsoid":
      return fighter.type === "ego" && fighter.nutsoid;
    case "out":
      return false;
    case "shock":
      return inShock(fighter, options);
    case "unconscious":
      return knockedOut(fighter);
  }
}

/** The GM's word on a condition comes before the rules'. */
function overruled(fighter: Fighter, condition: Condition, byRule: boolean): boolean {
  if (byRule) return fighter.lifted.length === 0 || !fighter.lifted.includes(condition);
  return fighter.imposed.length > 0 && fighter.imposed.includes(condition);
}

export function hasCondition(fighter: Fighter, condition: Condition, options: Options): boolean {
  return overruled(fighter, condition, hasByRule(fighter, condition, options));
}

export function isDead(fighter: Fighter): boolean {
  return overruled(fighter, "dead", diedOfHarm(fighter));
}

/** No turn, no attack, no dodge or parry. */
export function isDown(fighter: Fighter, options: Options): boolean {
  if (fighter.imposed.length > 0 || fighter.lifted.length > 0) return hasAny(fighter, DOWN, options);
  return knockedOut(fighter) || drained(fighter) || inComa(fighter) || diedOfHarm(fighter) || inShock(fighter, options);
}

function hasAny(fighter: Fighter, conditions: readonly Condition[], options: Options): boolean {
  return conditions.some((condition) => hasCondition(fighter, condition, options));
}

/** In alphabetical order. The dead have `dead` alone. */
export function conditionsOf(fighter: Fighter, options: Options): Condition[] {
  return isDead(fighter) ? ["dead"] : CONDITIONS.filter((condition) => hasCondition(fighter, condition, options));
}
