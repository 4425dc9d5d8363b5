import { cardMessage, SAMPLES } from "../support/card-samples.js";
import { cardWorld } from "../support/card-world.js";
import { button, lastCard } from "../support/cards.js";
import { expect, test } from "../support/index.js";

test("five shots take a line each, which opens by keyboard to its dice and its overrules", async ({ table }) => {
  const { action, fighters, parts } = SAMPLES[1].system;
  const shot = { ...parts[0], events: parts[0].events.filter(({ type }) => type !== "robotReset") };
  await table.start({ world: cardWorld({ messages: [cardMessage(action, fighters, Array(5).fill(shot))] }) });
  const card = lastCard(await table.seat());
  await expect(card).toContainText(/5 of 5 hit\s+55 damage/);
  expect((await card.boundingBox()).height).toBeLessThan(340);
  const line = card.locator(".fracas-card-line").nth(2);
  await expect(button(line, "Halve")).toBeHidden();
  await line.locator("summary").filter({ hasText: "807 against 700" }).press("Enter");
  await expect(line.getByRole("img", { name: "d1000: 607" })).toBeVisible();
  await expect(button(line, "Halve")).toBeVisible();
});
