import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attackOdds } from "../../../src/analysis/odds.ts";
import { newBlow, newHazard } from "../../../src/engine/attack/blow.ts";
import { attack, hazard, reachesStage, runStage, STAGES } from "../../../src/engine/attack/stages.ts";
import { copyFighter } from "../../../src/analysis/copy-fighter.ts";
import { isDead, isDown } from "../../../src/engine/conditions.ts";
import { seededRoller } from "../../../src/engine/dice/seeded.ts";
import { FIGHTER_TYPES } from "../../../src/rulesets/index.ts";
import { DEFENCES } from "../../../src/engine/host.ts";
import { EXP_DICE } from "../../../src/rulesets/exp/tables.ts";
import { readyWeapons } from "../../../src/engine/weapons.ts";
import { runs } from "../../support/runs.js";
import { ANY, anyAim, anyOptions, between, oneOf } from "../rules/arbitraries.js";
import { character, ego, persona, suit, weapon, wound } from "../rules/fighters.js";
import { optionsWith, seeded } from "../rules/hosts.js";

const PAIRINGS = FIGHTER_TYPES.flatMap((attacker) => FIGHTER_TYPES.map((target) => [attacker, target]));

/** Attacks on fighters who may already carry wounds and pain. */
function questions(attackerType, targetType, count) {
  const parts = fc.record({
    attacker: ANY[attackerType],
    target: ANY[targetType],
    options: anyOptions,
    aim: anyAim,
    modifier: between(-2, 6),
    defence: fc.record({ kind: oneOf(DEFENCES), rollWithBlow: fc.boolean() }),
    attacksLeft: oneOf([0, 1, 2, Infinity]),
    scars: between(0, 1000),
  });
  return fc.sample(parts, { seed: 11, numRuns: count, unbiased: true }).map(({ scars, ...question }, index) => {
    question.options.expDie = EXP_DICE[index % EXP_DICE.length];
    const host = seeded(scars, { options: question.options });
    if (scars % 2) for (const who of [question.attacker, question.target]) hazard(newHazard("old", 3, 80), who, host);
    return { ...question, weapon: readyWeapons(question.attacker, question.options)[0] };
  });
}

function hostFor({ options, defence, attacksLeft }, roll, spent = 0) {
  const host = {
    options,
    roll,
    spent,
    rollDice: (purpose, dice) => dice.map(({ sides }) => roll(purpose, sides)),
    chooseDefence: () => defence,
    chooseAim: () => null,
    attacksLeft: () => attacksLeft - host.spent,
    spendAttack: () => (host.spent += 1),
  };
  return host;
}

function count(odds, chance, blow, target, options) {
  if (blow.outcome === "hit") odds.hit += chance;
  if (blow.outcome === "hit") odds.meanDamage += chance * blow.damage;
  if (isDown(target, options)) odds.down += chance;
  if (isDead(target)) odds.dead += chance;
}

/** Tries every face of every die, heeding no cuts. Blows are joined only when they are the same in every field. */
function everyFace(question) {
  const { attacker, weapon, modifier, aim, options } = question;
  const odds = { hit: 0, meanDamage: 0, down: 0, dead: 0 };
  let states = [{ blow: newBlow("x", null, modifier, aim), spent: 0, chance: 1 }];
  for (const stage of STAGES) {
    const next = new Map();
    for (const state of states) {
      const trail = [];
      do {
        let [depth, chance] = [0, state.chance];
        const host = hostFor(
          question,
          (_, sides) => {
            chance /= sides;
            return (trail[depth++] ??= { face: 1, sides }).face;
          },
          state.spent,
        );
        const blow = { ...state.blow };
        blow.weapon = { ...weapon };
        const target = stage === "apply" ? copyFighter(question.target) : question.target;
        if (reachesStage(blow, stage)) runStage(stage, blow, attacker, target, host);
        if (stage === "apply" || !reachesStage(blow, "apply")) count(odds, chance, blow, target, options);
        else {
          // The search is over in seconds only because the strike and margin are dropped once they have been used.
          if (stage === "damage") blow.strike = 0;
          if (stage === "location") blow.margin = 0;
          const key = [
            blow.outcome,
            blow.strike,
            blow.critical,
            blow.margin,
            blow.rollWithBlow,
            blow.damage,
            blow.location,
            blow.deep,
            blow.hpDamage,
            blow.wound,
            blow.painLoss,
            host.spent,
          ].join();
          const known = next.get(key);
          if (known) known.chance += chance;
          else next.set(key, { blow, spent: host.spent, chance });
        }
        while (trail.length > 0 && (trail.at(-1).face += 1) > trail.at(-1).sides) trail.pop();
      } while (trail.length > 0);
    }
    states = [...next.values()];
  }
  return odds;
}

describe.each(PAIRINGS)("%s against %s", (attackerType, targetType) => {
  test("exact odds equal a search of every face", { timeout: 120_000 }, () => {
    for (const question of questions(attackerType, targetType, runs(1, 2))) {
      const small = {
        ...question,
        attacker: { ...question.attacker },
        weapon: { ...question.weapon, damage: "1d2+6" },
      };
      if (attackerType === "ego") small.attacker.handDamage = "1d2";
      const [exact, searched] = [attackOdds(small), everyFace(small)];
      for (const key of Object.keys(searched)) expect(exact[key], key).toBeCloseTo(searched[key], 10);
    }
  });

  test("exact odds agree with seeded sampling under random options", { timeout: 120_000 }, () => {
    const trials = runs(1000, 2000);
    const die = seededRoller(5);
    for (const question of questions(attackerType, targetType, runs(EXP_DICE.length, 15))) {
      const { attacker, weapon, modifier, aim, options } = question;
      const sampled = { hit: 0, meanDamage: 0, down: 0, dead: 0 };
      let squares = 0;
      for (let trial = 0; trial < trials; trial += 1) {
        const target = copyFighter(question.target);
        const host = hostFor(question, (_, sides) => die(sides));
        const blow = attack(newBlow("x", { ...weapon }, modifier, aim), attacker, target, host);
        count(sampled, 1 / trials, blow, target, options);
        if (blow.outcome === "hit") squares += blow.damage ** 2 / trials;
      }
      const exact = attackOdds(question);
      for (const key of Object.keys(sampled)) {
        const variance = key === "meanDamage" ? squares : exact[key] * (1 - exact[key]);
        expect(Math.abs(exact[key] - sampled[key]), key).toBeLessThan(4.5 * Math.sqrt(variance / trials) + 2 / trials);
      }
    }
  });
});

describe("where merging has the most to lose", () => {
  const frail = { hp: [4, 20], sdc: 12, pe: 4, spd: 5 };
  const rolling = { aim: "head", defence: { kind: "dodge", rollWithBlow: true } };

  test.each([
    ["an aimed blow that is dodged and rolled with", character(frail), rolling],
    [
      "the same, with one attack left and armour",
      character({ ...frail, suits: [suit(9, 5)] }),
      { ...rolling, attacksLeft: 1 },
    ],
    [
      "an aim at a lame ego",
      ego({ guts: [6, 8], meat: 20, wounds: [wound("leg", "leftLeg", 2)] }),
      { ...rolling, modifier: 20 },
    ],
    [
      "an aim at an ego whose armour may take it all",
      ego({ armour: 7, meat: 5 }),
      { aim: "chest", defence: { kind: "none" } },
    ],
    ["an aim at a persona", persona({ hps: [5, 6], con: 2, dex: 3 }), { aim: "abdomen" }],
  ])("%s", { timeout: 120_000 }, (_, target, choices) => {
    const question = {
      attacker: character({ ps: 15 }),
      target,
      weapon: weapon("1d2x4+2"),
      options: optionsWith({ painful: true }),
      modifier: 0,
      attacksLeft: Infinity,
      ...choices,
    };
    const [exact, searched] = [attackOdds(question), everyFace(question)];
    expect(searched.down).toBeGreaterThan(0);
    for (const key of Object.keys(searched)) expect(exact[key], key).toBeCloseTo(searched[key], 10);
  });
});
