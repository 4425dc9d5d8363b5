import { describe, expect, test } from "vitest";
import { repairArmour } from "../../../src/engine/suits.ts";
import { treat } from "../../../src/engine/care.ts";
import { conditionsOf } from "../../../src/engine/conditions.ts";
import {
  attacksPerMelee,
  currentValue,
  effectiveStrength,
  isAble,
  woundedSkill,
} from "../../../src/rulesets/painful/body/body.ts";
import { characterFormula, rolledFigure } from "../../../src/rulesets/painful/generation.ts";
import { comaBonus, placeRecovery } from "../../../src/rulesets/painful/body/melee-end.ts";
import { character, ego, persona, suit, wound } from "./fighters.js";
import { optionsWith, play, scripted, wait } from "./hosts.js";

const conditions = (fighter) => conditionsOf(fighter, optionsWith());
const [LUNGS, KIDNEYS, DAZED] = [wound("lungs", "chest"), wound("kidneys", "abdomen"), wound("concussion", "head")];

describe("what wounds take", () => {
  test.each([
    ["nothing", [], 99, 21, 33, 199],
    ["lungs, once", [LUNGS, LUNGS], 74, 10, 16, 99],
    ["kidneys, once", [KIDNEYS, KIDNEYS], 9, 21, 8, 119],
    ["concussion, once", [DAZED, wound("brain", "head")], 74, 21, 24, 149],
    ["a brain wound that no longer concusses", [wound("brain", "head", 1, { melees: 0 })], 99, 21, 33, 199],
    ["all three, rounded once", [LUNGS, KIDNEYS, DAZED], 5, 10, 3, 0],
    [
      "legs, groin and feet, before fractions",
      [LUNGS, wound("leg", "leftLeg", 2), wound("groin", "groin", 4), wound("foot", "leftFoot", 13)],
      60,
      10,
      16,
      99,
    ],
    ["more than there is", [wound("foot", "leftFoot", 200)], 0, 21, 33, 199],
  ])("%s", (_, wounds, spd, pe, attacks, skill) => {
    const fighter = character({ spd: 99, pe: 21, attacks: 33, wounds });
    expect([
      currentValue(fighter, "spd"),
      currentValue(fighter, "pe"),
      attacksPerMelee(fighter),
      woundedSkill(fighter, 199, "both"),
    ]).toEqual([spd, pe, attacks, skill]);
    expect(currentValue(fighter, "pp")).toBe(10);
  });

  test("AT stays at 1 and IQ at 0, and only pain goes lower", () => {
    const fighter = character({ wounds: [LUNGS, KIDNEYS], iqLost: 15, pain: { iq: 2 } });
    const [iq, attacks] = [[], []];
    expect([currentValue(fighter, "iq", iq), attacksPerMelee(fighter, attacks)]).toEqual([-2, 1]);
    expect([iq, attacks]).toEqual([
      [
        ["iq", 10],
        ["wounds", -10],
        ["pain", -2],
      ],
      [
        ["base", 4],
        ["wounds", -3],
      ],
    ]);
  });

  test("arm and hand wounds hold only when that limb is used, and never touch current PS", () => {
    const fighter = character({
      wounds: [wound("arm", "leftArm", 3), wound("arm", "leftArm", 4), wound("hand", "rightHand", 5)],
    });
    expect(["none", "left", "right", "both"].map((limb) => woundedSkill(fighter, 90, limb))).toEqual([90, 50, 45, 5]);
    expect(["left", "right", "both"].map((hand) => effectiveStrength(fighter, hand))).toEqual([3, 5, 0]);
    expect(currentValue(fighter, "ps")).toBe(10);
  });

  test.each([
    ["rightArm", "left"],
    ["rightHand", "left"],
    ["leftArm", "right"],
    ["leftHand", "right"],
  ])("a disabled %s leaves the %s hand, and binds only by option", (location, left) => {
    const able = (options) =>
      ["left", "right", "both"].filter((hand) =>
        isAble(character({ hpTaken: { [location]: 2 } }), hand, optionsWith(options)),
      );
    expect([able({ disableLimbs: true }), able({})]).toEqual([[left], ["left", "right", "both"]]);
  });

  test("blindness from n damage at second t is over at t + n, and the wound stays", () => {
    const fighter = character({ wounds: [wound("eye", "head", 3)], eyesLost: 1 });
    wait(fighter, 14, 16);
    expect(conditions(fighter)).toEqual(["blind"]);
    wait(fighter, 16, 17);
    expect([conditions(fighter), fighter.body.wounds.length]).toEqual([[], 1]);
  });
});

describe("a melee's end", () => {
  test("each untreated wound bleeds by its own die, oldest first", () => {
    const wounds = [
      wound("neck", "neck"),
      wound("heart", "chest"),
      wound("heart", "chest", 2, { treated: true }),
      { ...LUNGS },
      { ...KIDNEYS },
      wound("brain", "head"),
      wound("leg", "leftLeg"),
    ];
    const fighter = character({ wounds });
    wait(fighter, 0, 14);
    const host = wait(fighter, 14, 15, { bleed: [5, 4, 3, 2, 1] });
    expect(host.asked.map(([, sides]) => sides)).toEqual([8, 6, 4, 4, 6]);
    expect(host.events.slice(0, 2)).toEqual([
      { type: "bleed", wound: "neck-neck-1", kind: "neck", sides: 8, face: 5 },
      { type: "pool", pool: "hp", from: 20, to: 15, cause: "neck" },
    ]);
    wait(fighter, 15, 29);
    expect([fighter.hp.value, fighter.sdc.value]).toEqual([5, 20]);
  });

  test("death stops everything", () => {
    const fighter = character({
      hp: [-10, 20],
      wounds: [wound("neck", "neck"), wound("brain", "head")],
      pain: { iq: 20 },
    });
    wait(fighter, 0, 60, { bleed: 1 });
    expect([fighter.hp.value, fighter.body.pain.iq, fighter.body.wounds[1].melees]).toEqual([-11, 20, 4]);
  });

  test("the coma bonus follows PE", () => {
    expect([15, 16, 17, 18, 19, 30, 31].map(comaBonus)).toEqual([0, 4, 5, 6, 8, 30, 31]);
  });

  test.each([
    [49, []],
    [50, ["coma"]],
  ])("in shock, %i against 40 + 6 + 3 leaves %j, and recovery follows", (coma, left) => {
    const fighter = character({ pe: 20, bonuses: { coma: 3 }, pain: { iq: 11, pe: 2 } });
    const host = wait(fighter, 0, 30, { coma }, { options: { comaBase: 40 } });
    expect(host.events[0]).toEqual({
      type: "coma",
      face: coma,
      working: [
        ["base", 40],
        ["pe", 6],
        ["bonus", 3],
      ],
      needs: 49,
      success: coma === 49,
    });
    expect([conditions(fighter), fighter.body.pain.iq]).toEqual([left, 9]);
  });

  test("an unconscious ego in shock rolls for coma; a character already in one does not", () => {
    expect(wait(ego({ guts: [-19, 40], pain: { iq: 20 } }), 14, 15, { coma: 1 }).event("coma").needs).toBe(50);
    wait(character({ hp: [1, 20], pain: { iq: 20 }, wounds: [wound("neck", "neck")] }), 0, 15, { bleed: 1 });
    expect(wait(character({ shockComa: true, pain: { iq: 20 } }), 0, 15).events).toEqual([
      { type: "recovery", points: { iq: 1 } },
    ]);
  });

  test("treatment stops blood loss, and ends a coma only once the shock is over", () => {
    const [fighter, host] = [character({ shockComa: true, pain: { iq: 11 }, wounds: [{ ...LUNGS }] }), scripted()];
    treat(fighter, host);
    expect([conditions(fighter), host.events]).toEqual([["coma", "shock"], [{ type: "treated" }]]);
    wait(fighter, 0, 15);
    expect(conditions(fighter)).toEqual(["coma"]);
    treat(fighter, host);
    expect([conditions(fighter), currentValue(fighter, "pe")]).toEqual([[], 5]);
  });

  test("a point a level goes to the lowest attribute in pain, looking again after each, ties in order", () => {
    const recovered = (changes, settings) => {
      const fighter = character({ iq: 1, pain: { me: 2, ps: 2, spd: 4 }, ...changes });
      return wait(fighter, 0, 15, {}, settings).event("recovery").points;
    };
    expect(recovered({ level: 3 })).toEqual({ spd: 2, me: 1 });
    expect(recovered({ level: 99 })).toEqual({ spd: 4, me: 2, ps: 2 });
    expect(recovered({ level: 3 }, { recoverFirst: () => "ps" })).toEqual({ ps: 2, spd: 1 });
    const others = [ego({ pain: { iq: 5 } }), persona({ level: 3, pain: { iq: 5 } })];
    expect(others.map((fighter) => wait(fighter, 0, 15).event("recovery").points.iq)).toEqual([1, 3]);
  });

  test("the player may place the points elsewhere, if they fit", () => {
    const fighter = character({ pain: { iq: 1, ps: 2 } });
    expect(
      [{ ps: 1 }, { iq: 2, me: 0 }, { ps: 3 }].map((wanted) => placeRecovery(fighter, { spd: 2 }, wanted)),
    ).toEqual([false, false, false]);
    expect(placeRecovery(fighter, { spd: 2 }, { ps: 2 })).toBe(true);
    expect(fighter).toEqual(character({ pain: { iq: 1, spd: 2 } }));
  });

  test("each concussion runs by itself, and a brain wound outlasts its own", () => {
    const wounds = [
      wound("concussion", "head", 1),
      wound("concussion", "head", 2),
      wound("brain", "head", 1, { treated: true, melees: 1 }),
    ];
    const fighter = character({ wounds });
    const left = () => fighter.body.wounds.map(({ kind, melees }) => [kind, melees]);
    wait(fighter, 14, 15);
    expect(left()).toEqual([
      ["concussion", 1],
      ["brain", 0],
    ]);
    wait(fighter, 15, 30);
    expect(left()).toEqual([["brain", 0]]);
  });
});

test("repair mends worn armour up to its maximum", () => {
  const [fighter, host] = [
    character({ suits: [suit(9, [1, 9]), suit(8, [7, 9]), suit(7, [1, 9], { stowed: true })] }),
    scripted(),
  ];
  repairArmour(fighter, 4, host);
  repairArmour(ego(), 4, host);
  expect(fighter.suits.map(({ sdc }) => sdc.value)).toEqual([5, 9, 1]);
  expect([host.events[0], host.events[2]]).toEqual([
    { type: "pool", pool: "armour", from: 1, to: 5, cause: "heal" },
    { type: "noSuchPool", pool: "sdc" },
  ]);
});

describe("a new character", () => {
  test.each([
    ["pp", 0, "3d6"],
    ["pp", -2, "3d6-2"],
    ["sdc", 10, "4d6+10"],
    ["hp", 3, "2d6+15"],
  ])("rolls %s with %i added as %s, at a PE of 12", (key, plus, formula) => {
    expect(characterFormula(key, plus, 12)).toBe(formula);
  });

  test("has at least 1 of everything", () => {
    expect([-3, 1, 7].map(rolledFigure)).toEqual([1, 1, 7]);
  });
});

test("one wound that bleeds is enough", () => {
  const wounds = [wound("neck", "neck", 1, { treated: true }), wound("neck", "neck", 2)];
  expect(conditions(character({ wounds }))).toEqual(["bleeding"]);
});

test("the dead are not treated, and only a character has armour to repair", () => {
  const [dead, other] = [character({ hp: [-11, 20], wounds: [wound("neck", "neck")] }), ego()];
  expect(play([dead], {}, {}, (host, who) => treat(who, host)).events).toEqual([]);
  expect(dead.body.wounds[0].treated).toBe(false);
  const { events } = play([other], {}, {}, (host, who) => repairArmour(who, 5, host));
  expect(events).toEqual([{ type: "noSuchPool", pool: "sdc" }]);
});

test("a skill that uses no limb ignores wounded arms and hands", () => {
  const fighter = character({ wounds: [wound("arm", "rightArm"), wound("hand", "leftHand")] });
  expect(woundedSkill(fighter, 90, "none")).toBe(90);
});
