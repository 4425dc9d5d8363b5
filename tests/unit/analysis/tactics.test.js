import { describe, expect, test } from "vitest";
import { estimate } from "../../../src/analysis/estimate.ts";
import { Forecast } from "../../../src/analysis/forecast.ts";
import { attackOdds } from "../../../src/analysis/odds.ts";
import { choose } from "../../../src/analysis/tactics.ts";
import { builtInRow } from "../../../src/engine/condition-rows.ts";
import { giveCondition } from "../../../src/engine/given.ts";
import { readFighter } from "../../../src/files/read-fighter.ts";
import { DEFAULT_OPTIONS as options, FIGHTER_TYPES } from "../../../src/rulesets/index.ts";

const KNIFE = { name: "Knife", damage: "+4" };
const GUN = { name: "Gun", kind: "powered", damage: "3d8", ammo: 6, range: 20 };
const fighter = (more) => readFighter({ name: "A", type: "ego", ...more });
const foe = (key, more = {}, situation = {}, clear = true) => ({
  key,
  fighter: fighter(more),
  situation,
  isWayClear: () => clear,
});
const chosen = (own, foes, more) =>
  choose({ fighter: own, options, foes, walk: 0, run: 0, actionsLeft: 4, canReload: () => false, ...more });
const withCondition = (own, name) => (giveCondition(own, builtInRow(name), null, {}), own);

test.each(FIGHTER_TYPES)("an estimate against a %s is near the exact odds", (type) => {
  const [attacker, target] = [fighter({ eye: 70, weapons: [GUN] }), fighter({ type })];
  const [weapon] = attacker.weapons;
  const [rough, exact] = [
    estimate(attacker, weapon, target, { cover: 33 }, options),
    attackOdds({ attacker, weapon, target, options, cover: 33 }),
  ];
  expect(Math.abs(rough.hit - exact.hit)).toBeLessThan(0.07);
  expect(Math.abs(rough.damage / exact.meanDamage - 1)).toBeLessThan(0.25);
  expect(weapon.ammo).toBe(6);
});

describe("a fighter that plays itself", () => {
  test("picks the better weapon, and the foe in the open", () => {
    const foes = [foe("sheltered", {}, { cover: 75 }), foe("open")];
    expect(chosen(fighter({ weapons: [{ name: "Pea", kind: "powered", damage: "1" }, GUN] }), foes)).toMatchObject({
      weapon: { name: "Gun" },
      foe: { key: "open" },
    });
  });

  test("picks a mode that does more, as far as its shots last", () => {
    const own = fighter({ weapons: [{ ...GUN, damage: "1d6", modes: [{ name: "Auto", rate: 5, ammo: 2 }] }] });
    expect(chosen(own, [foe(1)])).toMatchObject({ mode: "Auto", shots: 3 });
  });

  test("walks only as far as brings its weapon into range", () => {
    const made = chosen(fighter({ weapons: [KNIFE] }), [foe(1, {}, { distance: 7 })], { walk: 8, run: 12 });
    expect(made).toMatchObject({ kind: "attack", advance: 5 });
  });

  test("runs at the nearest foe that it has a way to, and stops if it has none", () => {
    const foes = [foe("walled", {}, { distance: 6 }, false), foe("far", {}, { distance: 30 })];
    const legs = { walk: 8, run: 12 };
    expect(chosen(fighter(), foes, legs)).toMatchObject({ kind: "advance", foe: { key: "far" }, metres: 12 });
    expect(chosen(fighter(), foes.slice(0, 1), legs)).toEqual({ kind: "stop", why: "noWay" });
  });

  test("reloads a good gun sooner than use its fists", () => {
    const own = fighter({ weapons: [{ ...GUN, ammo: 0 }] });
    expect([chosen(own, [foe(1)], { canReload: () => true }).kind, chosen(own, [foe(1)]).weapon.name]).toEqual([
      "reload",
      "Unarmed",
    ]);
  });

  test("never throws a blast", () => {
    expect(chosen(fighter({ weapons: [{ ...GUN, radius: 4 }] }), [foe(1)]).weapon.name).toBe("Unarmed");
  });

  test("stands, escapes, or does nothing, as its conditions have it", () => {
    const holder = foe(1);
    const kinds = ["prone", "held", "stunned"].map(
      (name) => chosen(withCondition(fighter(), name), [holder], { holder }).kind,
    );
    expect(kinds).toEqual(["stand", "escape", "stop"]);
  });

  test("leaves only below its morale", () => {
    const at = (value) => chosen(fighter({ morale: 50, guts: { value, max: 40 } }), [foe(1)]).kind;
    expect([at(20), at(19)]).toEqual(["attack", "flee"]);
  });
});

describe("a forecast", () => {
  const wins = (ours, theirs, settings) => {
    const forecast = new Forecast([fighter(ours), fighter({ side: "referee", ...theirs })], options, settings);
    forecast.play(200);
    return forecast.result().wins.players;
  };

  test("with tactics draws the better weapon", () => {
    const sides = [{ weapons: [{ name: "Spoon", damage: "-9" }, GUN] }, { weapons: [KNIFE], guts: 20 }];
    expect([wins(...sides, {}), wins(...sides, { tactics: true }) > 0.6]).toEqual([0, true]);
  });

  test("with positions gives a gun its shots before a knife arrives", () => {
    const sides = [
      { weapons: [{ ...GUN, damage: "1d8", ammo: 99, range: 200 }] },
      { weapons: [{ ...KNIFE, damage: "+8" }] },
    ];
    const apart = (metres) =>
      wins(...sides, {
        positions: [
          [0, 0],
          [metres, 0],
        ],
      });
    expect(apart(200)).toBeGreaterThan(apart(2) + 0.3);
  });

  test("with positions brings a weapon of short range close enough", () => {
    const dagger = { name: "Dagger", damage: "+99", toHit: 50, range: 1 };
    const positions = [
      [0, 0],
      [6, 0],
    ];
    expect(wins({ weapons: [dagger], handDamage: "0" }, { handDamage: "0" }, { positions })).toBe(1);
  });

  test("plainly gives a stunned fighter no action", () => {
    const taser = {
      name: "Taser",
      kind: "powered",
      damage: "2",
      toHit: 60,
      effects: [{ condition: "stunned", seconds: "20" }],
    };
    expect(wins({ weapons: [taser], brawl: 90 }, { weapons: [{ ...KNIFE, damage: "+6" }] }, {})).toBeGreaterThan(0.9);
  });
});
