import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** The rules whose outcome a theme can change. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

const require = createRequire(import.meta.url);
const axeSource = () => readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");

/** Runs in the page. Only the violations leave it, as axe's whole report is slow to hand over. */
async function findViolations([selector, rulesInOtherTheme]) {
  const run = async (runOnly) => {
    // A colour that is still changing would be judged halfway.
    for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
    const options = { resultTypes: ["violations"], selectors: false, preload: { assets: ["media"] } };
    const { violations } = await globalThis.axe.run(selector ?? document, { ...options, ...(runOnly && { runOnly }) });
    return violations.map(({ id, nodes }) => [id, ...nodes.map(({ html }) => html)]);
  };
  const found = await run();
  if (!rulesInOtherTheme) return found;
  const switchTheme = () => ["theme-light", "theme-dark"].filter((name) => document.body.classList.toggle(name))[0];
  const theme = switchTheme();
  const others = await run(rulesInOtherTheme).finally(switchTheme);
  return [...found, ...others.map(([id, ...markup]) => [`${id} under ${theme}`, ...markup])];
}

async function check(page, selector, rulesInOtherTheme) {
  // Loading axe costs more than most checks do, so a page loads it once.
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(`${axeSource()};undefined`);
  return page.evaluate(findViolations, [selector, rulesInOtherTheme]);
}

/** What axe finds wrong in a page, or in a part of it: each broken rule's id, then the markup that breaks it. */
export const violationsIn = (page, selector) => check(page, selector);

/** The same, and what is wrong with its colours in the other theme. The seat is left in the theme that it had. */
export const violationsInBothThemes = (page, selector) => check(page, selector, COLOUR_RULES);
