import { afterEach, describe, expect, test } from "vitest";
import { treat } from "../../../src/engine/care.ts";
import { conditionsOf, isDown } from "../../../src/engine/conditions.ts";
import { dropSpentOverrides, setCondition } from "../../../src/engine/overrides.ts";
import { CONDITION_TABLE } from "../../../src/engine/registry.ts";
import { attacksPerMelee, currentValue } from "../../../src/rulesets/painful/body/body.ts";
import { WOUND_TABLE } from "../../../src/rulesets/painful/body/wound-table.ts";
import { dodgeBonus } from "../../../src/rulesets/painful/bonuses.ts";
import { character, ego, persona, wound } from "./fighters.js";
import { endanger, optionsWith, scripted, wait } from "./hosts.js";

const options = optionsWith();

afterEach(() => {
  delete WOUND_TABLE.burn;
  delete CONDITION_TABLE.petrified;
});

describe("a wound that a module adds", () => {
  const BURN = { where: ["leftFoot"], band: [1, 30], bleeds: 4, penalties: ["dodge"], fractions: { attacks: 1 / 2 } };
  const add = () => (WOUND_TABLE.burn = BURN);

  test.each([
    [30, "burn"],
    [31, "foot"],
  ])("is rolled on its own band: %i makes a %s wound", (face, kind) => {
    add();
    expect(endanger(character(), 3, 100, { location: 93, deep: 1, wound: face, pain: 20 }).wound).toBe(kind);
  });

  test("has its row's penalties and fractions", () => {
    add();
    const burnt = character({ wounds: [wound("burn", "leftFoot", 3)] });
    expect([dodgeBonus(burnt, options), attacksPerMelee(burnt), currentValue(burnt, "spd")]).toEqual([-3, 2, 10]);
  });

  test("bleeds by its row's die until it is treated", () => {
    add();
    const burnt = character({ wounds: [wound("burn", "leftFoot", 3)] });
    wait(burnt, 0, 15, { bleed: 4 });
    treat(burnt, scripted());
    wait(burnt, 15, 30);
    expect(burnt.hp.value).toBe(16);
  });
});

test.each(["burn", "constructor"])("a wound of the unknown kind %s is kept, and does nothing", (kind) => {
  const stray = () => wound(kind, "leftFoot", 3, { melees: 2, seconds: 9 });
  const fighter = character({ wounds: [stray()] });
  wait(fighter, 0, 60);
  expect([fighter.body.wounds, conditionsOf(fighter, options), attacksPerMelee(fighter)]).toEqual([[stray()], [], 4]);
});

test("a condition that a module adds can be set, and puts a fighter down if its row says so", () => {
  CONDITION_TABLE.petrified = { down: true };
  const fighter = ego();
  setCondition(fighter, "petrified", true, scripted());
  expect([conditionsOf(fighter, options), isDown(fighter, options)]).toEqual([["petrified"], true]);
});

test("an unknown condition is kept, and does nothing", () => {
  const fighter = ego({ imposed: ["petrified"], lifted: ["cursed"] });
  dropSpentOverrides(fighter, options);
  expect([conditionsOf(fighter, options), isDown(fighter, options)]).toEqual([[], false]);
  expect(fighter).toMatchObject({ imposed: ["petrified"], lifted: ["cursed"] });
});

test.each([
  ["an ego with no Guts", ego({ guts: [0, 40] }), true],
  ["an ego with no Mojo", ego({ mojo: [0, 40] }), true],
  ["an ego who plays on", ego({ mojo: [-20, 10], nutsoid: true, playingOn: true }), false],
  ["an ego in shock", ego({ pain: { iq: 11 } }), true],
  ["an anthro with no HPS", persona({ hps: [0, 30] }), true],
  ["a dead alien", persona({ family: "alien", hps: [0, 30] }), true],
  ["a persona in a coma", persona({ shockComa: true }), true],
  ["a character with no HP", character({ hp: [0, 20] }), true],
  ["a blind character", character({ eyesLost: 2 }), false],
])("whether %s is down agrees with its conditions' rows", (_, fighter, down) => {
  const byRows = conditionsOf(fighter, options).some((name) => CONDITION_TABLE[name].down);
  expect([isDown(fighter, options), byRows]).toEqual([down, down]);
});
