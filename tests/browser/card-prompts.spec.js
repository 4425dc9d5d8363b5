import { violationsInBothThemes } from "../support/axe.js";
import { cardWorld, poolValue } from "../support/card-world.js";
import { answerPrompt, button, cardDialog, cards, lastCard, overruleCard, prompts } from "../support/cards.js";
import { expect, test } from "../support/index.js";
import { strike, turn } from "../support/play.js";

async function seats(table, options, ...users) {
  await table.start({ world: cardWorld({ only: options.fighting, ...options }) });
  const pages = [];
  for (const user of ["Gamemaster", ...users]) pages.push(await table.seat(user, { panels: ["chat"] }));
  return pages;
}

async function expectAccessibleInBothThemes(page, selector) {
  expect(await violationsInBothThemes(page, selector)).toEqual([]);
}

test("a Painful hit is defended, aimed by keyboard, saved against and confirmed", async ({ table }) => {
  const options = { only: ["Ash", "Kit"], settings: { automation: "confirm" } };
  const [gm, ash, kit] = await seats(table, options, "Player 1", "Player 2");
  for (const page of [gm, ash, kit])
    await page.locator(".chat-log").evaluate((log) => log.classList.remove("theme-light"));
  table.dice([
    [20, 15],
    [20, 9],
    [4, 4],
    [4, 3],
    [20, 2],
    [100, 12],
    [100, 99],
    [20, 1],
  ]);
  await strike(ash, "Ash", "Kit", { weapon: "Sabre" });
  await expect(prompts(kit).getByRole("button")).toHaveText(["Parry", "Dodge", "Take it"]);
  await expect(lastCard(kit)).toContainText(/15\s+On target/);
  await expect(button(lastCard(gm), "Dodge")).toBeVisible();
  for (const page of [kit, gm]) await expectAccessibleInBothThemes(page, ".fracas-card");
  await answerPrompt(kit, "Parry", { rollWithBlow: true });

  await expect(prompts(ash).getByRole("button")).toHaveText([/Neck\s+6–8/, /Chest\s+Rolled 12/, "Let the roll stand"]);
  await expectAccessibleInBothThemes(ash, ".fracas-card");
  const clipped = (spans) =>
    spans.filter((span) => span.scrollWidth > span.clientWidth).map((span) => span.textContent);
  expect(await prompts(ash).locator(".fracas-spot-label > span").evaluateAll(clipped)).toEqual([]);
  await prompts(ash).getByRole("button", { name: "Neck" }).press("Enter");
  await expect(lastCard(ash)).toContainText("Neck, shallow");
  await expect(lastCard(ash)).toBeFocused();

  await answerPrompt(kit, "Roll d20");
  await expect(prompts(gm)).toContainText("Apply this result?");
  await expectAccessibleInBothThemes(gm, ".fracas-card");
  expect(await poolValue(gm, "Kit", "hp")).toBe(40);
  await answerPrompt(gm, "Apply");
  await expect(lastCard(kit)).toContainText(/−2 SDC[^]*−5 HP[^]*Neck wound[^]*−5 to every attribute/);
  await expect(lastCard(kit).getByRole("img", { name: "d20: 2" })).toBeVisible();
  await table.expectDiceUsed();

  await overruleCard(lastCard(gm), "Change a die");
  await expect(button(cardDialog(gm), "Change")).toBeDisabled();
  await expectAccessibleInBothThemes(gm, ".fracas-card-dialog");
});

test("at a melee's end the owner places recovered points and the GM treats", async ({ table }) => {
  const [gm, kit] = await seats(table, { fighting: ["Ash", "Kit"], settings: { automation: "automatic" } }, "Player 2");
  table.dice([
    [20, 18],
    [20, 1],
  ]);
  await turn(gm, "startCombat");
  table.dice([
    [20, 15],
    [20, 2],
    [6, 2],
    [6, 2],
    [6, 2],
    [100, 20],
    [100, 1],
    [100, 30],
    [20, 2],
  ]);
  await strike(gm, "Ash", "Kit", { weapon: "Pistol" });
  await expect(lastCard(kit)).toContainText("−4 to every attribute");
  await overruleCard(lastCard(gm), "Retarget");
  await expect(cardDialog(gm).getByRole("option")).toHaveText(["Ash"]);
  await expectAccessibleInBothThemes(gm, ".fracas-card-dialog");
  await cardDialog(gm).getByRole("button", { name: "Close window" }).click();

  table.dice([[4, 3]]);
  await turn(gm, "nextRound");
  await expect(lastCard(kit)).toContainText(/End of melee 1[^]*−3 HP drowning/);
  await expect(lastCard(kit).getByRole("button")).toHaveText(["Place points"]);
  await lastCard(kit).getByRole("button").click();
  const points = cardDialog(kit).getByRole("spinbutton");
  await points.first().waitFor();
  for (const input of await points.all()) await input.fill("0");
  await expect(cardDialog(kit)).toContainText("0 placed, of 2.");
  await expect(button(cardDialog(kit), "Place")).toBeDisabled();
  await expectAccessibleInBothThemes(kit, ".fracas-card-dialog");
  await points.first().fill("2");
  await button(cardDialog(kit), "Place").click();
  await expect(lastCard(gm)).toContainText("Pain eases: +2 IQ.");

  await button(lastCard(gm), "Treat: Kit").click();
  await expect(lastCard(kit)).toContainText("No longer bleeding");
  await expect(button(cards(gm), "Treat: Kit")).toHaveCount(0);
});

test("a click on the figure aims", async ({ table }) => {
  const [gm] = await seats(table, { only: ["Ash", "Kit"], settings: { automation: "confirm" } });
  table.dice([
    [20, 15],
    [6, 1],
    [6, 1],
    [6, 1],
    [100, 28],
    [100, 1],
    [20, 1],
  ]);
  await strike(gm, "Ash", "Kit", { weapon: "Pistol" });
  await answerPrompt(gm, "Take it");
  await prompts(gm).locator('svg [data-location="leftArm"] .shape').click();
  await answerPrompt(gm, "Roll d20");
  await answerPrompt(gm, "Discard");
  await expect(lastCard(gm)).toContainText(/Discarded[^]*Left arm/);
  await expect(lastCard(gm).locator(".fracas-card-result")).not.toContainText("Arm wound");
  expect(await poolValue(gm, "Kit", "hp")).toBe(40);
});
