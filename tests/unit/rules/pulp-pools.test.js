import { describe, expect, test } from "vitest";
import { intervene, jostle, sleep } from "../../../src/engine/care.ts";
import { conditionsOf, isDown } from "../../../src/engine/conditions.ts";
import { applyThresholds, harm, heal } from "../../../src/engine/pools.ts";
import { goNutsoid, leaveAlone, neurosisOf } from "../../../src/rulesets/pulp/nutsoid.ts";
import { ego, persona, wound } from "./fighters.js";
import { optionsWith, scripted, strike, wait } from "./hosts.js";

const conditions = (fighter) => conditionsOf(fighter, optionsWith());
const hurt = (fighter, pool, amount, host = scripted()) => (harm(fighter, pool, amount, "harm", host), fighter);
const mend = (fighter, pool, amount) => (heal(fighter, pool, amount, "heal", scripted()), fighter);

describe("Mojo", () => {
  test.each([
    [44, []],
    [45, ["comatose"]],
    [67, ["comatose"]],
    [68, ["nutsoid"]],
  ])("%i off 45 leaves %j", (amount, left) => {
    const fighter = hurt(ego({ mojo: 45 }), "mojo", amount);
    expect([conditions(fighter), isDown(fighter, optionsWith())]).toEqual([left, left[0] === "comatose"]);
  });

  test("going nutsoid halves Smarts and Cool, quarters the maximum and leaves Mojo where it fell", () => {
    const host = scripted();
    const fighter = hurt(
      ego({ smarts: 55, cool: 35, mojo: [-1, 43], counts: { guts: 3, mojo: 1 }, guts: [9, 40] }),
      "mojo",
      30,
      host,
    );
    expect(fighter).toMatchObject({
      attributes: { smarts: 27, cool: 17 },
      mojo: { value: -31, max: 10 },
      counts: { guts: 3, mojo: 0 },
    });
    expect([host.event("nutsoid"), neurosisOf(fighter)]).toEqual([{ type: "nutsoid", neurosis: 0 }, null]);
    expect(hurt(ego({ mojo: 3 }), "mojo", 9).mojo.max).toBe(1);
  });

  test.each([
    [2, 35, "tourettes", 12],
    [2, 8, "tourettes", 0],
    [1, 35, "nailBiter", 17],
    [10, 35, "delusional", 17],
  ])("a neurosis roll of %i with Cool %i is %s and Cool %i", (face, cool, name, left) => {
    const host = scripted({ neurosis: face }, { options: { neuroses: true } });
    const fighter = hurt(ego({ cool }), "mojo", 60, host);
    expect([neurosisOf(fighter), fighter.attributes.cool, host.asked[0][1]]).toEqual([name, left, 10]);
  });

  test("Mojo is frozen until an intervention, and an ego goes nutsoid once only", () => {
    const fighter = hurt(hurt(ego(), "mojo", 60), "mojo", 2);
    mend(fighter, "mojo", 50);
    sleep(fighter, scripted());
    wait(fighter, 0, 100);
    expect([fighter.mojo.value, fighter.counts.mojo, conditions(fighter)]).toEqual([-22, 0, ["nutsoid"]]);
    const host = scripted();
    intervene(fighter, host);
    intervene(fighter, host);
    expect(host.events).toEqual([{ type: "intervention" }]);
    expect(conditions(mend(fighter, "mojo", 22))).toEqual(["nutsoid"]);
    expect(conditions(hurt(mend(fighter, "mojo", 1), "mojo", 90))).toEqual(["comatose", "nutsoid"]);
    expect(fighter).toMatchObject({ attributes: { smarts: 25 }, mojo: { max: 10 }, mojoFrozen: false });
  });

  test("an ego whose Mojo was raised by hand is comatose when it falls anew", () => {
    expect(conditions(hurt(ego({ nutsoid: true, playingOn: true, mojo: [1, 10] }), "mojo", 1))).toEqual([
      "comatose",
      "nutsoid",
    ]);
  });

  test("frozen Mojo does not stop Guts from healing", () => {
    expect(mend(hurt(ego({ guts: [5, 40] }), "mojo", 60), "guts", 3).guts.value).toBe(8);
  });

  test("a self-mortifying ego left alone rolls Smarts", () => {
    const alone = (check, changes) => {
      const [fighter, host] = [ego({ neurosis: 7, ...changes }), scripted({ check })];
      leaveAlone(fighter, host);
      return [
        fighter.attributes.cool,
        fighter.guts.value,
        fighter.guts.max,
        host.events.map(({ type }) => type).join(),
      ];
    };
    expect(alone(50)).toEqual([50, 40, 40, "check"]);
    expect(alone(51)).toEqual([48, 39, 39, "check,mortified"]);
    expect(alone(51, { guts: [9, 40] })).toEqual([48, 9, 39, "check,mortified"]);
    expect(alone(51, { cool: 1, guts: 1 })).toEqual([0, 1, 1, "check,mortified"]);
    expect(alone(51, { neurosis: 6 })).toEqual([50, 40, 40, ""]);
    expect(alone(51, { guts: [-20, 40] })).toEqual([50, -20, 40, ""]);
  });
});

describe("healing by the clock", () => {
  const after = (seconds, fighter, pace) => {
    wait(fighter, 0, seconds, {}, { pace });
    return [fighter.guts.value, fighter.mojo.value];
  };

  test.each([
    [1, -3, -3],
    [2, -2, -3],
    [4, -1, -2],
    [8, 1, -1],
    [16, 1, 1],
    [27, 1, 1],
    [28, 2, 1],
    [35, 2, 1],
    [36, 2, 2],
    [9999, 40, 40],
  ])("after %i seconds from -3, Guts are %i and Mojo %i", (seconds, guts, mojo) =>
    expect(after(seconds, ego({ guts: [-3, 40], mojo: [-3, 40] }))).toEqual([guts, mojo]),
  );

  test("outside combat an ego only wakes, and keeps its count", () => {
    const fighter = ego({ guts: [-3, 40], mojo: [7, 40], counts: { guts: 0, mojo: 4 } });
    expect([after(9999, fighter, "active"), fighter.counts]).toEqual([[1, 7], { guts: 0, mojo: 4 }]);
  });

  test("harm of 0 to either pool spoils the next tick for both, and Mojo's run", () => {
    const down = () => ego({ guts: [-5, 40], mojo: [-5, 40], counts: { guts: 0, mojo: 1 } });
    expect(after(2, down())).toEqual([-4, -4]);
    expect(after(4, hurt(down(), "mojo", 0))).toEqual([-4, -5]);
    expect(after(6, hurt(down(), "guts", 0))).toEqual([-3, -4]);
    expect(after(2, mend(down(), "guts", 1))).toEqual([-3, -4]);
    const [jostled, missed] = [down(), down()];
    jostle(jostled);
    strike(ego(), missed, { strike: 99 });
    expect([after(2, jostled), after(2, missed)]).toEqual([
      [-5, -5],
      [-4, -4],
    ]);
  });

  test("a second without a tick leaves the disturbance, and above 0 it does not matter", () => {
    const fighter = hurt(ego(), "guts", 5);
    wait(fighter, 0, 1);
    expect(fighter.disturbed).toBe(1);
    expect(wait(fighter, 1, 20).events).toEqual([{ type: "pool", pool: "guts", from: 35, to: 36, cause: "time" }]);
  });

  test("only filling a pool or crossing 0 resets its count", () => {
    const counted = () => ego({ guts: [5, 40], mojo: [5, 40], counts: { guts: 7, mojo: 6 } });
    expect(hurt(counted(), "guts", 4).counts).toEqual({ guts: 7, mojo: 6 });
    expect(hurt(counted(), "guts", 5).counts).toEqual({ guts: 0, mojo: 6 });
    expect(mend(counted(), "mojo", 34).counts).toEqual({ guts: 7, mojo: 6 });
    expect(mend(counted(), "mojo", 35).counts).toEqual({ guts: 7, mojo: 0 });
    const nearlyFull = ego({ guts: [39, 40] });
    expect([after(26, nearlyFull), nearlyFull.counts]).toEqual([[40, 40], { guts: 0, mojo: 0 }]);
  });

  test("Guts count nothing while a wound bleeds, and blood loss at 30 disturbs the tick at 32", () => {
    const fighter = ego({
      guts: [9, 40],
      mojo: [-9, 40],
      counts: { guts: 9, mojo: 0 },
      wounds: [wound("neck", "neck")],
    });
    wait(fighter, 26, 30, { bleed: 2 });
    expect([fighter.guts.value, fighter.counts.guts, fighter.mojo.value]).toEqual([7, 0, -8]);
    wait(fighter, 30, 34);
    expect([fighter.mojo.value, fighter.counts.mojo]).toEqual([-8, 1]);
  });
});

test("eight hours fill both pools, close wounds and clear pain, but leave a coma from shock", () => {
  const fighter = ego({
    guts: [-3, 40],
    mojo: [-3, 40],
    wounds: [wound("neck", "neck")],
    pain: { iq: 20 },
    shockComa: true,
  });
  const host = scripted();
  sleep(fighter, host);
  expect(fighter).toEqual(ego({ shockComa: true }));
  expect(host.events.map(({ type, cause }) => cause ?? type)).toEqual(["rest", "woundsClosed", "rest"]);
});

test("a pool that the fighter lacks is left to the GM", () => {
  const [fighter, host] = [persona(), scripted()];
  harm(fighter, "mojo", 5, "harm", host);
  heal(fighter, "sdc", 5, "heal", host);
  jostle(fighter);
  expect([fighter, host.events]).toEqual([
    persona(),
    [
      { type: "noSuchPool", pool: "mojo" },
      { type: "noSuchPool", pool: "sdc" },
    ],
  ]);
});

test("a dead ego takes no harm and gains nothing from sleep", () => {
  const dead = () => ego({ guts: [-20, 40], pain: { pe: 2 } });
  const sleeper = dead();
  sleep(sleeper, scripted());
  expect([hurt(dead(), "mojo", 5), sleeper]).toEqual([dead(), dead()]);
});

describe("playing on at 0 Mojo or less", () => {
  const nutsoid = (mojo) => ego({ mojo: [mojo, 10], nutsoid: true, playingOn: true });

  test("lasts through further harm at 0, and ends once Mojo is above it", () => {
    expect(hurt(nutsoid(0), "mojo", 1).playingOn).toBe(true);
    expect([mend(nutsoid(-1), "mojo", 1).playingOn, mend(nutsoid(-1), "mojo", 2).playingOn]).toEqual([true, false]);
  });

  test("ends when Mojo is typed above 0", () => {
    const fighter = nutsoid(1);
    applyThresholds(fighter, scripted());
    expect(fighter.playingOn).toBe(false);
  });

  test("begins for an ego whom the GM sends nutsoid at exactly 0", () => {
    const fighter = ego({ mojo: [0, 40] });
    goNutsoid(fighter, scripted());
    expect(conditions(fighter)).toEqual(["nutsoid"]);
  });
});

test("an ego at exactly 0 Guts heals at the pace of the unconscious", () => {
  const fighter = ego({ guts: [0, 40] });
  wait(fighter, 0, 2);
  expect(fighter.guts.value).toBe(1);
});

test("ticks beyond a tenth count toward the next point", () => {
  const fighter = ego({ guts: [10, 40] });
  wait(fighter, 0, 26);
  expect([fighter.guts.value, fighter.counts.guts]).toEqual([11, 3]);
});

test("harm to one pool keeps its count while it stays above 0", () => {
  expect(hurt(ego({ guts: [10, 40], counts: { guts: 4, mojo: 0 } }), "guts", 1).counts.guts).toBe(4);
});
