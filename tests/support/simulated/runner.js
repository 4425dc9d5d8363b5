// Stands in for `@playwright/test` in Vitest, so that one test can run on simulated pages and in a real browser.
import { describe, test as base } from "vitest";
import { browser } from "./page.js";

export { expect } from "./expect.js";

const AS_V13 = " (v13)";

/** Playwright marks an option as `[value, { option: true }]`. To Vitest it is a fixture like any other. */
function asFixtures({ generation: _, ...fixtures }) {
  const entries = Object.entries(fixtures).map(([name, value]) => [name, value?.[1]?.option ? value[0] : value]);
  return Object.fromEntries(entries);
}

function playwrightStyle(vitest) {
  const test = (title, ...rest) => {
    const [work, { tag = "" } = {}] = rest.reverse();
    vitest(title, work);
    if (`${title} ${tag}`.includes("@v13")) vitest(title + AS_V13, work);
  };
  return Object.assign(test, {
    extend: (fixtures) => playwrightStyle(vitest.extend(asFixtures(fixtures))),
    use: (options) => void vitest.override(options),
    beforeEach: (work) => vitest.beforeEach(work),
    skip: (when) => vitest.beforeEach(({ generation, skip }) => skip(when({ generation }))),
    describe,
    slow() {},
  });
}

export const test = playwrightStyle(
  base.extend({
    browser,
    browserName: "simulated",
    viewport: { width: 1440, height: 900 },
    generation: ({ task }, use) => use(task.name.endsWith(AS_V13) ? 13 : 14),
  }),
);
