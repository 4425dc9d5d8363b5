import { describe, expect, test } from "vitest";
import { OddsLimitError, PATIENT_LIMITS } from "../../../src/analysis/odds-limits.ts";
import { attackOdds } from "../../../src/analysis/odds.ts";
import { percent } from "../../../src/analysis/percent.ts";
import { character, ego, gun, persona, suit, weapon } from "../rules/fighters.js";
import { optionsWith } from "../rules/hosts.js";

const ask = ({ options, ...question }) =>
  attackOdds({ attacker: ego(), target: ego(), weapon: gun("1"), options: optionsWith(options), ...question });
const near = (odds) => Object.fromEntries(Object.entries(odds).map(([key, value]) => [key, expect.closeTo(value, 10)]));
const TAKE_IT = { kind: "none", rollWithBlow: false };
/** An attack that cannot miss, on a target with no body. */
const sure = (damage, hps, more) =>
  ask({ attacker: persona(), target: persona({ family: "alien", ar: 0, hps }), weapon: gun(damage), ...more });

function frozen(value) {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

describe("odds worked out by hand", () => {
  test("a to-hit of 60 lands 41.7% of the time, or more if ties do not dodge", () => {
    const attacker = ego({ eye: 60 });
    expect([
      ask({ attacker }).hit,
      ask({ attacker, options: { dodgeTies: false } }).hit,
      ask({ attacker, defence: TAKE_IT, modifier: 5 }).hit,
    ]).toEqual([0.417, 0.423, 0.65].map((chance) => expect.closeTo(chance, 12)));
  });

  test("damage to armour counts as 0, and a natural 20 passes it and doubles", () => {
    expect(ask({ attacker: character(), target: character({ suits: [suit(19, 5)] }), defence: TAKE_IT })).toEqual(
      near({ hit: 0.05, meanDamage: 0.1, down: 0, dead: 0 }),
    );
  });

  test("down includes shock", () => {
    // Only a natural 20 hits, deep for 14. The bonuses cancel, so a save of 1 to 3 takes the attributes of 10 below 0.
    const target = character({ hp: 200, pe: 100, spd: 1000, iq: 100, bonuses: { pain: -43 }, suits: [suit(19, 5)] });
    const odds = ask({ attacker: character(), target, weapon: gun("7", { pv: 20 }), defence: TAKE_IT });
    expect(odds).toEqual(near({ hit: 0.05, meanDamage: 0.7, down: (0.05 * 3) / 20, dead: 0 }));
  });

  test("the defence may depend on the offer, and on the attacks left", () => {
    const question = { attacker: character(), target: character() };
    const [dodging, standing] = [ask(question).hit, ask({ ...question, defence: TAKE_IT }).hit];
    expect([dodging, standing]).toEqual([expect.closeTo(184 / 400, 12), expect.closeTo(0.8, 12)]);
    expect(ask({ ...question, attacksLeft: 1 }).hit).toBe(standing);
    expect(
      ask({ ...question, attacksLeft: 1, defence: ({ choices }) => ({ kind: choices[0], rollWithBlow: false }) }).hit,
    ).toBe(dodging);
  });

  test("a refused attack never hits, and the target stays as it was", () => {
    expect(ask({ weapon: gun("1", { ammo: 0 }) })).toEqual({ hit: 0, meanDamage: 0, down: 0, dead: 0 });
    expect(ask({ target: ego({ guts: [-20, 40] }) })).toEqual({ hit: 0, meanDamage: 0, down: 1, dead: 1 });
    expect(ask({ target: ego({ guts: [-19, 40] }), weapon: gun("1", { ammo: 1 }) })).toEqual(
      near({ hit: 0.5, meanDamage: 0.5, down: 1, dead: 0.5 }),
    );
  });

  test("what is certain is exactly 1", () => {
    expect(sure("3d7", 1, { aim: "head" })).toMatchObject({ hit: 1, down: 1, dead: 1 });
  });
});

describe("damage formulas", () => {
  test.each([
    ["2d6", 10, 7, 6 / 36],
    ["1d4x10+1d6", 35, 28.5, 8 / 24],
    ["1d6-1d4", 4, 34 / 24, 3 / 24],
    ["1d6x0+2", 2, 2, 1],
    ["1d4+1d8", 12, 7, 1 / 32],
  ])("%s against %i HPS", (damage, hps, meanDamage, dead) =>
    expect(sure(damage, hps)).toEqual(near({ hit: 1, meanDamage, down: dead, dead })),
  );

  test("the biggest is refused for a page, and exact for a patient caller", { timeout: 180_000 }, () => {
    expect(() => sure("100d1000", 1)).toThrow('the damage "100d1000" has more than 5000 totals');
    const [above, atLeast] = [50_051, 50_050].map((hps) => sure("100d1000", hps, { limits: PATIENT_LIMITS }));
    expect([above.meanDamage, above.dead + atLeast.dead]).toEqual([expect.closeTo(50_050, 8), expect.closeTo(1, 10)]);
  });

  test("a body lowers the limit, and dice of several multipliers multiply their totals", () => {
    expect(ask({ target: character(), weapon: gun("1d400") }).hit).toBeGreaterThan(0);
    expect(() => ask({ target: character(), weapon: gun("1d400+1d2") })).toThrow(OddsLimitError);
    expect(() => sure("1d1000x1000+1d1000x7+1d1000", 1, { limits: PATIENT_LIMITS })).toThrow(OddsLimitError);
  });
});

test("the question is not changed", () => {
  const arm = weapon("2d6", { ammo: 2 });
  const question = frozen({
    attacker: character({ weapons: [arm] }),
    target: character({ hp: 5, suits: [suit(9, 9)] }),
    weapon: arm,
    aim: "head",
  });
  expect(ask(question).dead).toBeGreaterThan(0);
});

test("only the impossible reads 0%, and only the certain 100%", () => {
  expect([0, 1e-9, 0.0005, 0.417, 0.9994, 0.9995, 1].map(percent)).toEqual([
    "0%",
    "<0.1%",
    "0.1%",
    "41.7%",
    "99.9%",
    ">99.9%",
    "100%",
  ]);
});
