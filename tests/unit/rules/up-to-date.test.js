import { expect, it } from "vitest";
import { newFighter, upToDate, upToDateWeapon } from "../../../src/engine/fighter-fields.ts";
import { newWeapon } from "../../../src/engine/items.ts";
import { FIGHTER_TYPES } from "../../../src/rulesets/index.ts";

const without = (value, key) => Object.fromEntries(Object.entries(value).filter(([each]) => each !== key));

it("fills in whichever one field a stored weapon lacks", () => {
  for (const key of Object.keys(newWeapon("")))
    expect(upToDateWeapon(without(newWeapon(""), key)), key).toEqual(newWeapon(""));
});

it.each(FIGHTER_TYPES)("fills in whichever one field a stored %s lacks", (type) => {
  for (const key of Object.keys(newFighter(type, "")).filter((each) => each !== "type" && each !== "weapons"))
    expect(upToDate(without(newFighter(type, ""), key)), key).toEqual(newFighter(type, ""));
});

it("keeps what a weapon has, and shares no list between two", () => {
  const [first, second] = [upToDateWeapon({ pv: 9 }), upToDateWeapon({})];
  expect(first.pv).toBe(9);
  expect(first.modes).not.toBe(second.modes);
});
