import { expect, test } from "vitest";
import { playwrightTally, settled, total, vitestTally } from "../../../tools/test/tally.ts";

test("the total adds both runners, and a flaky test is a failure", () => {
  const unit = settled(true, vitestTally({ numPassedTests: 10, numFailedTests: 0 }));
  const browser = settled(false, playwrightTally({ stats: { expected: 4, unexpected: 2, flaky: 1 } }));
  expect(total([unit, browser])).toEqual({ passed: 14, failed: 3 });
});

test("a runner that fails with no failed test, leaves no report or runs nothing is a failure", () => {
  expect(settled(false, { passed: 5, failed: 0 })).toEqual({ passed: 5, failed: 1 });
  expect(settled(true, undefined)).toEqual({ passed: 0, failed: 1 });
  expect(settled(true, { passed: 0, failed: 0 })).toEqual({ passed: 0, failed: 1 });
});
