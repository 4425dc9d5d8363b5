import AxeBuilder from "@axe-core/playwright";
import { draw } from "./tabs.js";

/**
 * What axe finds wrong in a page, or in a part of it: each broken rule's id, then the markup that breaks it. Loading axe
 * costs more than most checks do, so a page loads it once. Legacy mode spares a second page, which only frames need.
 */
export async function violationsIn(page, selector) {
  await draw(page);
  const isLoaded = await page.evaluate(() => {
    // A colour that is still changing would be judged halfway.
    for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
    return "axe" in globalThis;
  });
  const builder = new AxeBuilder({ page, axeSource: isLoaded ? "undefined" : undefined }).setLegacyMode();
  if (selector) builder.include(selector);
  const { violations } = await builder.options({ resultTypes: ["violations"] }).analyze();
  return violations.map(({ id, nodes }) => [id, ...nodes.map(({ html }) => html)]);
}
