// What the screen shows while a change is on its way.
import { openSheet, targetToken } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { button } from "../support/sheets.js";
import { begin, duel, duelWorld, notices, takeSeats } from "../support/writer.js";

test("a clicked control on a sheet, a card or the tracker shows by the next frame that it is at work", async ({
  table,
}) => {
  await table.start({ world: duelWorld() });
  const [writer] = await takeSeats(table, "Second GM");
  await begin(writer);
  const gm = await table.seat("Gamemaster");
  await targetToken(gm, duel().kit);
  const sheet = await openSheet(gm, duel().ash);
  for (const control of [
    button(sheet, "Attack with Pistol"),
    gm.locator('.chat-message [data-action="undo"]'),
    gm.locator('#combat [data-action="nextRound"]'),
  ]) {
    await control.waitFor();
    table.delay(writer, 100);
    const atNextFrame = await control.evaluate((element) => {
      element.click();
      return new Promise((resolve) => requestAnimationFrame(() => resolve(getComputedStyle(element).cursor)));
    });
    expect(atNextFrame, String(control)).toBe("progress");
    table.delay(writer, 0);
    await expect(gm.locator("[data-fracas-at-work]")).toHaveCount(0);
  }
});

test("someone who types over a pool that has changed meanwhile is told what they replaced", async ({ table }) => {
  await table.start({ world: duelWorld() });
  const [gm] = await takeSeats(table, "Gamemaster");
  const player = await table.seat("Player 1");
  const hp = (await openSheet(player, duel().ash)).locator('input[name="system.hp.value"]');
  await hp.fill("17");
  await gm.evaluate((key) => game.fracas.harm(key, 5, { pool: "hp" }), duel().attacker);
  await expect(player.locator(".chat-message").first()).toBeVisible();
  await hp.press("Enter");
  await expect(notices(player)).toContainText("went from 20 to 15. Your 17 has replaced it");
});
