import { cards, lastCard } from "../support/cards.js";
import { closeWindow, openSheet, targetToken } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { expectSameEnd, sitDown } from "../support/rulebook-fights.js";
import { attackWith } from "../support/sheets.js";
import { attackButton, currentName, moveTurn, rowNames } from "../support/tracker.js";

async function attack(page, attacker, weapon, target) {
  const before = await cards(page).count();
  await targetToken(page, target);
  const sheet = await openSheet(page, attacker);
  await attackWith(sheet, weapon);
  await expect(cards(page)).toHaveCount(before + 1);
  await closeWindow(sheet);
}

test("exp-two-on-one, through sheets and tracker", async ({ table }) => {
  const fight = await sitDown(table, "exp-two-on-one");
  const { gm, player } = fight;
  await expect(rowNames(player)).toHaveText(["Merc", "Bio", "Alien"]);
  await moveTurn(gm, "Begin combat");
  table.dice([
    [1000, 679],
    [1000, 804],
    [1000, 680],
    [8, 4],
    [1000, 805],
    ...[8, 5, 9, 10, 4].map((face) => [10, face]),
  ]);

  await attack(player, "Merc", "Sword", "Alien");
  await attack(player, "Bio", "Lazer rifle", "Alien");
  await expect(lastCard(player)).toContainText("Miss");
  await moveTurn(gm, "Next turn");
  await expect(currentName(gm), "those who have acted are skipped").toHaveText("Alien");
  await moveTurn(gm, "Next turn");
  await attackButton(player, "Merc").click();
  await expect(cards(player)).toHaveCount(3);
  await attackButton(player, "Bio").click();
  await expectSameEnd(table, fight);
});
