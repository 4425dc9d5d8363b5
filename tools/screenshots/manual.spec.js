// Draws the pictures in docs/images from the practice table: npm run screenshots
import { fileURLToPath } from "node:url";
import { practiceWorld } from "../../sandbox/practice-world.ts";
import { answerPrompt, button, cards, lastCard, prompts } from "../../tests/support/cards.js";
import { openSheet, targetToken } from "../../tests/support/face.js";
import { expect, idFor, test } from "../../tests/support/index.js";
import { odds } from "../../tests/support/sheets.js";
import { moveTurn, rowNames } from "../../tests/support/tracker.js";

const picture = (name) => ({ path: fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url)) });

function attack(page, ...names) {
  return page.evaluate((given) => {
    const [attacker, targets] = given.map((name) => canvas.scene.tokens.getName(name));
    return game.fracas.attack({ attacker, targets });
  }, names);
}

test("the manual's pictures", async ({ table }) => {
  const world = practiceWorld();
  Object.assign(world.settings, { "fracas.welcomed": true, "fracas.revealArmour": true, "fracas.revealPools": true });
  await table.start({ world });
  const [gm, player] = [await table.seat("Gamemaster", { theme: "dark" }), await table.seat("Player 1")];
  await button(gm.getByRole("navigation", { name: "Scenes" }), /^Mixed/).click();
  await expect(rowNames(player)).toContainText(["Dolores Vane"]);
  await moveTurn(gm, "Begin combat");

  await targetToken(player, "The conductor");
  const sheet = await openSheet(player, "Dolores Vane");
  await expect(odds(sheet, "Revolver")).toContainText("%");
  await sheet.screenshot(picture("sheet"));

  table.dice([
    [100, 31],
    [100, 12],
    [20, 17],
    [20, 9],
    [8, 6],
    [8, 5],
    [100, 12],
  ]);
  await attack(gm, "Stoker Grell", "Dolores Vane");
  await answerPrompt(player, "Dodge");
  await expect(lastCard(gm)).toContainText("Dodged");
  await attack(player, "Dolores Vane", "The conductor");
  await expect(prompts(player)).toContainText("Where does");
  await lastCard(player).screenshot(picture("card"));

  table.dice([
    [100, 8],
    [100, 30],
    [20, 6],
  ]);
  await prompts(player)
    .getByRole("button", { name: /^Chest/ })
    .click();
  await expect(cards(gm).last()).toContainText("Lung wound");
  await targetToken(gm, "Brother Heron");
  await expect(odds(await openSheet(gm, "The conductor"), "Coupling hook")).toContainText("%");
  await gm.locator("#hint").getByRole("button").click();
  await gm.screenshot(picture("table"));
});

test("the map's picture", async ({ table }) => {
  const world = practiceWorld();
  for (const each of [...world.scenes, ...world.combats]) each.active = each._id === idFor("Map");
  Object.assign(world.settings, { "fracas.welcomed": true, "fracas.automation": "automatic" });
  await table.start({ world });
  table.seedDice(1);
  const gm = await table.seat("Gamemaster", { theme: "dark" });
  await moveTurn(gm, "Begin combat");
  await gm.locator("#hint").getByRole("button").click();

  // The throw misses narrowly and goes 2 m to the right, and the guard fails to dive.
  table.dice([
    [100, 60],
    [3, 2],
    [12, 4],
    [10, 2],
    [10, 3],
    [10, 4],
    [100, 100],
  ]);
  await gm.evaluate(() => {
    const [attacker, guard] = ["Big Lomas", "Door guard"].map((name) => canvas.scene.tokens.getName(name));
    const { x, y } = guard.getCenterPoint();
    return game.fracas.attack({ attacker, weapon: "Dynamite", spot: { x, y } });
  });
  await expect(lastCard(gm)).toContainText("Door guard");
  await expect(gm.locator("#board circle.area")).toHaveCount(1);
  await gm.screenshot(picture("map"));
});
