import { button, cards, lastCard, redoCard, undoCard } from "../support/cards.js";
import { startCountingHouse } from "../support/counting-house.js";
import { openSheet, targetToken, token } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { dialog } from "../support/sheets.js";
import { expectAccessible } from "../support/tracker.js";

const BOARD_AND_CHAT = { panels: ["board", "chat"] };

const dynamite = (sheet) => button(sheet, "Attack with Dynamite");
const circles = (page) => page.locator("#board circle.area");
const guardsGuts = (page) => page.evaluate(() => canvas.scene.tokens.getName("Door guard").actor.system.guts.value);

/** Clicks the dynamite, and brings its circle over a token. */
async function holdOver(sheet, name) {
  const page = sheet.page();
  const { x, y, width, height } = await (await token(page, name)).locator(".token-body").boundingBox();
  await dynamite(sheet).click();
  const circlesOnMoving = () => page.mouse.move(x + width / 2, y + height / 2).then(() => circles(page).count());
  await expect.poll(circlesOnMoving).toBe(1);
}

/** A near miss that goes 2 m to the thrower's right, for 9 damage, and a dive that fails. */
const SCATTERED = [
  [100, 60],
  [3, 2],
  [12, 4],
  [10, 2],
  [10, 3],
  [10, 4],
  [100, 100],
];

test("a blast is placed, scatters, and its circle follows undo and redo", { tag: "@v13" }, async ({ table }) => {
  await startCountingHouse(table);
  const [gm, player] = [await table.seat("Gamemaster", BOARD_AND_CHAT), await table.seat("Player 1", BOARD_AND_CHAT)];
  const [sheet, before] = [await openSheet(player, "Big Lomas"), await guardsGuts(gm)];
  await holdOver(sheet, "Door guard");
  await player.keyboard.press("Escape");
  await expect(circles(player)).toHaveCount(0);
  await expect(cards(gm)).toHaveCount(0);

  table.dice(SCATTERED);
  await holdOver(sheet, "Door guard");
  await player.mouse.down();
  await player.mouse.up();
  await expect(lastCard(player)).toContainText(/2 m from the spot: to the right.*Door guard.*Caught/s);
  await expect.poll(async () => Math.round((await circles(gm).getAttribute("cy")) / 50)).toBe(11);
  await expect.poll(() => guardsGuts(gm)).toBe(before - 9);

  await undoCard(lastCard(gm));
  await expect(circles(player)).toHaveCount(0);
  await redoCard(lastCard(gm));
  await expect(circles(player)).toHaveCount(1);
  const spot = { x: 50, y: 150 };
  await gm.evaluate(
    (spot) =>
      game.fracas.attack({ attacker: game.actors.getName("Big Lomas"), weapon: "Dynamite", spot, modifier: 100 }),
    spot,
  );
  await expect
    .poll(() => circles(player).evaluateAll((all) => all.map(({ cy }) => cy.baseVal.value)))
    .toEqual([spot.y]);
});

test("where the map is enforced, a GM can switch a throw's range off and a player cannot", async ({ table }) => {
  await startCountingHouse(table);
  const seat = { panels: ["board"] };
  const [gm, player] = [await table.seat("Gamemaster", seat), await table.seat("Player 1", seat)];
  await gm.evaluate(() => canvas.scene.tokens.getName("Door guard").move({ x: 800, y: 800, action: "displace" }));
  for (const page of [player, gm]) {
    await targetToken(page, "Door guard");
    await dynamite(await openSheet(page, "Big Lomas")).press("Shift+Enter");
    await expect(dialog(page)).toContainText("30% to land true");
  }
  await expect(dialog(player).getByRole("checkbox")).toHaveCount(0);
  await dialog(gm).getByLabel("Count the range").uncheck();
  await expect(dialog(gm)).toContainText("50% to land true");
});

test("with no map the dialog shows the chance, and the GM unticks one who was caught", async ({ table }) => {
  await startCountingHouse(table, "off");
  const gm = await table.seat("Gamemaster", { ...BOARD_AND_CHAT, theme: "dark" });
  const before = await guardsGuts(gm);
  await targetToken(gm, "Door guard");
  await targetToken(gm, "The cashier", { add: true });
  await dynamite(await openSheet(gm, "Big Lomas")).click({ modifiers: ["Shift"] });
  const chance = async () => Number.parseInt(await dialog(gm).locator("[data-chance]").textContent());
  await expect(dialog(gm)).toContainText("to land true");
  const plain = await chance();
  await dialog(gm).getByLabel("Distance in metres").fill("14");
  await dialog(gm).getByLabel("Cover of those caught").selectOption("33");
  await dialog(gm).getByLabel("Modifier").fill("15");
  await expect.poll(chance).toBe(plain + 5);
  await expectAccessible(gm, "dialog.fracas-ask");
  table.dice([[100, plain + 6], ...SCATTERED.slice(1), [100, 1]]);
  await button(dialog(gm), "Attack").click();
  await expect.poll(() => guardsGuts(gm)).toBe(before - 6);
  await lastCard(gm).getByLabel("Caught: Door guard").click();
  await expect(lastCard(gm)).toContainText("Not caught");
  await expect.poll(() => guardsGuts(gm)).toBe(before);
  await expectAccessible(gm, "#chat .fracas-card");
});
