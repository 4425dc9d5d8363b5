import { button, cards, openTab, popUps, tray } from "../support/cards.js";
import { selectToken, targetToken } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { fightWorld, PAUL, thugs } from "../support/tracker-fights.js";
import { expectAccessible, trackerButton } from "../support/tracker.js";

const lines = (within) => within.locator(".fracas-group-line");
const MISS = [100, 99];

test("a group is one card, whose lines ask, open, undo and are deleted one by one", async ({ table }) => {
  const gang = thugs(4);
  await table.start({ world: fightWorld([PAUL, ...gang]) });
  const [gm, player] = [await table.seat(), await table.seat("Player 1", { oneTab: true })];
  await openTab(player, "combat");
  for (const { name } of gang) await selectToken(gm, name, { add: true });
  await targetToken(gm, "Paul");
  table.dice([MISS, [100, 20], MISS, MISS]);
  await trackerButton(gm, "Attack together (4)").click();
  await expect(lines(tray(player))).toHaveText([/Foe.*Miss/s, /How does Paul defend/, /Miss/, /Miss/]);
  await expect(popUps(player).filter({ visible: true })).toHaveCount(0);
  await expect(cards(gm)).toHaveText([/Waiting for Player 1 to defend/]);
  await button(tray(player), "Take it").click();
  const card = cards(gm).first();
  await expect(card).toContainText("1 of 4 hit");

  const hit = lines(card).nth(1);
  await hit.locator("summary").press("Enter");
  await expect(hit.getByRole("img", { name: "d100: 20" })).toBeVisible();
  await expectAccessible(gm, ".fracas-group");
  await button(hit, "Undo").click();
  await expect(card).toContainText("0 of 3 hit");
  await expect(button(hit, "Redo")).toBeVisible();
  await button(card, "Undo all").click();
  await expect(tray(player).locator(".fracas-card-title")).toContainText("Undone");
  await button(card, "Redo all").click();
  await expect(card).toContainText("1 of 4 hit");

  await gm.evaluate(() => game.messages.contents.at(-1).delete().then(Boolean));
  await expect(lines(card)).toHaveText([/Thug 1/, /Thug 2/, /Thug 3/]);
  await table.reload(player);
  await openTab(player, "chat");
  await expect(cards(player)).toHaveText([/1 of 3 hit/]);
});
