import { describe, expect, test } from "vitest";
import { habitualDefence } from "../../../src/engine/attack/habits.ts";
import { character, gun, suit, weapon, wound } from "./fighters.js";
import { strike } from "./hosts.js";

const TAKE_IT = { defence: "none" };
/** The rest of a shallow hit on the chest. */
const LANDS = { location: 20, deep: 100, pain: 20 };
const swordsman = (changes) => character({ weapons: [weapon("4")], ...changes });
const gunman = (changes) => character({ weapons: [gun("4")], ...changes });
const HURT_HAND = { hpTaken: { rightHand: 1 } };

describe("the strike", () => {
  test.each([
    [1, 30, "miss"],
    [2, 3, "hit"],
    [4, 0, "miss"],
    [5, 0, "hit"],
    [19, -15, "miss"],
    [20, -30, "hit"],
  ])("a natural %i with %i is a %s", (face, modifier, outcome) => {
    const blow = strike(
      swordsman(),
      character({ sdc: 99 }),
      { strike: face, ...(outcome === "hit" && LANDS) },
      { ...TAKE_IT, modifier },
    );
    expect(blow.outcome).toBe(outcome);
    expect(blow.event("strike")).toMatchObject({
      sides: 20,
      face,
      total: face + modifier,
      needs: 5,
      success: outcome === "hit",
      critical: face === 20,
      cap: null,
      conversion: null,
    });
  });

  test.each([
    ["melee", 15, 0],
    ["melee", 16, 1],
    ["melee", 17, 1],
    ["thrown", 18, 2],
    ["powered", 30, 0],
  ])("a %s weapon with PP %i adds %i", (kind, pp, added) => {
    const attacker = character({ pp, bonuses: { strike: 2 }, weapons: [weapon("0", { kind, toHit: 4 })] });
    expect(strike(attacker, character(), { strike: 1 }).event("strike").total).toBe(7 + added);
  });

  test.each([
    ["right", -3],
    ["left", -12],
    ["both", -15],
  ])("wounds count against the %s hand by %i", (hand, points) => {
    const wounds = [
      wound("arm", "rightArm", 1),
      wound("hand", "rightHand", 2),
      wound("arm", "leftArm", 4),
      wound("hand", "leftHand", 8),
    ];
    const attacker = character({ pp: 20, pain: { pp: 3 }, eyesLost: 2, wounds, weapons: [weapon("0", { hand })] });
    expect(strike(attacker, character(), { strike: 1 }).event("strike").working).toEqual([
      ["pp", 1],
      ["wounds", points],
      ["blind", -10],
    ]);
  });

  test("PS above 15 and the typed bonus add to melee damage only, and a natural 20 doubles the sum", () => {
    const damage = (kind, face, changes) => {
      const attacker = character({ ps: 19, bonuses: { damage: 2 }, weapons: [weapon("1d4", { kind })], ...changes });
      return strike(attacker, character({ sdc: 99 }), { strike: face, damage: 3, ...LANDS }, TAKE_IT).event("damage")
        .working;
    };
    expect(damage("melee", 20)).toEqual([
      ["dice", 3],
      ["ps", 4],
      ["bonus", 2],
      ["doubled", 9],
    ]);
    expect(damage("melee", 19, { wounds: [wound("hand", "rightHand", 3)] })).toEqual([
      ["dice", 3],
      ["ps", 1],
      ["bonus", 2],
    ]);
    expect(damage("melee", 19, { ps: 9 })).toEqual([
      ["dice", 3],
      ["bonus", 2],
    ]);
    expect([damage("thrown", 19), damage("powered", 19)]).toEqual([[["dice", 3]], [["dice", 3]]]);
  });
});

describe("the defence", () => {
  const kindUsed = (attacker, target, settings) => {
    const blow = strike(attacker, target, { strike: 5, defence: 20 }, settings);
    return [blow.event("defence").kind, blow.host.spent];
  };

  test("a parry is free and only against melee; a dodge costs an attack", () => {
    expect(kindUsed(swordsman(), character())).toEqual(["parry", 0]);
    expect(kindUsed(swordsman(), character(), { defence: "dodge" })).toEqual(["dodge", 1]);
    expect(kindUsed(gunman(), character())).toEqual(["dodge", 1]);
    expect(
      kindUsed(character({ weapons: [weapon("1", { kind: "thrown" })] }), character(), { defence: "parry" }),
    ).toEqual(["dodge", 1]);
  });

  test.each([
    ["a gun, so the right hand", [gun("1", { hand: "left" })], "dodge"],
    ["a left-handed blade, even an empty one", [gun(), weapon("1", { hand: "left", ammo: 0 }), weapon()], "parry"],
    ["a two-handed blade", [weapon("1", { hand: "both" })], "dodge"],
    ["a stowed left-handed blade", [weapon("1", { hand: "left", stowed: true }), weapon()], "dodge"],
    ["bare hands, so the left", [], "parry"],
  ])("with the right hand disabled and %s", (_, weapons, kind) => {
    expect(kindUsed(swordsman(), character({ ...HURT_HAND, weapons }), { options: { disableLimbs: true } })[0]).toBe(
      kind,
    );
    expect(kindUsed(swordsman(), character({ ...HURT_HAND, weapons }))[0]).toBe("parry");
  });

  test("a parry suffers from arm wounds, a dodge from leg and groin wounds, and both from blindness", () => {
    const working = (defence) => {
      const wounds = [
        wound("arm", "rightArm", 1),
        wound("arm", "leftArm", 2),
        wound("hand", "rightHand", 4),
        wound("leg", "leftLeg", 8),
        wound("groin", "groin", 16),
        wound("foot", "leftFoot", 32),
        wound("eye", "head", 1),
      ];
      const target = character({
        pp: 18,
        bonuses: { parry: 40, dodge: 50 },
        wounds,
        weapons: [weapon("1", { hand: "both", toHit: 9 })],
      });
      return strike(swordsman(), target, { strike: 5, defence: 20 }, { defence }).event("defence").working;
    };
    expect(working("parry")).toEqual([
      ["bonus", 40],
      ["pp", 2],
      ["wounds", -3],
      ["blind", -10],
    ]);
    expect(working("dodge")).toEqual([
      ["bonus", 50],
      ["pp", 2],
      ["wounds", -24],
      ["blind", -10],
    ]);
  });

  test.each([
    [12, 0, 10, 2, "defended"],
    [12, 0, 9, 2, "hit"],
    [12, 0, 1, 11, "defended"],
    [19, 2, 20, 0, "hit"],
    [20, 0, 19, 30, "hit"],
    [20, 9, 20, -9, "defended"],
  ])("a strike of %i + %i against a parry of %i + %i is %s", (face, modifier, defence, parry, outcome) => {
    const rolls = { strike: face, defence, ...(outcome === "hit" && LANDS) };
    const blow = strike(swordsman(), character({ sdc: 99, bonuses: { parry } }), rolls, { modifier });
    expect(blow.outcome).toBe(outcome);
    expect(blow.event("defence")).toMatchObject({
      sides: 20,
      total: defence + parry,
      needs: face + modifier,
      success: outcome !== "hit",
    });
  });

  test.each([
    ["melee", 0, ["parry", "none"], "parry", false],
    ["melee", 1, ["parry", "dodge", "none"], "parry", true],
    ["powered", 1, ["dodge", "none"], "none", false],
    ["powered", 2, ["dodge", "none"], "dodge", false],
  ])("against %s with %i attacks left the choices are %j", (kind, attacksLeft, choices, usual, mayRollWithBlow) => {
    const blow = strike(
      character({ weapons: [weapon("4", { kind })] }),
      character(),
      { strike: 9, ...LANDS },
      { ...TAKE_IT, attacksLeft },
    );
    expect(blow.host.offers[0]).toEqual({ sides: 20, freeDodge: false, choices, usual, mayRollWithBlow, attacksLeft });
    expect(blow.event("undefended")).toBeDefined();
  });

  test("with no attacks left there is no dodge, and the down have no defence at all", () => {
    const settings = { defence: "dodge", rollWithBlow: true };
    for (const [attacker, target, attacksLeft] of [
      [swordsman(), character(), 0],
      [gunman(), character(), 0],
      [swordsman(), character({ hp: [0, 20] }), 4],
    ]) {
      const blow = strike(attacker, target, { strike: 9, ...LANDS }, { ...settings, attacksLeft });
      expect([blow.event("undefended"), blow.host.spent, blow.damage]).toEqual([{ type: "undefended" }, 0, 4]);
    }
  });

  test.each([
    ["usual", true, 2, "parry", true],
    ["usual", true, 1, "parry", false],
    ["usual", false, 3, "dodge", true],
    ["usual", false, 2, "dodge", false],
    ["dodge", true, 2, "dodge", false],
    ["dodge", true, 1, "parry", false],
    ["parry", true, 3, "parry", true],
    ["parry", false, 3, "none", true],
    ["none", true, 2, "none", true],
  ])("the habit %s (may parry: %s) with %i left is %s", (habit, parries, attacksLeft, kind, rollWithBlow) => {
    const offer = {
      choices: [...(parries ? ["parry"] : []), "dodge", "none"],
      usual: parries ? "parry" : "dodge",
      attacksLeft,
    };
    expect([habitualDefence(offer, habit, true), habitualDefence(offer, habit, false)]).toEqual([
      { kind, rollWithBlow },
      { kind, rollWithBlow: false },
    ]);
  });
});

describe("armour and margin", () => {
  test("a total at or under the AR damages the first sound suit alone, and the excess is lost", () => {
    const target = character({ suits: [suit(19, 9, { stowed: true }), suit(18, [0, 9]), suit(12, 6)] });
    const settings = { ...TAKE_IT, rollWithBlow: true };
    const first = strike(swordsman(), target, { strike: 12 }, settings);
    expect([first.outcome, first.host.spent, first.event("armour"), first.event("pool")]).toEqual([
      "armour",
      0,
      { type: "armour", ar: 12, total: 12, stops: true },
      { type: "pool", pool: "armour", from: 6, to: 2, cause: "hit" },
    ]);
    strike(swordsman(), target, { strike: 5 }, settings);
    expect([target.suits.map(({ sdc }) => sdc.value), target.sdc.value]).toEqual([[9, 0, 0], 20]);
    expect(strike(swordsman(), target, { strike: 5, ...LANDS }, TAKE_IT)).toMatchObject({ outcome: "hit", margin: 1 });
  });

  test.each([
    [15, 2, 3, 11],
    [15, 9, 3, 6],
    [15, 9, 14, 1],
    [15, 12, 9, 3],
    [20, 2, 25, 0],
  ])("a strike of %i past a parry of %i and AR %i has a margin of %i", (face, defence, ar, margin) => {
    expect(
      strike(swordsman(), character({ sdc: 99, suits: [suit(ar, 9)] }), { strike: face, defence, ...LANDS }),
    ).toMatchObject({ outcome: "hit", margin });
  });
});

describe("rolling with the blow", () => {
  const settings = { ...TAKE_IT, rollWithBlow: true };

  test.each([
    [12, 9, 7],
    [12, 10, 3],
    [20, 19, 14],
    [20, 20, 7],
  ])("against %i, a %i + 2 leaves %i of 7", (face, rollWithBlow, damage) => {
    const target = character({
      pp: 30,
      eyesLost: 2,
      sdc: 99,
      bonuses: { roll: 5 },
      wounds: [wound("leg", "leftLeg", 3)],
    });
    const blow = strike(
      swordsman({ weapons: [weapon("7")] }),
      target,
      { strike: face, rollWithBlow, ...LANDS },
      settings,
    );
    expect([blow.damage, blow.host.spent]).toEqual([damage, 1]);
    expect(blow.event("rollWithBlow")).toEqual({
      type: "rollWithBlow",
      face: rollWithBlow,
      working: [
        ["bonus", 5],
        ["wounds", -3],
      ],
      total: rollWithBlow + 2,
      needs: face,
      success: rollWithBlow === 10 || rollWithBlow === 20,
    });
  });

  test("it is only against melee, and needs an attack left after a dodge", () => {
    expect(strike(gunman(), character(), { strike: 9, ...LANDS }, settings).damage).toBe(4);
    const dodging = { defence: "dodge", rollWithBlow: true };
    expect(
      strike(swordsman(), character(), { strike: 9, defence: 1, ...LANDS }, { ...dodging, attacksLeft: 1 }).damage,
    ).toBe(4);
    expect(
      strike(
        swordsman(),
        character(),
        { strike: 9, defence: 1, rollWithBlow: 9, ...LANDS },
        { ...dodging, attacksLeft: 2 },
      ).damage,
    ).toBe(2);
  });

  test("a hit for 0 still rolls it and a location, and nothing else", () => {
    const blow = strike(
      swordsman({ weapons: [weapon("0")] }),
      character(),
      { strike: 9, rollWithBlow: 1, location: 1 },
      settings,
    );
    expect(blow).toMatchObject({ outcome: "hit", damage: 0, location: "head", deep: false, wound: null, painLoss: 0 });
  });
});
