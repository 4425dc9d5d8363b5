import { ASH, bullets, camp, things, VERA } from "../support/camp.js";
import { lastCard } from "../support/cards.js";
import { tracker } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { api, give, tokenUuid, turn } from "../support/play.js";
import { arena, runWorld } from "../support/scenes.js";
import { sheetFor } from "../support/sheet-world.js";
import { button, dialog, row, showTab } from "../support/sheets.js";
import { expectAccessible } from "../support/tracker.js";

const aftermath = (page) => page.locator("#fracas-aftermath");
const systemOf = (page, name) => page.evaluate((uuid) => fromUuidSync(uuid).actor.system.toObject(), tokenUuid(name));

test("after a fight the GM treats, awards, loots and rests by clicking, across a reload", async ({ table }) => {
  const gm = await runWorld(table, camp(), { panels: ["combat", "chat"] });
  await turn(gm, "startCombat");
  await api(gm, "harm", [tokenUuid("Grub"), tokenUuid("Ash")], 32);
  await tracker(gm).getByRole("button", { name: "End combat" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  const window = aftermath(gm);
  await window.getByLabel("Combat ratio: Grub").fill("2.5");
  await expect(window.getByLabel("Experience: Ash")).toHaveValue("124");
  await window.getByLabel("Evolution Points: Vera").fill("3");
  await expectAccessible(gm, "#fracas-aftermath");
  await button(window, "Treat: Ash").click();
  await expect(button(window, "Treat: Ash")).toHaveCount(0);
  await button(window, "Give awards").dblclick();
  await expect(lastCard(gm)).toContainText("+124 Experience");

  await table.reload(gm);
  await button(gm.locator("#chat .chat-log"), "Open the aftermath").click();
  await expect(button(window, "Undo awards")).toBeVisible();
  await expect(window.getByLabel("Combat ratio: Grub")).toHaveValue("2.5");
  const awarded = async () => [(await systemOf(gm, "Ash")).experience, (await systemOf(gm, "Vera")).evolution];
  await expect.poll(awarded).toEqual([124, 3]);
  await button(window, "Give all: Grub").click();
  await expect(window).toContainText("The fallen have nothing to take.");
  await expect.poll(() => things(gm, "Ash")).toEqual(["1 Pistol", "10 Bullets"]);
  await window.getByLabel("Vera rests").uncheck();
  await window.getByLabel("Days").fill("9");
  await button(window, "Rest").click();
  await expect(lastCard(gm)).toContainText("+11 HPS");
  expect((await systemOf(gm, "Vera")).guts.value).toBe(12);
  await button(window, "Undo awards").click();
  await expect(button(window, "Give awards")).toBeEnabled();
  await expect.poll(async () => (await systemOf(gm, "Ash")).experience).toBe(0);
});

test("a player drags part of a stack to a friend, and asks for rest, which the GM grants", async ({ table }) => {
  const owners = { Vera: "Player 1", Ash: "Player 2" };
  const world = give(give(arena([ASH, VERA], { encounter: false, owners }), "Vera", bullets(10)), "Ash", bullets(1));
  world.actors.find(({ name }) => name === "Ash").ownership.default = 2;
  const gm = await runWorld(table, world, { panels: ["chat"] });
  const player = await table.seat("Player 1", { panels: ["chat"] });
  const friend = await sheetFor(player, "Ash");
  const dataTransfer = await player.evaluateHandle(() => new DataTransfer());
  const sheet = await sheetFor(player, "Vera");
  await showTab(sheet, "Inventory");
  await row(sheet, "Bullets").dispatchEvent("dragstart", { dataTransfer });
  await friend.getByRole("tablist").dispatchEvent("drop", { dataTransfer });
  await dialog(player).getByLabel("How many, of 10").fill("4");
  await button(dialog(player), "Give").click();
  await expect
    .poll(async () => [await things(gm, "Vera"), await things(gm, "Ash")])
    .toEqual([["6 Bullets"], ["5 Bullets"]]);

  await button(sheet, "Ask for rest").press("Enter");
  await button(dialog(player), "Ask for rest").click();
  await expect(lastCard(player)).toContainText("Vera asks for rest");
  await expect(button(lastCard(player), "Grant rest")).toHaveCount(0);
  await button(lastCard(gm), "Grant rest").click();
  await expect(lastCard(player)).toContainText("+28 Guts");
});
