import { button, lastCard, openWorkings } from "../support/cards.js";
import { startCountingHouse } from "../support/counting-house.js";
import { notifications, openSheet, targetToken, token } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { odds, status } from "../support/sheets.js";
import { attackButton, currentName, expectAccessible, openRow, row, UNDRAWN } from "../support/tracker.js";

const SQUARE_ON_SCREEN = 72;

/** The shoot-out, begun, with Big Lomas to act. */
async function countingHouse(table, gmSeat) {
  await startCountingHouse(table);
  const gm = await table.seat("Gamemaster", gmSeat);
  await gm.evaluate(() => game.combat.startCombat().then(() => {}));
  const player = await table.seat("Player 1");
  await expect(currentName(player)).toHaveText("Big Lomas");
  return { gm, player };
}

/** Drags a token by whole squares, and gives the colour of the ruler's last leg just before it is dropped. */
async function drag(page, name, right, down) {
  const box = await (await token(page, name)).locator(".token-body").boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right * SQUARE_ON_SCREEN, y + down * SQUARE_ON_SCREEN);
  const colour = await page.locator(".ruler line").last().getAttribute("stroke");
  await page.mouse.up();
  return colour;
}

test("a drag is a move, then a run, then too far, until the next turn", async ({ table }) => {
  const { gm, player } = await countingHouse(table, UNDRAWN);
  const lomas = row(player, "Big Lomas");
  await expect(lomas).toContainText("Move 10 m");
  await expect(row(player, "Door guard")).not.toContainText("Move");
  expect(await drag(player, "Big Lomas", 1, -4)).toBe("#009e73");
  await expect(lomas).toContainText("Move 2 m");
  expect(await drag(player, "Big Lomas", 0, 2)).toBe("#f0c800");
  await expect(lomas).toContainText(/Running.*Acted.*Run 3 m/s);
  expect(await drag(player, "Big Lomas", 0, 2)).toBe("#d53e00");
  await expect(notifications(player).last()).toContainText("3 m");
  await expect(status(await openSheet(player, "Big Lomas"))).toContainText("Run 3 m");
  await expectAccessible(player, "#combat");

  await gm.evaluate(() => game.combat.nextRound());
  await expect(lomas).toContainText("Move 10 m");
  await expect(lomas).not.toContainText("Running");
});

test("a shut door refuses a shot, and an open one shows in the odds and on the card", async ({ table }) => {
  const { gm, player } = await countingHouse(table, { panels: ["board"] });
  await gm.evaluate(async () => {
    await canvas.scene.tokens.getName("Ida Crake").update({ y: 300 });
    await canvas.scene.tokens.getName("The cashier").update({ x: 700, y: 300 });
  });
  await targetToken(gm, "The cashier");
  const sheet = await openSheet(gm, "Ida Crake");
  await expect(odds(sheet, "Revolver")).toContainText("wholly behind cover");
  await targetToken(player, "The cashier");
  await attackButton(player, "Ida Crake").click();
  await expect(notifications(player).last()).toContainText("wholly behind cover");

  await button(player, "Open door").click();
  await expect(odds(sheet, "Revolver")).toContainText("%");
  await attackButton(player, "Ida Crake").click();
  await expect(lastCard(player)).toContainText("Ida Crake attacks");
  await openWorkings(lastCard(player));
  await expect(lastCard(player)).toContainText(/range/i);
});

test("the GM plays an NPC's turn from its row, ahead of that turn", async ({ table }) => {
  await startCountingHouse(table);
  const gm = await table.seat();
  await gm.evaluate(() => game.combat.startCombat().then(() => {}));
  await button(await openRow(gm, "Door guard"), "Play this turn").click();
  await expect(lastCard(gm)).toContainText("Door guard attacks");
});
