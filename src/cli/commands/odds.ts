import { OddsLimitError, PATIENT_LIMITS } from "../../analysis/odds-limits.ts";
import { attackOdds, type Odds, type OddsQuestion } from "../../analysis/odds.ts";
import { percent } from "../../analysis/percent.ts";
import type { Fight } from "../../files/fight.ts";
import { FormatError, printable } from "../../files/format-error.ts";
import { attackOf, stateAfter } from "../../files/run-step.ts";
import { attackRefusal } from "../../engine/weapons.ts";
import { words } from "../account/words.ts";
import { asJson, loadFight, type Command } from "../command.ts";

/** The last step, as things stand after the others. */
function lastAttack(fight: Fight): OddsQuestion {
  const last = fight.steps.length - 1;
  const step = fight.steps[last];
  if (step?.kind !== "attack") {
    const problem =
      (step?.kind === "blast" ? "a blast has no odds; " : "") +
      'odds are for the last step, which must be an attack; end with { "attack": NAME, "target": NAME }';
    throw new FormatError(step ? `steps[${last}]` : "steps", problem);
  }
  const state = stateAfter(fight, last);
  const { attacker, target, blow, defence } = attackOf(state, step);
  return {
    attacker,
    target,
    weapon: blow.weapon,
    ...step.situation,
    options: state.options,
    conditionRow: (name) => state.conditions.get(name),
    limits: PATIENT_LIMITS,
    defence,
  };
}

function describe(question: OddsQuestion, odds: Odds): string {
  const { attacker, target, weapon, options } = question;
  const refusal = attackRefusal(attacker, weapon, target, options, question);
  const eachHit = odds.hit > 0 ? ` (${(odds.meanDamage / odds.hit).toFixed(2)} a hit)` : "";
  return [
    printable(`${attacker.name} attacks ${target.name} with ${weapon.name}`),
    `  Hits         ${percent(odds.hit)}${refusal ? ` (${words.tell(`FRACAS.Card.refused.${refusal}`)})` : ""}`,
    `  Mean damage  ${odds.meanDamage.toFixed(2)} an attempt${eachHit}`,
    `  Target down  ${percent(odds.down)}`,
    `  Target dead  ${percent(odds.dead)}`,
  ].join("\n");
}

export const oddsCommand: Command = {
  summary: "Give the exact odds of a fight file's last step, an attack",
  argument: "FILE",
  run({ argument, json }) {
    const fight = loadFight(argument);
    const question = lastAttack(fight);
    try {
      const odds = attackOdds(question);
      return json ? asJson(odds) : describe(question, odds);
    } catch (error) {
      if (!(error instanceof OddsLimitError)) throw error;
      throw new FormatError(`steps[${fight.steps.length - 1}]`, `${error.message}; use fewer dice, or fracas simulate`);
    }
  },
};
