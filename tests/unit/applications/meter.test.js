import { expect, test } from "vitest";
import { meterOf } from "../../../src/foundry/applications/meter.ts";

test.each([
  [14, 55, 25, false],
  [10, 40, 25, true],
  [-5, 40, 0, true],
  [0, 0, 0, true],
])("a pool of %i of %i fills %i percent of its meter, and low is %s", (value, max, fill, low) => {
  expect(meterOf({ value, max })).toEqual({ fill, low });
});
