import { describe, expect, test } from "vitest";
import { conditionsOf } from "../../../src/engine/conditions.ts";
import { currentValue, disabledLocations, shockedAttributes } from "../../../src/rulesets/painful/body/body.ts";
import { locationAt, LOCATIONS, reaches, shareOf } from "../../../src/rulesets/painful/body/locations.ts";
import { harm, heal } from "../../../src/engine/pools.ts";
import { character, ego, gun, persona, suit, weapon, wound } from "./fighters.js";
import { endanger, optionsWith, scripted, strike } from "./hosts.js";

const conditions = (fighter, options) => conditionsOf(fighter, optionsWith(options));
const DEEP = { deep: 1, pain: 20 };
const SHALLOW = { deep: 100, pain: 20 };

describe("location", () => {
  test.each([
    ["head", 1, 5, 25],
    ["neck", 6, 8, 5],
    ["chest", 9, 30, 35],
    ["leftArm", 31, 36, 10],
    ["rightArm", 37, 42, 10],
    ["abdomen", 43, 65, 25],
    ["leftHand", 66, 69, 5],
    ["rightHand", 70, 73, 5],
    ["groin", 74, 76, 5],
    ["leftLeg", 77, 84, 15],
    ["rightLeg", 85, 92, 15],
    ["leftFoot", 93, 96, 5],
    ["rightFoot", 97, 100, 5],
  ])("%s is %i to %i, with a share of %i percent, rounded up", (location, from, to, share) => {
    expect([locationAt(from), locationAt(to), shareOf(location, 100), shareOf(location, 101)]).toEqual([
      location,
      location,
      share,
      share + 1,
    ]);
  });

  test("a shift does not wrap, and a d100 has no other faces", () => {
    const reachable = (face, margin) => LOCATIONS.filter((location) => reaches(face, margin, location));
    expect([reachable(1, 5), reachable(100, 3)]).toEqual([["head", "neck"], ["rightFoot"]]);
    expect(() => locationAt(101)).toThrow("A d100 has no face 101.");
  });

  const tap = (location, settings) =>
    strike(
      character({ weapons: [weapon("0")] }),
      character(),
      { strike: 9, location },
      { defence: "none", ...settings },
    );

  test.each([
    [10, "head", "head"],
    [11, "head", "chest"],
    [26, "leftArm", "leftArm"],
    [25, "leftArm", "chest"],
  ])("with a margin of 5, %i aimed at %s lands on %s", (face, aim, location) => {
    const blow = tap(face, { aim, chosenAim: "neck" });
    expect(blow.event("location")).toEqual({ type: "location", face, margin: 5, rolled: "chest", location });
    expect(blow.host.offers).toHaveLength(1);
  });

  test("with no aim the attacker is asked only if the margin reaches another location", () => {
    const asked = (face, modifier = 0) => tap(face, { modifier }).host.offers[1];
    expect([asked(13), asked(14), asked(25), asked(26)]).toEqual([
      { face: 13, margin: 5 },
      undefined,
      undefined,
      { face: 26, margin: 5 },
    ]);
    expect([asked(1, -1), asked(100, -2)]).toEqual([undefined, undefined]);
    expect([tap(13, { chosenAim: "neck" }).location, tap(13, { chosenAim: "head" }).location]).toEqual([
      "neck",
      "chest",
    ]);
  });
});

describe("deep or shallow", () => {
  test.each([
    ["powered", 35],
    ["melee", 11],
    ["thrown", 11],
  ])("a %s hit is deep at %i or under", (kind, chance) => {
    for (const deep of [chance, chance + 1]) {
      const attacker = character({
        ps: 14,
        pain: { ps: 1 },
        wounds: [wound("arm", "rightArm", 2)],
        weapons: [weapon("2", { kind, pv: 7 })],
      });
      const target = character();
      const blow = strike(attacker, target, { strike: 15, location: 80, deep, pain: 20 }, { defence: "none" });
      expect(blow.event("depth")).toEqual({ type: "depth", face: deep, chance, deep: deep === chance });
      expect([target.hp.value, target.sdc.value]).toEqual(deep === chance ? [18, 20] : [20, 18]);
    }
  });

  test("with no chance there is no roll", () => {
    expect(endanger(character(), 2, 0, { location: 20, pain: 20 }).event("depth")).toEqual({
      type: "depth",
      face: null,
      chance: 0,
      deep: false,
    });
  });

  test("a location's share of SDC is used up across hits, and the overflow wounds", () => {
    const target = character();
    expect(endanger(target, 2, 1, { location: 80, ...SHALLOW }).wound).toBeNull();
    expect(endanger(target, 3, 1, { location: 80, ...SHALLOW })).toMatchObject({
      deep: false,
      wound: "leg",
      hpDamage: 2,
    });
    expect([target.sdc.value, target.hp.value, disabledLocations(target)]).toEqual([17, 18, []]);
    expect(endanger(target, 1, 1, { location: 80, ...SHALLOW }).event("disabled")).toEqual({
      type: "disabled",
      location: "leftLeg",
    });
    expect(endanger(target, 1, 1, { location: 80, ...SHALLOW }).event("disabled")).toBeUndefined();
    expect(target.body.wounds.map(({ damage }) => damage)).toEqual([2, 1, 1]);
  });

  test("the body's SDC limits a share, and without locationSdc is the only limit", () => {
    expect(endanger(character({ sdc: [1, 20] }), 3, 1, { location: 80, ...SHALLOW }).hpDamage).toBe(2);
    expect(
      endanger(character(), 22, 1, { location: 7, ...SHALLOW }, { options: { locationSdc: false } }).hpDamage,
    ).toBe(2);
  });

  test("harm to SDC stops at 0 and uses no share; full SDC restores the shares", () => {
    const target = character({ sdc: [9, 20], sdcTaken: { neck: 1 } });
    harm(target, "sdc", 50, "harm", scripted());
    heal(target, "sdc", 19, "heal", scripted());
    expect(target).toEqual(character({ sdc: [19, 20], sdcTaken: { neck: 1 } }));
    heal(target, "sdc", 9, "heal", scripted());
    expect(target).toEqual(character());
  });

  test.each([
    [19, []],
    [20, ["coma"]],
    [30, ["coma"]],
    [31, ["dead"]],
  ])("%i off 20 HP with a sheet PE of 10 leaves %j", (amount, left) => {
    const target = character({ pain: { pe: 4 } });
    harm(target, "hp", amount, "harm", scripted());
    expect(conditions(target)).toEqual(left);
  });

  test("a killing hit may disable, but makes no wound and no pain", () => {
    const target = character({ hp: [-5, 20] });
    expect(endanger(target, 5, 50, { location: 7, ...DEEP }).wound).toBe("neck");
    expect(endanger(target, 1, 50, { location: 95, deep: 1 })).toMatchObject({ deep: true, wound: null, painLoss: 0 });
    expect([conditions(target), disabledLocations(target), target.body.wounds.length]).toEqual([
      ["dead"],
      ["neck", "leftFoot"],
      1,
    ]);
  });
});

describe("wounds", () => {
  test.each([
    [20, 10, "heart"],
    [20, 11, "lungs"],
    [20, 45, "lungs"],
    [20, 46, null],
    [50, 60, "kidneys"],
    [50, 61, null],
    [1, 10, "brain"],
    [1, 11, "concussion"],
    [1, 60, "concussion"],
    [1, 61, "eye"],
    [1, 70, "eye"],
    [1, 71, null],
    [7, null, "neck"],
    [31, null, "arm"],
    [37, null, "arm"],
    [66, null, "hand"],
    [70, null, "hand"],
    [75, null, "groin"],
    [77, null, "leg"],
    [85, null, "leg"],
    [93, null, "foot"],
    [97, null, "foot"],
  ])("location %i with a wound roll of %s is %s", (location, face, kind) => {
    const target = character();
    const blow = endanger(target, 3, 50, { location, wound: face ?? [], ...DEEP });
    expect(blow.event("wound")).toEqual({ type: "wound", face, wound: kind, damage: 3 });
    expect(target.body.wounds).toEqual(
      kind
        ? [
            {
              id: "hazard",
              kind,
              location: locationAt(location),
              damage: 3,
              treated: false,
              melees: { brain: 12, concussion: 3 }[kind] ?? 0,
              seconds: kind === "eye" ? 3 : 0,
            },
          ]
        : [],
    );
    expect(conditions(target).includes("bleeding")).toBe(["heart", "lungs", "kidneys", "brain", "neck"].includes(kind));
  });

  test.each([
    [0, 61, null],
    [25, 85, "eye"],
    [25, 86, null],
  ])("with an eyeChance of %i, %i is %s", (eyeChance, face, kind) => {
    expect(endanger(character(), 1, 50, { location: 1, wound: face, ...DEEP }, { options: { eyeChance } }).wound).toBe(
      kind,
    );
  });

  test("each brain wound costs IQ by itself, and there are only two eyes to lose, for good", () => {
    const target = character({ hp: 50 });
    const head = (amount, face, type) =>
      endanger(target, amount, 50, { location: 1, wound: face, ...DEEP }).event(type);
    expect([2, 2, 5].map((amount) => head(amount, 1, "iqLost"))).toEqual([
      undefined,
      undefined,
      { type: "iqLost", points: 2 },
    ]);
    expect([1, 1, 1].map((amount) => head(amount, 61, "eyeLost")?.eyesLost)).toEqual([1, 2, undefined]);
    target.body.pain.me = 1;
    heal(target, "hp", 11, "heal", scripted());
    expect(target.body.wounds).toHaveLength(6);
    heal(target, "hp", 1, "heal", scripted());
    expect(target).toEqual(character({ hp: 50, eyesLost: 2, iqLost: 2, pain: { me: 1 } }));
    expect([currentValue(target, "iq"), conditions(target)]).toEqual([8, ["blind"]]);
  });

  test("a brain wound counts a maximum of 0 HP as 1", () => {
    const target = character({ hp: 0 });
    expect(endanger(target, 2, 50, { location: 1, wound: 1, ...DEEP }).event("iqLost").points).toBe(40);
    expect([target.body.iqLost, currentValue(target, "iq")]).toEqual([40, 0]);
  });
});

describe("pain", () => {
  test.each([
    [7, 0],
    [6, 0],
    [5, 1],
    [1, 5],
  ])("against 9 HP and half of 7 SDC, a %i + 6 loses %i", (face, loss) => {
    const target = character({ pe: 20, me: 17, pain: { me: 1 }, bonuses: { pain: 2 } });
    const blow = endanger(target, 16, 1, { location: 20, deep: 2, wound: 20, pain: face });
    expect(blow.event("pain")).toEqual({
      type: "pain",
      face,
      working: [
        ["pe", 3],
        ["me", 1],
        ["bonus", 2],
      ],
      total: face + 6,
      needs: 12,
      success: loss === 0,
      loss,
    });
    expect(Object.values(target.body.pain)).toEqual([loss, loss + 1, loss, loss, loss, loss, loss, loss]);
  });

  test("at a target of 0 there is no save", () => {
    expect(endanger(character(), 1, 0, { location: 20 }).event("pain")).toBeUndefined();
  });

  test.each(["iq", "me", "ma", "ps", "pp", "pe", "pb", "spd"])("%s below 0 is shock", (key) => {
    const [steady, shocked] = [10, 11].map((points) => character({ pain: { [key]: points } }));
    expect([conditions(steady), conditions(shocked), shockedAttributes(shocked, optionsWith())]).toEqual([
      [],
      ["shock"],
      [key],
    ]);
    expect(conditions(shocked, { shockFromAll: false })).toEqual(key === "pb" || key === "ma" ? [] : ["shock"]);
  });
});

describe("a hazard", () => {
  test("ignores armour, and is plain damage on a fighter with no body", () => {
    const [armoured, plain, robot] = [
      character({ suits: [suit(20, 50)] }),
      ego({ armour: 5 }),
      persona({ family: "robot" }),
    ];
    expect(endanger(armoured, 2, 0, { location: 9, pain: 20 })).toMatchObject({ margin: 0, location: "chest" });
    endanger(plain, 3, 100, {});
    endanger(robot, 3, 100, {}, { options: { painful: true } });
    expect([armoured.sdc.value, plain.guts.value, plain.disturbed, robot.hps.value]).toEqual([18, 37, 1, 27]);
  });

  test("of 0 has no location, and on the dead does nothing", () => {
    expect(endanger(character(), 0, 100, {}).location).toBeNull();
    expect(endanger(character({ hp: [-11, 20], weapons: [gun()] }), 5, 100, {}).host.events).toEqual([]);
  });
});

test("a shallow hit that spills into HP counts only the rest against the location's SDC", () => {
  const target = character({ sdc: [3, 20] });
  const { host } = endanger(target, 5, 1, { location: 20, ...SHALLOW, wound: 1 });
  expect([target.body.sdcTaken.chest, target.body.hpTaken.chest]).toEqual([3, 2]);
  const pools = host.events.filter(({ type }) => type === "pool");
  expect(pools.map(({ pool, cause }) => `${pool} ${cause}`)).toEqual(["sdc hit", "hp hit"]);
});

test.each([
  ["SDC", 100, "sdc"],
  ["HP", 1, "hp"],
])("a hit that takes %s alone reports that pool alone", (_, deep, pool) => {
  const { host } = endanger(character(), 2, 50, { location: 33, deep, pain: 20 });
  expect(host.events.filter(({ type }) => type === "pool")).toMatchObject([{ pool }]);
});

test("only a brain wound costs IQ", () => {
  const target = character();
  endanger(target, 5, 100, { location: 33, ...DEEP });
  expect([target.body.wounds.length, target.body.iqLost]).toEqual([1, 0]);
});
