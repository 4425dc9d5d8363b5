import { describe, expect, test } from "vitest";
import { COVER_POINTS } from "../../../src/engine/attack/lines.ts";
import { treat } from "../../../src/engine/care.ts";
import { conditionsOf, isDead } from "../../../src/engine/conditions.ts";
import { ALIEN_AR_FORMULA, ATTRIBUTE_FORMULAS, hpsFormula } from "../../../src/rulesets/exp/generation.ts";
import { malfunction } from "../../../src/rulesets/exp/malfunction.ts";
import { levelFromExperience } from "../../../src/rulesets/exp/ratings.ts";
import { harm, heal } from "../../../src/engine/pools.ts";
import { persona } from "./fighters.js";
import { optionsWith, play, scripted, wait } from "./hosts.js";

const conditions = (fighter) => conditionsOf(fighter, optionsWith());
const hurt = (fighter, amount, host = scripted()) => (harm(fighter, "hps", amount, "harm", host), fighter);

describe("at 0 HPS or less", () => {
  test.each([
    ["anthro", 29, []],
    ["anthro", 30, ["unconscious"]],
    ["anthro", 31, ["bleeding", "unconscious"]],
    ["anthro", 44, ["bleeding", "unconscious"]],
    ["anthro", 45, ["dead"]],
    ["alien", 29, []],
    ["alien", 30, ["dead"]],
    ["robot", 30, []],
  ])("an %s hit for %i of 30 has %j", (family, amount, left) =>
    expect(conditions(hurt(persona({ family }), amount))).toEqual(left),
  );

  test("a dying anthro loses 1 at every fifth tick, until it is dead", () => {
    const fighter = hurt(persona(), 31);
    wait(fighter, 1, 9);
    expect([fighter.hps.value, fighter.dyingTicks]).toEqual([-1, 4]);
    expect(wait(fighter, 9, 10).events).toEqual([{ type: "pool", pool: "hps", from: -1, to: -2, cause: "dying" }]);
    wait(fighter, 10, 99_999);
    expect([fighter.hps.value, isDead(fighter)]).toEqual([-15, true]);
  });

  test("at exactly 0 it does not bleed", () => {
    expect(wait(hurt(persona(), 30), 0, 100).events).toEqual([]);
  });

  test("treatment stops the dying and clears the count; only damage of 1 or more undoes it", () => {
    const fighter = persona({ hps: [-2, 30], dyingTicks: 3 });
    treat(fighter, scripted());
    wait(hurt(fighter, 0), 0, 100);
    expect([fighter.hps.value, fighter.dyingTicks, conditions(fighter)]).toEqual([-2, 0, ["unconscious"]]);
    expect(conditions(hurt(fighter, 1))).toEqual(["bleeding", "unconscious"]);
  });

  test("new damage keeps the count, and reaching 0 clears it", () => {
    const fighter = hurt(persona({ hps: [-2, 30], dyingTicks: 3 }), 1);
    heal(fighter, "hps", 2, "heal", scripted());
    expect(fighter.dyingTicks).toBe(3);
    heal(fighter, "hps", 1, "heal", scripted());
    expect(fighter.dyingTicks).toBe(0);
  });

  test.each([
    [109, 1, 110, 0],
    [110, 99, 99, 1],
    [115, 94, 99, 1],
    [209, 89, 89, 2],
    [9999, 0, 0, 30],
  ])("a robot of 110 hit for %i is %i of %i", (amount, value, max, resets) => {
    const host = scripted();
    const robot = hurt(persona({ family: "robot", hps: 110 }), amount, host);
    expect([robot.hps, isDead(robot)]).toEqual([{ value, max }, max === 0]);
    if (max > 0) expect(host.events.length).toBe(1 + resets);
    if (resets > 0) expect(host.events.at(-1)).toEqual({ type: "robotReset", value, max });
    heal(robot, "hps", 999, "heal", host);
    expect(robot.hps.value).toBe(max);
  });
});

describe("a robot's malfunction", () => {
  test.each([
    [1, 15, "articulations", ["awe", "dex"]],
    [16, 25, "brain", ["int"]],
    [26, 40, "controlUnit", ["awe", "cha", "con", "dex", "int", "mstr", "pstr"]],
    [41, 55, "locomotion", ["dex", "pstr"]],
    [56, 69, "peripheral", []],
    [70, 75, "powerPlant", ["con", "pstr"]],
    [76, 99, "sensors", ["awe", "int"]],
    [100, 100, "choice", []],
  ])("%i to %i is %s", (from, to, part, keys) => {
    for (const face of [from, to]) {
      const [robot, host] = [persona({ family: "robot" }), scripted({ malfunction: [face, ...keys.map(() => 3)] })];
      malfunction(robot, host);
      expect(host.events).toEqual([{ type: "malfunction", face, part, losses: keys.map((key) => [key, 3, 1]) }]);
      expect(robot).toEqual(persona({ family: "robot", ...Object.fromEntries(keys.map((key) => [key, 9])) }));
    }
  });

  test.each([
    [1, 2, 2],
    [2, 2, 1],
    [5, 2, 1],
    [6, 3, 1],
    [6, 2, 0],
    [6, 1, 0],
  ])("a d6 of %i takes INT %i to %i", (face, int, left) => {
    const robot = persona({ family: "robot", int });
    malfunction(robot, scripted({ malfunction: [80, 1, face] }));
    expect([robot.attributes.int, isDead(robot)]).toEqual([left, left === 0]);
  });
});

describe("a new persona", () => {
  const SCHOLAR = [1250, 2500, 5000, 10000, 20000, 42500, 70000, 110000, 220000, 450000, 680000, 910000];
  const KNITE = [3000, 6000, 12000, 24000, 48000, 100000, 200000, 400000, 600000, 850000, 1100000, 1350000];
  const SOLDIER = [2000, 4000, 8000, 18000, 35000, 70000, 125000, 250000, 500000, 800000, 1100000, 1400000];
  const SPIE = [2750, 5500, 12000, 24000, 45000, 95000, 175000, 350000, 700000, 1000000, 1300000, 1600000];

  test.each([
    ["anthro", "biologist", SCHOLAR],
    ["anthro", "mechanic", SCHOLAR],
    ["anthro", "nomad", SCHOLAR],
    ["alien", "veterinarian", SCHOLAR],
    ["anthro", "knite", KNITE],
    ["anthro", null, KNITE],
    ["anthro", "spie", SPIE],
    ["anthro", "mercenary", SOLDIER],
    ["alien", null, SOLDIER],
    ["robot", "spie", SOLDIER],
  ])("the level of an %s %s follows its experience", (family, name, tops) => {
    const level = (experience) => levelFromExperience({ family, class: name }, experience);
    tops.forEach((top, index) => expect([level(top), level(top + 1)]).toEqual([index + 1, index + 2]));
  });

  test("its formulas go by family and size", () => {
    expect(ATTRIBUTE_FORMULAS).toEqual({
      anthro: { awe: "3d6", cha: "3d6", con: "3d6", dex: "3d6", int: "3d6", mstr: "4d4", pstr: "3d6" },
      alien: { awe: "3d6", cha: "3d6", con: "5d6-4", dex: "5d6-4", int: "5d6-4", mstr: "5d6-4", pstr: "6d6-5" },
    });
    expect([hpsFormula("anthro", 11, "tiny"), ALIEN_AR_FORMULA]).toEqual(["6d8+11", "3d100+500"]);
    expect(["tiny", "small", "medium", "large", "gigantic"].map((size) => hpsFormula("alien", 9, size))).toEqual([
      "9d4",
      "9d6",
      "9d8",
      "9d12",
      "9d20",
    ]);
    expect(Object.values(COVER_POINTS)).toEqual([-80, -125, -175, -220, -450]);
  });
});

test("treating a persona who is not dying changes nothing", () => {
  for (const changes of [{ hps: [0, 30] }, { hps: [5, 30] }]) {
    const fighter = persona(changes);
    treat(fighter, scripted());
    expect(fighter).toEqual(persona(changes));
  }
});

test("an anthro who is healed to 0 needs treating afresh", () => {
  const fighter = persona({ hps: [-2, 30], treated: true });
  heal(fighter, "hps", 2, "heal", scripted());
  expect(fighter.treated).toBe(false);
});

test("a robot at 0 HPS or less with some maximum left is neither dead, dying nor unconscious", () => {
  expect(conditions(persona({ family: "robot", hps: [-1, 30] }))).toEqual([]);
});

test("a robot resets as well with nobody listening", () => {
  const robot = persona({ family: "robot" });
  play([robot], {}, {}, (host, who) => harm(who, "hps", 32, "harm", host));
  expect(robot.hps).toEqual({ value: 25, max: 27 });
});
