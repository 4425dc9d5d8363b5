import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Forecast, ForecastLimitError } from "../../../src/analysis/forecast.ts";
import { intervalOf } from "../../../src/analysis/interval.ts";
import { runs } from "../../support/runs.js";
import { anyFighter, anyOptions } from "../rules/arbitraries.js";
import { character, ego, gun, modifier, persona, weapon, wound } from "../rules/fighters.js";
import { optionsWith } from "../rules/hosts.js";

function forecast(players, referee, fights, { options, ...settings } = {}) {
  const run = new Forecast(
    [...players, ...referee.map((fighter) => ({ ...fighter, side: "referee" }))],
    optionsWith(options),
    settings,
  );
  run.play(fights);
  return run.result();
}

/** Within four standard errors. */
function expectShare(share, chance, fights) {
  expect(Math.abs(share - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / fights));
}

/** A weapon that makes no attacks. */
const IDLE = [gun("1", { rate: 0 })];
/** Cannot be missed, and never attacks. */
const post = (hps) => persona({ family: "alien", ar: -9999, hps, weapons: IDLE });

describe("against win chances worked out independently", { timeout: 60_000 }, () => {
  test("a duel to the first hit is a geometric series", () => {
    const duellist = (ar) => persona({ family: "alien", dex: 0, hps: 1, ar, weapons: [gun("1")] });
    const [first, second] = [0.3, 0.5];
    const ends = 1 - (1 - first) * (1 - second);
    const fights = runs(5000, 20_000);
    const result = forecast([duellist(501)], [duellist(701)], fights);
    expectShare(result.wins.players, first / ends, fights);
    expectShare(result.rounds[1] / fights, ends, fights);
    expect(result.meanRounds).toBeCloseTo(1 / ends, 1);
    expect(result.fighters.map(({ dead }) => dead)).toEqual([result.wins.referee, result.wins.players]);
  });

  test("a Pulp duel, with dodges and healing, follows its chain of states", () => {
    const lands = (toHit) => (toHit * 100 - (toHit * (toHit + 1)) / 2) / 10_000;
    // Each ego is its Guts and its count of ticks; a d6 comes off the Guts, and ten ticks bring one back.
    const tick = ([guts, count]) => (guts === 9 ? [9, 0] : count === 9 ? [guts + 1, 0] : [guts, count + 1]);
    const survive = (states, chance) => {
      const next = new Map();
      const add = (key, share) => next.set(`${key}`, (next.get(`${key}`) ?? 0) + share);
      for (const [key, share] of states) {
        const [guts, count] = key.split(",").map(Number);
        add(tick([guts, count]), share * (1 - chance));
        for (let face = 1; face <= 6 && face < guts; face += 1) add(tick([guts - face, count]), (share * chance) / 6);
      }
      return next;
    };
    const standing = (states) => [...states.values()].reduce((sum, share) => sum + share, 0);
    let [quick, slow, wins] = [new Map([["9,0", 1]]), new Map([["9,0", 1]]), 0];
    for (let round = 0; round < 200; round += 1) {
      const after = survive(slow, lands(15));
      wins += standing(quick) * (standing(slow) - standing(after));
      [quick, slow] = [survive(quick, lands(20)), after];
    }
    const duellist = (eye, brawl) => ego({ eye, brawl, guts: 9, weapons: [gun("1d6")] });
    const fights = runs(4000, 20_000);
    expectShare(forecast([duellist(20, 40)], [duellist(15, 60)], fights).wins.referee, wins, fights);
  });

  test("initiative is rolled, and ties go to the players", () => {
    const killer = () => persona({ ar: 0, weapons: [gun("99")] });
    expectShare(
      forecast([killer()], [killer()], 20_000, { options: { order: "initiative" } }).wins.players,
      210 / 400,
      20_000,
    );
  });

  test("a target is chosen evenly among the enemies who are up", () => {
    const result = forecast(
      [persona({ weapons: [gun("1", { ammo: 1 }), ...IDLE] })],
      [post(1), post([0, 1]), post(1), post(1)],
      300,
    );
    for (const index of [1, 3, 4]) expectShare(result.fighters[index].dead, 1 / 3, 300);
  });
});

describe("the rules of a round", () => {
  const shooter = (details, changes) => character({ weapons: [gun("1", details)], ...changes });
  const length = (...given) => {
    const { meanRounds, attacks, fights } = forecast(given[0], given[1], 3, given[2]);
    return [meanRounds, attacks / fights];
  };

  test("in 2-second rounds a fighter has one action a round, and at most AT in a melee", () => {
    expect(length([shooter()], [post(4)])).toEqual([4, 4]);
    expect(length([shooter()], [post(5)])).toEqual([9, 5]);
    expect(length([shooter()], [post(9)])).toEqual([16, 9]);
    expect(length([shooter()], [post(5)], { second: 10 })).toEqual([5, 5]);
  });

  test("under initiative a round is a melee of passes, with AT after wounds", () => {
    const options = { order: "initiative" };
    expect(length([shooter()], [post(9)], { options })).toEqual([3, 9]);
    expect(
      length([shooter({}, { wounds: [wound("lungs", "chest", 1, { treated: true })] })], [post(9)], { options }),
    ).toEqual([5, 9]);
  });

  test("an automatic weapon attacks at its rate, each shot paid for, and then the next weapon is used", () => {
    expect(length([shooter({ rate: 3 })], [post(7)])).toEqual([3, 7]);
    expect(length([shooter({ rate: 3 })], [post(1), post(1)])).toEqual([1, 2]);
    expect(length([character({ weapons: [gun("1", { rate: 3, ammo: 4 }), gun("5")] })], [post(9)])).toEqual([3, 5]);
  });

  test("200 rounds make a draw", () => {
    expect(forecast([character({ weapons: [gun("1", { ammo: 2 }), ...IDLE] })], [post(3)], 2)).toMatchObject({
      wins: { players: 0, referee: 0, draw: 1 },
      meanRounds: 200,
      attacks: 4,
    });
  });

  test("a fighter whose gun is empty fights on with bare hands", () => {
    const gunman = ego({ eye: 100, brawl: 100, handDamage: "2", weapons: [gun("1", { ammo: 2 })] });
    expect(forecast([gunman], [post(6)], 2)).toMatchObject({ wins: { players: 1 } });
  });

  describe("an empty weapon", () => {
    const gunman = (...ids) =>
      persona({ weapons: [...ids.map((id) => gun("1", { id, ammo: 0 })), gun("100", { id: "last" })] });
    const clips = (weapon, quantity) => ({ weapon, shots: 2, stock: "clip", quantity });

    test("is reloaded, for an action, before another is used", () => {
      expect(length([gunman("a")], [post(4)], { reloads: [[clips("a", Infinity)]] })).toEqual([6, 4]);
    });

    test("gives way to the next once its stock is used up, in every fight", () => {
      expect(length([gunman("a")], [post(50)], { reloads: [[clips("a", 2)]] })).toEqual([7, 5]);
    });

    test("shares its stock with another that names it", () => {
      expect(length([gunman("a", "b")], [post(50)], { reloads: [[clips("a", 1), clips("b", 1)]] })).toEqual([4, 3]);
    });
  });

  test("dodges cost attacks, the last is kept back, and habits are followed", () => {
    // Each melee opens with forty harmless blows in one action; the rest of the attacks are the other side's.
    const first = character({ attacks: 1, bonuses: { initiative: 99 } });
    const attacksBack = (habits, kind = "powered") => {
      const attacker = { ...first, weapons: [weapon("0", { kind, rate: 40, toHit: 99 })] };
      const { attacks } = forecast([attacker], [shooter({ damage: "0" })], 1, { habits: [undefined, habits] });
      return attacks / 200 - 40;
    };
    expect([
      attacksBack({}),
      attacksBack({ defence: "none" }),
      attacksBack({}, "melee"),
      attacksBack({ rollWithBlow: true }, "melee"),
    ]).toEqual([1, 4, 4, 1]);
  });

  test("an aim is followed", () => {
    const rounds = (aim) =>
      forecast([shooter({ toHit: 200, pv: 20 })], [character({ hp: 60, weapons: IDLE })], 40, { habits: [{ aim }] })
        .meanRounds;
    expect(rounds("neck") * 2).toBeLessThan(rounds("leftFoot"));
  });

  test("the clock bleeds fighters, and both sides can fall at once", () => {
    const bleeding = () => character({ hp: [1, 20], wounds: [wound("lungs", "chest")], weapons: IDLE });
    expect(forecast([bleeding()], [post(1)], 2)).toMatchObject({
      wins: { referee: 1 },
      meanRounds: 8,
      fighters: [{ down: 1, dead: 0 }, { down: 0 }],
    });
    expect(forecast([bleeding()], [bleeding()], 2)).toMatchObject({
      wins: { draw: 1 },
      meanRounds: 1,
      order: "initiative",
    });
  });

  test("an ego who wakes fights on, and counts as having been down", () => {
    const sleeper = ego({ guts: [-2, 40], weapons: [gun("1")] });
    const bystander = ego({ weapons: IDLE });
    expect(forecast([sleeper, bystander], [post(1)], 2)).toMatchObject({
      wins: { players: 1 },
      meanRounds: 4,
      fighters: [{ down: 1 }, {}, {}],
    });
  });

  test("the order follows a modifier that runs out", () => {
    const slowed = persona({
      ar: -9999,
      hps: 2,
      family: "alien",
      weapons: [gun("1")],
      modifiers: [modifier("dex", -5, 2)],
    });
    expect(
      forecast([slowed], [{ ...slowed, modifiers: [] }], 1, { options: { order: "precedence" } }).wins.players,
    ).toBe(1);
  });

  test("a fight that is already over takes no rounds", () => {
    expect(forecast([ego()], [ego({ guts: [0, 40] })], 5)).toMatchObject({
      fights: 5,
      wins: { players: 1 },
      rounds: [5],
      attacks: 0,
    });
  });

  test("a round too long to play without a pause is refused", () => {
    expect(() => forecast([shooter({ rate: 300 }, { attacks: 300 })], [character()], 1)).toThrow(ForecastLimitError);
  });
});

describe("a run", () => {
  test("gives the same for a seed however it is sliced, and changes nobody", { timeout: 60_000 }, () => {
    fc.assert(
      fc.property(fc.array(anyFighter, { minLength: 2, maxLength: 5 }), anyOptions, (fighters, options) => {
        const before = structuredClone(fighters);
        const [whole, sliced] = [0, 1].map(() => new Forecast(fighters, options, { seed: 7, second: 3 }));
        whole.play(10);
        while (sliced.fights < 10) sliced.play(10 - sliced.fights, () => true);
        const result = whole.result();
        expect([sliced.result(), fighters]).toEqual([result, before]);
        expect(result.wins.players + result.wins.referee + result.wins.draw).toBeCloseTo(1, 12);
        expect(result.rounds.reduce((sum, count) => sum + count)).toBe(10);
        for (const { down, dead } of result.fighters) expect(dead).toBeLessThanOrEqual(down);
      }),
      { seed: 3, numRuns: runs(15, 60) },
    );
  });

  test("pauses within a fight, and another seed gives other fights", () => {
    const run = new Forecast([ego(), ego({ side: "referee" })], optionsWith());
    run.play(5, () => true);
    expect(run.result()).toMatchObject({
      fights: 0,
      meanRounds: 0,
      rounds: [],
      intervals: { players: { low: 0, high: 1 } },
    });
    expect(forecast([ego()], [ego()], 20, { seed: 1 }).attacks).not.toBe(
      forecast([ego()], [ego()], 20, { seed: 2 }).attacks,
    );
  });

  test("has Wilson's interval", () => {
    expect(intervalOf(50, 100)).toEqual({ low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
    expect(intervalOf(0, 10)).toEqual({ low: 0, high: expect.closeTo(0.2775, 4) });
    expect(intervalOf(10, 10)).toEqual({ low: expect.closeTo(0.7225, 4), high: 1 });
  });
});
