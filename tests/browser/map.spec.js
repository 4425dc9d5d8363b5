import { practiceWorld } from "../../sandbox/practice-world.ts";
import { button, lastCard, openWorkings } from "../support/cards.js";
import { notifications, openSheet, targetToken, token } from "../support/face.js";
import { expect, idFor, test } from "../support/index.js";
import { odds, status } from "../support/sheets.js";
import { attackButton, currentName, expectAccessible, moveTurn, openRow, row } from "../support/tracker.js";

const SQUARE_ON_SCREEN = 72;

/** The practice table's shoot-out, begun, with Big Lomas to act. */
async function countingHouse(table) {
  const world = practiceWorld();
  for (const each of [...world.scenes, ...world.combats]) each.active = each._id === idFor("Map");
  world.settings = { ...world.settings, "fracas.welcomed": true, "fracas.automation": "automatic" };
  await table.start({ world });
  table.seedDice(1);
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await moveTurn(gm, "Begin combat");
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

test("a drag is a move, then a run, then too far, until the next turn", { tag: "@v13" }, async ({ table }) => {
  const { gm, player } = await countingHouse(table);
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

test("an NPC played ahead of its turn has a fresh move, and its run ends with the fight", async ({ table }) => {
  const { gm } = await countingHouse(table);
  const guard = () =>
    gm.evaluate(() => {
      const { y, actor } = canvas.scene.tokens.getName("Door guard");
      return [y, actor.statuses.has("running")];
    });
  const walk = (y) => gm.evaluate((y) => canvas.scene.tokens.getName("Door guard").move({ x: 200, y }), y);
  await moveTurn(gm, "Next turn");
  await walk(1000);
  await expect.poll(guard).toEqual([1000, true]);
  await gm.evaluate(() => game.combat.nextRound());
  await button(await openRow(gm, "Door guard"), "Play this turn").click();
  await expect(lastCard(gm)).toContainText(/Door guard attacks.*It moved 10 m/s);
  await expect.poll(guard).toEqual([500, false]);

  await gm.evaluate(() => game.combat.nextRound());
  await moveTurn(gm, "Next turn");
  await walk(1100);
  await expect.poll(guard).toEqual([1100, true]);
  await gm.evaluate(() => game.combat.delete());
  await expect.poll(guard).toEqual([1100, false]);
});

test("a shut door refuses a shot, and an open one shows in the odds and on the card", async ({ table }) => {
  const { gm, player } = await countingHouse(table);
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
  await openWorkings(lastCard(player));
  await expect(lastCard(player)).toContainText(/range/i);
});
