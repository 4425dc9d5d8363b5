import { violationsInBothThemes } from "../support/axe.js";
import { cardMessage, crowdedSummary, SAMPLES } from "../support/card-samples.js";
import { cardWorld } from "../support/card-world.js";
import { button, cards, lastCard } from "../support/cards.js";
import { expect, test } from "../support/index.js";

test("every kind of card fits the sidebar and passes axe, under a light and a dark interface", async ({ table }) => {
  await table.start({ world: cardWorld({ messages: SAMPLES }) });
  const gm = await table.seat("Gamemaster", { panels: ["chat"], viewport: { width: 1440, height: 9000 } });
  await expect(cards(gm)).toHaveCount(SAMPLES.length);
  await expect(cards(gm).first().getByRole("img", { name: "Struck: Chest" })).toBeVisible();
  await cards(gm)
    .locator("details")
    .evaluateAll((all) => all.forEach((details) => (details.open = true)));
  expect(await violationsInBothThemes(gm, ".fracas-card")).toEqual([]);
  // Foundry stamps its log light, but a pop-out or a module may not.
  await gm.locator(".chat-log").evaluate((log) => log.classList.remove("theme-light"));
  expect(await violationsInBothThemes(gm, ".fracas-card")).toEqual([]);
  expect(await cards(gm).evaluateAll((all) => all.filter((card) => card.scrollWidth > card.clientWidth).length)).toBe(
    0,
  );
});

test("a summary of 200 fighters stays short, with the player's own fighter in sight", async ({ table }) => {
  await table.start({ world: cardWorld({ only: ["Kit"], messages: [crowdedSummary(199)] }) });
  const player = await table.seat("Player 2", { panels: ["chat"] });
  const card = lastCard(player);
  await expect(card.locator(".fracas-card-row:visible").first()).toContainText("Kit");
  expect((await card.boundingBox()).height).toBeLessThan(350);
  await card.getByText("194 more").click();
  await expect(card.locator(".fracas-card-row:visible")).toHaveCount(200);
});

test("a foe's number is not split across two lines", async ({ table }) => {
  const summary = crowdedSummary(1);
  Object.assign(summary.system.fighters[0], { name: "Thug", alias: 1 });
  await table.start({ world: cardWorld({ only: ["Kit"], messages: [summary] }) });
  const number = lastCard(await table.seat("Gamemaster", { panels: ["chat"] }))
    .getByText("(Foe 1)")
    .first();
  await expect(number).toBeVisible();
  expect(await number.evaluate((element) => element.getClientRects().length)).toBe(1);
});

test("a long fold is drawn when the keyboard opens it, and is still open after a redraw", async ({ table }) => {
  await table.start({ world: cardWorld({ only: ["Kit"], messages: [crowdedSummary(59)] }) });
  const gm = await table.seat("Gamemaster", { panels: ["chat"] });
  const card = lastCard(gm);
  const [rows, workings] = [card.locator(".fracas-card-row"), card.locator(".fracas-card-working")];
  await expect(rows).toHaveCount(6);
  await expect(workings).toHaveCount(0);
  for (const summary of await card.locator("> .fracas-card-fold > summary").all()) {
    await summary.press("Enter");
    await expect(summary).toBeFocused();
  }
  await expect(rows).toHaveCount(60);
  await expect(workings).toHaveCount(60);
  const filled = await card.innerText();

  await gm.evaluate(() => ui.chat.updateMessage(game.messages.contents.at(-1)));
  await expect(workings.last()).toBeVisible();
  expect(await card.innerText()).toBe(filled);
});

test("five shots take a line each, which opens by keyboard to its dice and its overrules", async ({ table }) => {
  const { action, fighters, parts } = SAMPLES[1].system;
  const shot = { ...parts[0], events: parts[0].events.filter(({ type }) => type !== "robotReset") };
  await table.start({
    world: cardWorld({ only: ["Vera", "Warden"], messages: [cardMessage(action, fighters, Array(5).fill(shot))] }),
  });
  const card = lastCard(await table.seat("Gamemaster", { panels: ["chat"] }));
  await expect(card).toContainText(/5 of 5 hit\s+55 damage/);
  expect((await card.boundingBox()).height).toBeLessThan(340);
  const line = card.locator(".fracas-card-line").nth(2);
  await expect(button(line, "Halve")).toBeHidden();
  await line.locator("summary").filter({ hasText: "807 against 700" }).press("Enter");
  await expect(line.getByRole("img", { name: "d1000: 607" })).toBeVisible();
  await expect(button(line, "Halve")).toBeVisible();
});
