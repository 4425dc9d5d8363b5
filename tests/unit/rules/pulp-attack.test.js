import { describe, expect, test } from "vitest";
import { conditionsOf } from "../../../src/engine/conditions.ts";
import { formatDamage } from "../../../src/engine/dice/notation.ts";
import { evolve, rolledAttribute } from "../../../src/rulesets/pulp/generation.ts";
import { handDamage, handDamageFromTable } from "../../../src/rulesets/pulp/hand-damage.ts";
import { ego, gun, modifier, weapon } from "./fighters.js";
import { optionsWith, strike } from "./hosts.js";

const TAKE_IT = { defence: "none" };

describe("to hit", () => {
  test.each([
    ["melee", "brawl", 60],
    ["thrown", "eye", 30],
    ["powered", "eye", 30],
  ])("%s goes by %s", (kind, key, value) => {
    const attacker = () => ego({ brawl: 60, eye: 30, weapons: [weapon("0", { kind, toHit: 5 })] });
    const settings = { ...TAKE_IT, modifier: -10 };
    const damage = kind === "powered" ? [] : [1];
    const hit = strike(attacker(), ego(), { strike: value - 5, damage }, settings);
    expect(hit.outcome).toBe("hit");
    expect(hit.host.events[0]).toEqual({
      type: "strikeUnder",
      face: value - 5,
      needs: value - 5,
      success: true,
      conversion: null,
      working: [
        [key, value],
        ["weapon", 5],
        ["modifier", -10],
      ],
    });
    const miss = strike(attacker(), ego(), { strike: value - 4 }, settings);
    expect([miss.outcome, miss.host.events.length, miss.event("strikeUnder").success]).toEqual(["miss", 1, false]);
  });

  test("there are no automatic hits or misses", () => {
    expect(strike(ego({ brawl: 0 }), ego(), { strike: 1 }).outcome).toBe("miss");
    expect(strike(ego({ brawl: 100 }), ego(), { strike: 100, damage: 1 }, TAKE_IT).outcome).toBe("hit");
  });

  test("gear changes an attribute, but not to below 0", () => {
    const needs = (modifiers) => strike(ego({ modifiers }), ego(), { strike: 100 }).event("strikeUnder").needs;
    expect(needs([modifier("brawl", 10), modifier("brawl", -3), modifier("eye", 20)])).toBe(57);
    expect(needs([modifier("brawl", -80)])).toBe(0);
  });
});

describe("the dodge", () => {
  test.each([
    [39, true, "defended"],
    [40, true, "defended"],
    [41, true, "hit"],
    [39, false, "defended"],
    [40, false, "hit"],
  ])("%i against a roll of 40, with ties %s, is %s", (defence, dodgeTies, outcome) => {
    const rolls = { strike: 40, defence, damage: outcome === "hit" ? [5] : [] };
    const blow = strike(ego(), ego(), rolls, { options: { dodgeTies }, modifier: 20 });
    expect(blow.outcome).toBe(outcome);
    expect(blow.event("defence")).toEqual({
      type: "defence",
      kind: "dodge",
      sides: 100,
      face: defence,
      working: [],
      total: defence,
      needs: dodgeTies ? 40 : 39,
      success: outcome === "defended",
    });
  });

  test("an ego told to parry dodges, and spends nothing", () => {
    const [attacker, target] = [ego(), ego()];
    const { outcome, host } = strike(attacker, target, { strike: 40, defence: 1 }, { defence: "parry" });
    expect([outcome, host.spent]).toEqual(["defended", 0]);
    expect(host.offers).toEqual([
      { sides: 100, choices: ["dodge", "none"], usual: "dodge", mayRollWithBlow: false, attacksLeft: Infinity },
    ]);
    expect(host.asked.map(([purpose, sides, who]) => [purpose, sides, who === attacker])).toEqual([
      ["strike", 100, true],
      ["defence", 100, false],
    ]);
  });

  test("an ego who is down cannot dodge, but its armour counts", () => {
    const blow = strike(ego(), ego({ guts: [0, 40], armour: 2 }), { strike: 40, damage: 9 });
    expect([blow.damage, blow.event("undefended"), blow.host.offers]).toEqual([5, { type: "undefended" }, []]);
  });
});

describe("damage", () => {
  const hit = (attacker, target, damage, settings) =>
    strike(attacker, target, { strike: 1, damage }, { ...TAKE_IT, ...settings });

  test.each([
    [45, "1d10-3"],
    [49, "1d10-3"],
    [50, "1d10-2"],
    [70, "1d10"],
    [95, "1d10+2"],
    [5, "1d10-7"],
  ])("Meat %i has a hand damage of %s", (meat, formula) =>
    expect(formatDamage(handDamage(ego({ meat })))).toBe(formula),
  );

  test("gear, an ego's own formula and the GM's table change hand damage", () => {
    expect(formatDamage(handDamage(ego({ modifiers: [modifier("meat", 10)] })))).toBe("1d10-1");
    expect(formatDamage(handDamage(ego({ handDamage: "2d4" })))).toBe("2d4");
    const table = [
      { meat: 60, damage: "1d8" },
      { meat: 20, damage: "1d4" },
      { meat: 20, damage: "1d6" },
    ];
    expect([19, 20, 59, 60].map((meat) => handDamageFromTable(table, meat))).toEqual([null, "1d6", "1d6", "1d8"]);
  });

  test.each(["melee", "thrown"])("%s adds hand damage, rolled first, and armour comes off the sum", (kind) => {
    const target = ego({ armour: 2 });
    const blow = hit(ego({ meat: 45, weapons: [weapon("1d4x2+1", { kind })] }), target, [9, 3]);
    expect(blow.host.events.slice(2)).toEqual([
      {
        type: "damage",
        dice: [
          [10, 9],
          [4, 3],
        ],
        working: [
          ["dice", 15],
          ["hand", -3],
          ["weapon", 1],
          ["armour", -2],
        ],
        total: 11,
      },
      { type: "pool", pool: "guts", from: 40, to: 29, cause: "hit" },
    ]);
  });

  test("a powered weapon deals its own damage alone", () => {
    expect(hit(ego({ weapons: [gun("7")] }), ego(), []).event("damage")).toEqual({
      type: "damage",
      dice: [],
      working: [["weapon", 7]],
      total: 7,
    });
  });

  test("only the whole sum is held at 0, and a hit for 0 still disturbs", () => {
    expect(hit(ego({ meat: 5, weapons: [weapon("+8")] }), ego(), 1).damage).toBe(2);
    const target = ego({ armour: 3 });
    const blow = hit(ego({ meat: 5 }), target, 1);
    expect(blow.event("damage").working).toEqual([
      ["dice", 1],
      ["hand", -7],
      ["floor", 6],
    ]);
    expect([blow.outcome, blow.damage, target.guts.value, target.disturbed]).toEqual(["hit", 0, 40, 1]);
  });

  test("the GM's halving comes after armour", () => {
    const blow = hit(ego({ weapons: [gun("10")] }), ego({ armour: 3 }), [], { blow: { factor: 0.5 } });
    expect(blow.event("damage").working).toEqual([
      ["weapon", 10],
      ["armour", -3],
      ["overruled", -4],
    ]);
  });

  test.each([
    [44, []],
    [45, ["unconscious"]],
    [67, ["unconscious"]],
    [68, ["dead"]],
  ])("%i off 45 Guts leaves %j", (amount, left) => {
    const target = ego({ guts: 45 });
    hit(ego({ weapons: [gun(`${amount}`)] }), target, []);
    expect([target.guts.value, conditionsOf(target, optionsWith())]).toEqual([45 - amount, left]);
  });
});

describe("a new ego", () => {
  test("an attribute is d10 times the multiplier, within 5 to 95", () => {
    expect(
      [
        [1, 4],
        [2, 3],
        [10, 9],
        [10, 10],
      ].map((pair) => rolledAttribute(...pair)),
    ).toEqual([5, 6, 90, 95]);
  });

  test("five Evolution Points buy two", () => {
    expect([evolve(50, 4), evolve(50, 5), evolve(50, 7)]).toEqual([
      null,
      { value: 52, points: 0 },
      { value: 52, points: 2 },
    ]);
  });
});
