import { describe, expect, test } from "vitest";
import {
  DamageError,
  damageProblem,
  formatDamage,
  parseDamage,
  sumOfFaces,
} from "../../../src/engine/dice/notation.ts";

describe("damage as people type it", () => {
  test.each([
    ["d10-3", "1d10-3"],
    ["1D6", "1d6"],
    ["2d6 + 2", "2d6+2"],
    ["1d6+1d4", "1d6+1d4"],
    ["1d4x10", "1d4x10"],
    ["+4", "4"],
    ["-3", "-3"],
    ["0", "0"],
    ["1-6", "1d6"],
    ["5-50", "5d10"],
    ["10-100", "10d10"],
    ["3-3", "3d1"],
    ["1d6-1d4", "1d6-1d4"],
    ["-1d4x10+2", "-1d4x10+2"],
    ["1d4*10", "1d4x10"],
    ["1d4 × 10", "1d4x10"],
    ["d%", "1d100"],
    ["1d6−1", "1d6-1"],
    ["1–6", "1d6"],
    ["2x3+1", "7"],
    ["1d6+1d6", "2d6"],
    ["1d6-1d6", "1d6-1d6"],
    ["1d6+2-2", "1d6"],
    ["1-6+1", "-4"],
    ["1d1-6", "1d1-6"],
    ["100d1000", "100d1000"],
    ["100000", "100000"],
    [`${"+0".repeat(100)}`, "0"],
  ])("%s is %s", (typed, plain) => expect(formatDamage(parseDamage(typed))).toBe(plain));

  test("a multiplier belongs to its own term, and a die may be subtracted", () => {
    const { dice, bonus } = parseDamage("2d4x10-1d6+3");
    expect(dice).toEqual([
      { sides: 4, factor: 10 },
      { sides: 4, factor: 10 },
      { sides: 6, factor: -1 },
    ]);
    expect([bonus, sumOfFaces(dice, [1, 3, 5])]).toEqual([3, 35]);
  });

  test.each([
    ["", "blank"],
    ["  ", "blank"],
    ["sword", "unreadable"],
    ["1d6 2", "unreadable"],
    ["1d6  2", "unreadable"],
    ["1d6+", "unreadable"],
    ["1d6++1", "unreadable"],
    ["1.5", "unreadable"],
    ["1d6x", "unreadable"],
    ["a1", "unreadable"],
    ["2-7", "range"],
    ["0-6", "range"],
    ["6-0", "range"],
    ["6-3", "range"],
    ["0d6", "dice"],
    ["101d6", "dice"],
    ["60d6+41d4", "dice"],
    ["1d0", "sides"],
    ["1d1001", "sides"],
    ["100001", "number"],
    ["1d6x100001", "number"],
    [`1${"+0".repeat(100)}`, "length"],
  ])("%j is refused as %s", (typed, fault) => {
    expect(() => parseDamage(typed)).toThrow(DamageError);
    expect(damageProblem(typed).fault).toBe(fault);
  });

  test("a refusal quotes the formula, cut short, and says what would be right", () => {
    expect(damageProblem("2d6")).toBeNull();
    expect(damageProblem("").message).toBe('"" is blank; write 0 for no damage');
    expect(damageProblem("z".repeat(40)).formula).toBe("z".repeat(40));
    expect(damageProblem("z".repeat(41)).formula).toBe(`${"z".repeat(40)}…`);
  });
});

test.each([
  ["a1", "write it like 2d6+2"],
  ["2-7", "write it as dice"],
  ["0d6", "from 1 to 100 dice"],
  ["1d0", "1 to 1000 sides"],
  ["100001", "above 100000"],
  ["1".repeat(201), "longer than 200 characters"],
])("the refusal of %s says %j", (typed, advice) => {
  expect(damageProblem(typed).message).toContain(advice);
});
