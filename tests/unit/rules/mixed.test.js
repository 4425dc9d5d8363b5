import { describe, expect, test } from "vitest";
import { newBlow } from "../../../src/engine/attack/blow.ts";
import { runStage } from "../../../src/engine/attack/stages.ts";
import { conditionsOf } from "../../../src/engine/conditions.ts";
import { BODY_ATTRIBUTES } from "../../../src/rulesets/painful/body/fields.ts";
import { attacksPerMelee, currentValue, disabledLocations, hasBody } from "../../../src/rulesets/painful/body/body.ts";
import { harm } from "../../../src/engine/pools.ts";
import { readyWeapons } from "../../../src/engine/weapons.ts";
import { character, ego, gun, persona, weapon, wound } from "./fighters.js";
import { optionsWith, scripted, strike } from "./hosts.js";

const options = { painful: true };

describe("an attacker's edge", () => {
  const ATTACKERS = {
    ego: () =>
      ego({ brawl: 47, pain: { pp: 1 }, wounds: [wound("arm", "rightArm", 1)], weapons: [weapon("0", { toHit: 4 })] }),
    persona: () => persona({ class: "spie", level: 5, weapons: [weapon("0", { toHit: 4 })] }),
    character: () => character({ pp: 16, bonuses: { strike: 2 } }),
  };

  test.each([
    ["persona", 179, 17],
    ["character", 3, 15],
  ])("a %s with %i has 50 + %i against an ego", (type, from, edge) => {
    const event = strike(ATTACKERS[type](), ego(), { strike: 100 }, { modifier: 2, options: { expDie: "d6" } }).event(
      "strikeUnder",
    );
    expect(event).toMatchObject({
      needs: 52 + edge,
      conversion: { from, edge },
      working: [
        ["base", 50],
        ["edge", edge],
        ["modifier", 2],
      ],
    });
  });

  test.each([
    ["ego", "d1000", -90],
    ["ego", "d20", -2],
    ["character", "d100", 15],
    ["character", "d10", 1],
  ])("a %s has on %s %i against a persona", (type, expDie, bonus) => {
    expect(
      strike(ATTACKERS[type](), persona(), { strike: 1 }, { options: { expDie } }).event("strike").working,
    ).toEqual([["edge", bonus]]);
  });

  test.each([
    ["ego", 41, -9, -2],
    ["persona", 179, 17, 3],
  ])("a %s with %i has %i, so %i against a character", (type, from, edge, bonus) => {
    expect(strike(ATTACKERS[type](), character(), { strike: 1 }).event("strike")).toMatchObject({
      conversion: { from, edge },
      total: 1 + bonus,
    });
  });

  test("blindness and pain count for an ego with any weapon", () => {
    const attacker = ego({ eye: 90, eyesLost: 2, pain: { pp: 2 }, weapons: [gun()] });
    expect(strike(attacker, ego(), { strike: 31 }).event("strikeUnder").working).toEqual([
      ["eye", 90],
      ["blind", -50],
      ["pain", -10],
    ]);
  });

  test("a natural 20 doubles anyone's damage against a character, and nobody's against the others", () => {
    const blow = strike(
      ego({ meat: 95 }),
      character(),
      { strike: 20, damage: 1, location: 20, deep: 20, pain: 20 },
      { defence: "none" },
    );
    expect([blow.damage, blow.event("depth").chance]).toEqual([6, 19]);
    expect(strike(character(), persona(), { strike: 20, damage: 3 }, { options: { expDie: "d20" } }).damage).toBe(3);
  });

  test("a robot's deep chance is its PSTR", () => {
    const robot = persona({ family: "robot", pstr: 27, weapons: [weapon("1")] });
    expect(
      strike(robot, character(), { strike: 9, location: 20, deep: 28 }, { defence: "none" }).event("depth").chance,
    ).toBe(27);
  });
});

describe("a borrowed body", () => {
  const body = (fighter) => [...BODY_ATTRIBUTES.map((key) => currentValue(fighter, key)), attacksPerMelee(fighter)];

  test("comes from the present attributes", () => {
    expect(body(ego({ smarts: 14, cool: 29, meat: 44, brawl: 59 }))).toEqual([2, 5, 5, 8, 11, 8, 5, 11, 8]);
    expect(body(persona({ int: 1, mstr: 2, cha: 3, pstr: 4, dex: 5, con: 6 }))).toEqual([1, 2, 3, 4, 5, 6, 3, 5, 8]);
    const fighter = ego({ pain: { iq: 6 } });
    harm(fighter, "mojo", 60, "harm", scripted());
    expect(conditionsOf(fighter, optionsWith(options))).toEqual(["nutsoid", "shock"]);
  });

  test("is for all but robots, by option", () => {
    const fighters = [ego(), persona(), persona({ family: "alien" }), persona({ family: "robot" }), character()];
    expect(fighters.map((fighter) => hasBody(fighter, optionsWith(options)))).toEqual([true, true, true, false, true]);
    expect(fighters.map((fighter) => hasBody(fighter, optionsWith()))).toEqual([false, false, false, false, true]);
  });

  const shooter = (damage) => ego({ weapons: [gun(damage)] });

  test("an ego's margin is from its dodge with penalties, or else from the to-hit", () => {
    const lame = () => ego({ wounds: [wound("leg", "leftLeg", 2)] });
    const margin = (rolls, settings) =>
      strike(shooter("0"), lame(), { strike: 21, ...rolls }, { options, ...settings }).margin;
    expect([margin({ defence: 15 }), margin({ defence: 16 }), margin({ defence: 16 }, { aim: "head" })]).toEqual([
      0, 1, 1,
    ]);
    expect([margin({}, { defence: "none" }), margin({}, { defence: "none", modifier: 1 })]).toEqual([5, 6]);
    expect(strike(shooter("0"), lame(), { strike: 21, defence: 11 }, { options }).outcome).toBe("defended");
  });

  test("a shallow hit takes Guts and counts only for pain, at half", () => {
    const target = ego({ armour: 1, meat: 90 });
    const blow = strike(shooter("10"), target, { strike: 1, defence: 99, location: 7, deep: 21, pain: 1 }, { options });
    expect(blow).toMatchObject({ damage: 9, wound: null, painLoss: 1 });
    expect([target.guts.value, disabledLocations(target), blow.event("pain").needs]).toEqual([31, [], 4]);
  });

  test("a deep hit wounds, and disables by a share of HPS", () => {
    const target = persona();
    const blow = strike(shooter("3"), target, { strike: 999, location: 33, deep: 20, pain: 1 }, { options });
    expect([blow.wound, blow.painLoss, target.hps.value, disabledLocations(target)]).toEqual([
      "arm",
      2,
      27,
      ["leftArm"],
    ]);
  });

  test("a hit that armour stops has no location, and one that kills has no pain", () => {
    expect(strike(shooter("3"), ego({ armour: 3 }), { strike: 1, defence: 99 }, { options }).location).toBeNull();
    const alien = persona({ family: "alien", hps: 3 });
    expect(strike(shooter("3"), alien, { strike: 999, location: 33, deep: 99 }, { options }).painLoss).toBe(0);
  });
});

describe("any attack", () => {
  test("spends one ammunition, hit or miss, but not on a later blow of an area attack", () => {
    const attacker = ego({ weapons: [gun("1", { ammo: 1 })] });
    expect(strike(attacker, ego(), { strike: 99 }).event("ammo")).toEqual({ type: "ammo", left: 0 });
    expect(strike(attacker, ego(), { strike: 99 }, { blow: { paid: true } }).outcome).toBe("miss");
    expect(attacker.weapons[0].ammo).toBe(0);
  });

  test.each([
    ["attackerDown", { guts: [0, 40] }, {}],
    ["targetDead", {}, { guts: [-20, 40] }],
    ["empty", { weapons: [gun("1", { ammo: 0 })] }, {}],
    ["handNotAble", { hpTaken: { rightArm: 4 } }, {}],
  ])("is refused as %s, and nothing changes", (reason, own, theirs) => {
    const make = () => [ego({ weapons: [gun("1", { ammo: 2 })], ...structuredClone(own) }), ego(theirs)];
    const fighters = make();
    const blow = strike(...fighters, {}, { options: { painful: true, disableLimbs: true } });
    expect([blow.outcome, blow.host.events, fighters]).toEqual(["refused", [{ type: "refused", reason }], make()]);
  });

  test("is refused if the target has died before it is applied", () => {
    const [blow, host] = [{ ...newBlow("late", weapon()), damage: 5 }, scripted()];
    runStage("apply", blow, ego(), ego({ guts: [-20, 40] }), host);
    expect([blow.outcome, host.events]).toEqual(["refused", [{ type: "refused", reason: "targetDead" }]]);
  });

  test("is unarmed with no weapon to hand, with the left once the right is not able", () => {
    const first = (fighter) => readyWeapons(fighter, optionsWith({ disableLimbs: true }))[0];
    const stowed = [weapon("9", { stowed: true })];
    expect([ego(), persona(), character({ weapons: stowed })].map((fighter) => first(fighter).damage)).toEqual([
      "0",
      "1d4-3",
      "1d4",
    ]);
    expect(first(character())).toMatchObject({ id: "unarmed", name: "Unarmed", kind: "melee", hand: "right" });
    expect(first(character({ hpTaken: { rightHand: 1 } })).hand).toBe("left");
  });
});
