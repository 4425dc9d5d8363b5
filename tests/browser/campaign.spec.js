import { lastCard } from "../support/cards.js";
import { closeWindow, dragEntry, openSheet, targetToken, toggleCombat, token } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { button, field, row, showTab } from "../support/sheets.js";
import { welcomeCard } from "../support/start.js";
import { attackButton, moveTurn, row as trackerRow, trackerButton } from "../support/tracker.js";

/** There may be many of an alien, so its token is numbered. */
const [HERO, ALIEN] = ["Night Shadii", "Fernis Tarantula (1)"];
const SQUARE_ON_SCREEN = 72;

/** The middle of a square in the second row, past the board's margins. */
const square = (column) => ({ x: 36 + (column + 0.5) * SQUARE_ON_SCREEN, y: 18 + 1.5 * SQUARE_ON_SCREEN });

async function place(page, name, column) {
  const entry = name.replace(" (1)", "");
  await dragEntry(page, "fracas.exp-fighters", entry, page.locator("#board"), { targetPosition: square(column) });
  await expect(await token(page, name)).toBeVisible();
}

test("in a fresh world a published persona beats a published alien, loots, learns and rests", async ({ table }) => {
  const gm = await table.seat();
  await button(welcomeCard(gm), "EXP").click();
  await button(welcomeCard(gm), "Use the map").click();
  await place(gm, HERO, 1);
  await place(gm, ALIEN, 4);

  let sheet = await openSheet(gm, HERO);
  await showTab(sheet, "Details");
  await field(sheet, "Side").selectOption("players");
  await closeWindow(sheet);
  sheet = await openSheet(gm, ALIEN);
  await showTab(sheet, "Inventory");
  await dragEntry(gm, "fracas.exp-items", "Scanner visor", sheet.getByRole("tablist"));
  await expect(row(sheet, "Scanner visor")).toBeVisible();
  await closeWindow(sheet);
  for (const name of [HERO, ALIEN]) await toggleCombat(gm, name);
  await moveTurn(gm, "Begin combat");

  // The knite is out of reach, walks up and misses. The spider bites for 4, and the sabre's 12 ends it.
  // A seat rolls before it asks, so even the refused attack takes a die.
  table.dice([[1000, 1000]]);
  await targetToken(gm, ALIEN);
  await attackButton(gm, HERO).click();
  await expect(button(gm, "Attack anyway")).toBeVisible();
  await button(gm, "Cancel").click();
  const body = (await token(gm, HERO)).locator(".token-body");
  await body.dragTo(gm.locator("#board"), { targetPosition: square(3) });
  await expect(trackerRow(gm, HERO)).toContainText("Move 6 m");
  table.dice([[1000, 100], [1000, 600], [4, 4], [1000, 641], ...Array(4).fill([6, 3])]);
  await attackButton(gm, HERO).click();
  await expect(lastCard(gm)).toContainText("242 against 586");
  await moveTurn(gm, "Next turn");
  await targetToken(gm, HERO);
  await attackButton(gm, ALIEN).click();
  await expect(lastCard(gm)).toContainText("−4 HPS");
  await moveTurn(gm, "Next turn");
  await targetToken(gm, ALIEN);
  await attackButton(gm, HERO).click();
  await expect(lastCard(gm)).toContainText("783 against 586");
  await expect(trackerRow(gm, ALIEN)).toContainText("Dead");
  await table.expectDiceUsed();

  await trackerButton(gm, "End combat").click();
  await button(gm, "Yes").click();
  const aftermath = gm.locator("#fracas-aftermath");
  await button(aftermath, `Give all: ${ALIEN}`).click();
  await expect(aftermath).toContainText("The fallen have nothing to take.");
  // A knite keeps 75% of 100 and the spider's 7 HPS.
  await button(aftermath, "Give awards").click();
  await expect(lastCard(gm)).toContainText("+80 Experience");
  await aftermath.getByLabel("Days").fill("4");
  await button(aftermath, "Rest").click();
  await expect(lastCard(gm)).toContainText("+4 HPS");

  const hero = await gm.evaluate((name) => {
    const { system, items } = game.actors.getName(name);
    return { experience: system.experience, hps: system.hps.value, items: items.map((item) => item.name).sort() };
  }, HERO);
  expect(hero).toEqual({ experience: 1580, hps: 21, items: ["Lite sabre (shimmering)", "Scanner visor"] });
});
