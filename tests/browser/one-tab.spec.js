// Play under Foundry's own sidebar, which shows the tracker or the chat and never both.
import { act, cardWorld, poolValue } from "../support/card-world.js";
import { button, lastCard, openTab, popUps, prompts, tray } from "../support/cards.js";
import { expect, test } from "../support/index.js";

const NARROW = { width: 1100, height: 720 };
const KNIFE_HIT = [
  [100, 45],
  [100, 62],
  [10, 5],
];

const say = (page, content) =>
  page.evaluate((text) => ChatMessage.implementation.create({ content: text }).then(() => undefined), content);

test("away from the chat, the sandbox pops a message up for five seconds, and not again when it changes", async ({
  table,
}) => {
  await table.start({ world: cardWorld() });
  const page = await table.seat("Player 1", { oneTab: true });
  await page.clock.install();
  await say(page, "Hello");
  await expect(popUps(page)).toContainText("Hello");
  await page.clock.runFor(5000);
  await expect(popUps(page)).toHaveCount(0);
  await page.evaluate(() => game.messages.contents[0].update({ content: "Changed" }).then(() => undefined));
  await page.setViewportSize(NARROW);
  await say(page, "No room");
  await expect(page.locator("#chat .chat-message")).toContainText(["Changed", "No room"]);
  await expect(popUps(page)).toHaveCount(0);
});

test("a question outlasts Escape and a reload on the Combat tab, and both sides see its result", async ({ table }) => {
  await table.start({ world: cardWorld() });
  const gm = await table.seat("Gamemaster", { oneTab: true, viewport: NARROW });
  const paul = await table.seat("Player 2", { oneTab: true, viewport: NARROW });
  await openTab(paul, "combat");
  table.dice(KNIFE_HIT);
  await act(gm, "Vera", "Attack with Knife", "Paul");
  await expect(tray(gm)).toContainText("Waiting for Player 2 to defend.");
  await expect(tray(paul)).toContainText("How does Paul defend?");
  await table.reload(paul);
  await expect(tray(paul)).toContainText("How does Paul defend?");
  await openTab(paul, "combat");
  await paul.keyboard.press("Escape");
  await button(tray(paul), "Dodge").click();
  for (const page of [gm, paul]) await expect(tray(page)).toContainText("6 damage");

  await button(tray(gm), "Close window").click();
  await openTab(paul, "chat");
  for (const page of [gm, paul]) await expect(tray(page)).toHaveCount(0);
});

test("a box that is ticked in one copy of a card counts when another copy is answered", async ({ table }) => {
  await table.start({ world: cardWorld() });
  const [gm, kit] = [await table.seat(), await table.seat("Player 2", { oneTab: true })];
  table.dice([
    [20, 12],
    [20, 2],
    [4, 2],
    [4, 2],
    [20, 19],
  ]);
  await act(gm, "Ash", "Attack with Sabre", "Kit");
  await tray(kit).getByRole("checkbox", { name: "Roll with the blow" }).check();
  await openTab(kit, "chat");
  await button(prompts(kit), "Parry").click();
  await expect(lastCard(kit)).toContainText("Rolls with it, and takes half.");
});

test("later messages do not push a question out of the chat log's view", async ({ table }) => {
  await table.start({ world: cardWorld() });
  const gm = await table.seat();
  table.dice(KNIFE_HIT);
  await act(gm, "Vera", "Attack with Knife", "Paul");
  await expect(prompts(gm)).toHaveCount(1);
  await say(gm, "<p>Chatter</p>".repeat(80));
  await expect(gm.getByText("Chatter").last()).toBeInViewport();
  await expect(button(prompts(gm), "Dodge")).toBeInViewport();
  await button(prompts(gm), "Dodge").click();
  await expect.poll(() => poolValue(gm, "Paul", "guts")).toBe(34);
});

test("an onlooker's pop-up stays visible when its card changes", { tag: "@v13" }, async ({ table }) => {
  await table.start({ world: cardWorld() });
  const [gm, onlooker] = [await table.seat(), await table.seat("Player 3", { oneTab: true })];
  await onlooker.clock.install();
  await onlooker.clock.pauseAt(Date.now() + 60_000);
  await gm.evaluate(() => game.fracas.harm(game.actors.getName("Paul"), 3));
  await expect(popUps(onlooker)).toContainText("−3 Guts");
  await button(lastCard(gm), "Undo").click();
  await expect(popUps(onlooker)).toContainText("Undone");
  await expect(popUps(onlooker)).toHaveCSS("opacity", "1");
});
