// What is asked between a click and its request.
import { attacks, brawl, FOES, MISS } from "../support/brawl.js";
import { lastCard, prompts } from "../support/cards.js";
import { closeWindow } from "../support/face.js";
import { expect, idFor, test } from "../support/index.js";
import { turn } from "../support/play.js";
import { runWorld } from "../support/scenes.js";
import { setTargets, sheetFor, sheetWorld } from "../support/sheet-world.js";
import { attackWith, button, chooseTargets, dialog } from "../support/sheets.js";

test.use({ panels: ["board"] });

test("a player who has targeted three foes chooses one for an axe", async ({ table }) => {
  await turn(await runWorld(table, brawl()), "startCombat");
  const player = await table.seat("Player 1");
  await setTargets(player, ...FOES);
  await attackWith(await sheetFor(player, "Ash"), "Axe");
  await expect(dialog(player)).toContainText("Axe makes one attack in one action, and you have 3 targets.");
  await expect(button(dialog(player), "Attack them all")).toHaveCount(0);
  table.dice([MISS]);
  await chooseTargets(player, "Cy");
  await attacks(table).toEqual(["Ash: Cy"]);
  await table.expectDiceUsed();
});

test("harm asks before it falls on its user or an ally, and does not offer its user", async ({ table }) => {
  const gm = await runWorld(table, brawl());
  const sheet = await sheetFor(gm, "Ash");
  await button(sheet, "Use Dazzle").click();
  await expect(dialog(gm).locator(".fracas-label")).toHaveText([...FOES, "Pal"]);
  await closeWindow(dialog(gm));

  await setTargets(gm, "Ash");
  await attackWith(sheet, "Axe");
  await expect(dialog(gm)).toContainText("is aimed at Ash, who is using it");
  await closeWindow(dialog(gm));
  expect(table.snapshot().messages).toEqual([]);

  await setTargets(gm, "Pal");
  table.dice([MISS]);
  await attackWith(sheet, "Axe");
  await expect(dialog(gm)).toContainText("is aimed at your own side: Pal");
  await button(dialog(gm), "Go on anyway").click();
  await attacks(table).toEqual(["Ash: Pal"]);
});

test("a defender Shift-clicks its answer to add a modifier", async ({ table }) => {
  const gm = await runWorld(table, sheetWorld({ automation: "ask" }), { panels: ["chat"] });
  table.dice([
    [100, 30],
    [100, 40],
  ]);
  const [attacker, targets] = ["Thug", "Vera"].map((name) => `Actor.${idFor(name)}`);
  await gm.evaluate((order) => game.fracas.attack(order), { attacker, targets });
  await button(prompts(gm), "Dodge").press("Shift+Enter");
  await dialog(gm).getByLabel("Modifier on d100").fill("20");
  await button(dialog(gm), "Roll").click();
  await expect(lastCard(gm)).toContainText("Dodged");
});
