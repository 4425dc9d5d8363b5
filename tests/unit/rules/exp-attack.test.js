import { describe, expect, test } from "vitest";
import { strikeDie } from "../../../src/engine/attack/stages.ts";
import { armourRating, attackBonus, damageAdjuster, toDiePoints } from "../../../src/rulesets/exp/ratings.ts";
import { character, ego, gun, persona, weapon, wound } from "./fighters.js";
import { optionsWith, strike } from "./hosts.js";

const KINDS = ["melee", "thrown", "powered"];
const bonus = (fighter, options, details) => attackBonus(fighter, weapon("0", details), optionsWith(options));

describe("the bonus", () => {
  test.each([
    ["biologist", 15, [0, 0, 15]],
    ["knite", 40, [25, 20, 30]],
    ["mechanic", 25, [15, 10, 15]],
    ["mercenary", 50, [100, 100, 100]],
    ["nomad", 30, [15, 35, 0]],
    ["nothing", 1, [5, 0, 10]],
    ["spie", 35, [25, 20, 25]],
    ["veterinarian", 5, [0, 0, 10]],
  ])("a %s has %i a level, and keeps %j percent unpractised", (name, each, kept) => {
    for (const family of ["anthro", "alien"]) {
      const fighter = persona({ family, class: name, level: 100 });
      expect(bonus(fighter, {}, { practised: false })).toBe(each * 100);
      expect(bonus(fighter, { proficiencies: true })).toBe(each * 100);
      expect(KINDS.map((kind) => bonus(fighter, { proficiencies: true }, { kind, practised: false }))).toEqual(
        kept.map((percent) => percent * each),
      );
    }
  });

  test("a robot goes by INT whatever its class, a classless alien by DEX, a classless anthro as a Nothing", () => {
    const unpractised = (changes) =>
      bonus(persona({ level: 30, int: 7, dex: 9, ...changes }), { proficiencies: true }, { practised: false });
    expect([{ family: "robot", class: "nomad" }, { family: "alien" }, {}].map(unpractised)).toEqual([210, 270, 1]);
  });

  test("attribute bonuses and damage adjusters go by the kind of weapon", () => {
    const fighter = persona({ awe: 7, dex: 11, int: 12, pstr: 17 });
    expect(KINDS.map((kind) => bonus(fighter, { attributeBonuses: true }, { kind }))).toEqual([136, 98, 136]);
    expect(KINDS.map((kind) => damageAdjuster(fighter, kind, optionsWith({ damageAdjusters: true })))).toEqual([
      9, 5, 0,
    ]);
    expect(damageAdjuster(fighter, "melee", optionsWith())).toBe(0);
  });

  test("proficiency comes before the weapon's modifier and wounds", () => {
    const fighter = persona({ class: "knite", wounds: [wound("hand", "rightHand", 2)] });
    const working = [];
    attackBonus(
      fighter,
      weapon("0", { practised: false, toHit: 30 }),
      optionsWith({ proficiencies: true, attributeBonuses: true }),
      working,
    );
    expect(working).toEqual([
      ["level", 40],
      ["attributes", 100],
      ["unpractised", -105],
      ["weapon", 30],
      ["wounds", -100],
    ]);
  });
});

describe("armour rating", () => {
  test.each([
    [4, 0, 675],
    [5, 0, 685],
    [14, 0, 695],
    [40, 0, 725],
    [4, 3, 645],
  ])("PSTR %i with %i more restrictiveness is %i", (pstr, more, ar) => {
    expect(armourRating(persona({ pstr, armour: { rating: 630, restrictiveness: 5 + more, shield: 35 } }))).toBe(ar);
  });

  test("aliens and robots have a plain number, and any AR can be overridden", () => {
    const armour = { rating: 900 };
    const fighters = [{}, { family: "alien", armour }, { family: "robot", armour }, { ar: 0, armour }].map(persona);
    expect(fighters.map((fighter) => armourRating(fighter))).toEqual([560, 650, 700, 0]);
  });
});

describe("the attack", () => {
  const biologist = (details) =>
    persona({ class: "biologist", level: 5, weapons: [gun("3", { toHit: 40, ...details })] });

  test.each([
    ["d1000", false, 115, 885],
    ["d100", false, 12, 89],
    ["d100", true, 11, 88],
    ["d20", false, 2, 17],
    ["d10", false, 1, 8],
  ])(
    "on %s (round down: %s) 115 is %i against 885 as %i, and the modifier is added after",
    (expDie, expRoundDown, own, needs) => {
      const settings = { options: { expDie, expRoundDown }, modifier: 1 };
      const face = needs - own - 1;
      const target = persona({ ar: 885 });
      const hit = strike(biologist(), target, { strike: face }, settings);
      expect([hit.outcome, hit.margin, target.hps.value]).toEqual(["hit", 0, 27]);
      expect(hit.event("strike")).toMatchObject({
        sides: Number(expDie.slice(1)),
        face,
        total: needs,
        needs,
        success: true,
        cap: null,
        critical: false,
        conversion: expDie === "d1000" ? null : { from: 115, edge: null },
      });
      expect(strike(biologist(), target, { strike: face - 1 }, settings).outcome).toBe("miss");
    },
  );

  test("d100 rounds half up, toward plus infinity", () => {
    expect([-16, -15, 14, 15].map((n) => toDiePoints(n, optionsWith({ expDie: "d100" })))).toEqual([-2, -1, 1, 2]);
    expect([toDiePoints(-1, optionsWith({ expDie: "d20" })), toDiePoints(900, optionsWith({ expDie: "d6" }))]).toEqual([
      -1, 0,
    ]);
  });

  test.each([
    ["d1000", 1000, 12],
    ["d1000", 434, 0],
    ["d1000", 435, 1],
    ["d100", 47, 1],
    ["d100", 48, 2],
    ["d20", 11, 3],
    ["d10", 7, 6],
  ])("on %s a face of %i against AR 500 has a margin of %i", (expDie, face, margin) =>
    expect(strike(biologist(), persona({ ar: 500 }), { strike: face }, { options: { expDie } }).margin).toBe(margin),
  );

  test.each([
    ["melee", 700],
    ["thrown", 725],
    ["powered", 750],
  ])("a %s total is capped at %i, practised or not", (kind, cap) => {
    const settings = { options: { maxRoll: true, proficiencies: true }, modifier: 500 };
    const against = (ar) => strike(biologist({ kind, practised: false }), persona({ ar }), { strike: 1000 }, settings);
    expect([against(cap).outcome, against(cap + 1).outcome, against(cap - 99).margin]).toEqual(["hit", "miss", 1]);
    expect(against(cap).event("strike")).toMatchObject({ cap, total: cap });
  });

  test("the cap is scaled as one sum, and holds only between personas", () => {
    const options = { maxRoll: true, expDie: "d100" };
    expect(strike(biologist({ kind: "melee" }), persona(), { strike: 1 }, { options }).event("strike").cap).toBe(70);
    expect(strike(ego({ weapons: [gun()] }), persona({ ar: 1000 }), { strike: 100 }, { options }).outcome).toBe("hit");
  });

  test("unarmed is 1d4-3, with the adjuster", () => {
    const blow = strike(persona(), persona(), { strike: 999, damage: 2 }, { options: { damageAdjusters: true } });
    expect(blow.event("damage").working).toEqual([
      ["dice", 2],
      ["adjuster", 5],
      ["weapon", -3],
    ]);
  });

  test("the target's ruleset decides the die", () => {
    expect([ego(), persona(), character()].map((target) => strikeDie(target, optionsWith({ expDie: "d10" })))).toEqual([
      100, 10, 20,
    ]);
  });
});

describe("on d6", () => {
  const contest = (rolls, modifier, target = persona({ ar: 5000 })) =>
    strike(persona({ level: 900, weapons: [gun("1")] }), target, rolls, {
      options: { expDie: "d6", maxRoll: true },
      modifier,
      defence: "none",
    });

  test("the attacker adds only the modifier, and must be higher", () => {
    const tie = contest({ strike: 3, defence: 4 }, 1);
    expect(tie.outcome).toBe("miss");
    expect(tie.host.events).toEqual([
      {
        type: "strike",
        sides: 6,
        face: 3,
        working: [["modifier", 1]],
        total: 4,
        needs: 0,
        success: true,
        conversion: null,
        cap: null,
        critical: false,
      },
      { type: "defence", kind: "contest", sides: 6, face: 4, working: [], total: 4, needs: 4, success: true },
    ]);
    expect(contest({ strike: 6, defence: 4 }, 1)).toMatchObject({ outcome: "hit", margin: 3 });
  });

  test("a target who is down counts as 0", () => {
    expect(contest({ strike: 1 }, 0, persona({ hps: [0, 30] })).outcome).toBe("hit");
    expect(contest({ strike: 1 }, -1, persona({ hps: [0, 30] })).outcome).toBe("miss");
  });
});

test("a wounded arm takes from the bonus", () => {
  const [whole, hurt] = [[], [wound("arm", "rightArm", 2)]].map((wounds) =>
    bonus(persona({ wounds }), { painful: true }),
  );
  expect(whole - hurt).toBe(100);
});
