import { blowIn } from "../engine/attack/blow.ts";
import { damageOf } from "../engine/attack/damage.ts";
import { habitualDefence } from "../engine/attack/habits.ts";
import { ammoCost } from "../engine/attack/modes.ts";
import { situationOf, type Situation } from "../engine/attack/situation.ts";
import { reachesStage, runStage } from "../engine/attack/stages.ts";
import { copyBlow } from "./copy-blow.ts";
import { copyFighter } from "./copy-fighter.ts";
import { isDead, isDown } from "../engine/conditions.ts";
import type { Fighter } from "../engine/fighter.ts";
import type { Weapon } from "../engine/items.ts";
import type { Defence, DefenceOffer, Host } from "../engine/host.ts";
import type { Options } from "../engine/options.ts";
import { rulesetOf } from "../engine/registry.ts";
import { aftermath } from "./aftermath.ts";
import { MERGING, type Branch, type Merging } from "./branches.ts";
import { countTotals } from "./dice-totals.ts";
import { fellingOdds, hasSequel } from "./effect-odds.ts";
import { EveryAnswer, type Search } from "./every-answer.ts";
import { budgetOf, OddsLimitError, QUICK_LIMITS, type OddsLimits } from "./odds-limits.ts";

export interface OddsQuestion extends Partial<Situation>, Pick<Host, "conditionRow"> {
  attacker: Fighter;
  target: Fighter;
  weapon: Weapon;
  options: Options;
  /** The target's usual defence if not given. */
  defence?: Defence | ((offer: DefenceOffer) => Defence);
  /** The target's attacks left this melee; uncounted if not given. */
  attacksLeft?: number;
  /** `QUICK_LIMITS` if not given. */
  limits?: OddsLimits;
}

export interface Odds {
  /** The chance of the outcome `hit`. */
  hit: number;
  /** Over all attempts. Damage to armour counts as 0, and so does the harm of effects. */
  meanDamage: number;
  /** The target's state straight afterwards. `down` includes the dead, and a target who was down already. */
  down: number;
  dead: number;
}

function usualDefence(offer: DefenceOffer): Defence {
  return habitualDefence(offer, "usual", false);
}

/** The exact odds of one attack, from the rules' own stages. Changes nothing. Throws an `OddsLimitError`. */
export function attackOdds(question: OddsQuestion): Odds {
  const {
    options,
    weapon,
    defence = usualDefence,
    attacksLeft = Infinity,
    limits = QUICK_LIMITS,
    conditionRow,
  } = question;
  const attacker = copyFighter(question.attacker);
  const target = copyFighter(question.target);
  const body = rulesetOf(target).body.has(target, options);
  const limit = limits[body ? "body" : "plain"];
  if (!question.manoeuvre && countTotals(damageOf(attacker, weapon, options).dice) > limit)
    throw new OddsLimitError(limit, weapon.damage);

  const defend = typeof defence === "function" ? defence : (): Defence => defence;
  const search: Search = { options, conditionRow, defend, attacksLeft, spend: budgetOf(limits.ways) };
  const host = new EveryAnswer(search);
  // Every run strikes with the same shot, so a loaded weapon is not spent.
  const loaded = { ...weapon, ammo: weapon.ammo !== null && weapon.ammo < ammoCost(question, weapon) ? 0 : null };
  const situation = situationOf(body ? question : { ...question, aim: null });
  const first = copyBlow(blowIn(situation, "odds", loaded));
  let branches: Branch[] = [{ blow: first, spent: 0, chance: 1 }];
  for (const merging of MERGING) {
    if (reachesStage(first, merging.stage)) branches = advance(branches, merging, attacker, target, host);
    // A burst has more totals than one of its rounds.
    if (merging.stage === "damage" && first.mode && new Set(branches.map(({ blow }) => blow.damage)).size > limit)
      throw new OddsLimitError(limit);
  }

  const odds: Odds = { hit: 0, meanDamage: 0, down: 0, dead: 0 };
  const goesOn = hasSequel(first, search);
  if (goesOn) Object.assign(odds, fellingOdds(first, branches, attacker, target, search));
  for (const { blow, chance } of branches) {
    odds.hit += chance;
    odds.meanDamage += chance * blow.damage;
    if (goesOn) continue;
    const { down, dead } = aftermath(blow, target, options);
    odds.down += chance * down;
    odds.dead += chance * dead;
  }
  if (isDown(target, options)) odds.down += 1 - odds.hit;
  if (isDead(target)) odds.dead += 1 - odds.hit;
  return { hit: tidy(odds.hit), meanDamage: odds.meanDamage, down: tidy(odds.down), dead: tidy(odds.dead) };
}

/** Drops the rounding errors of a long sum, so that what is certain is exactly 1. */
function tidy(chance: number): number {
  return Math.min(1, Number(chance.toPrecision(12)));
}

/** Runs one stage on every branch, and merges those that still hit. */
function advance(
  branches: Branch[],
  merging: Merging,
  attacker: Fighter,
  target: Fighter,
  host: EveryAnswer,
): Branch[] {
  const { stage, after, handsOn } = merging;
  const run = (from: Branch): Branch[] => {
    const results: Branch[] = [];
    do {
      const blow = copyBlow(from.blow);
      host.spent = from.spent;
      runStage(stage, blow, attacker, target, host);
      if (blow.outcome === "hit") results.push({ blow, spent: host.spent, chance: host.chance });
    } while (host.next());
    return results;
  };

  const merged = new Map<number | string, Branch>();
  const merge = (branch: Branch, chance: number): void => {
    const key = after(branch, target);
    const known = merged.get(key);
    if (known) known.chance += chance;
    else merged.set(key, { blow: copyBlow(branch.blow), spent: branch.spent, chance });
  };

  const resultsByReading = new Map<number | string, Branch[]>();
  for (const from of branches) {
    if (!handsOn) {
      for (const result of run(from)) merge(result, from.chance * result.chance);
      continue;
    }
    const reading = handsOn.reads(from, target);
    const results = resultsByReading.get(reading) ?? run(from);
    resultsByReading.set(reading, results);
    for (const result of results) {
      handsOn.copy(from.blow, result.blow);
      merge(result, from.chance * result.chance);
    }
  }
  return [...merged.values()];
}
