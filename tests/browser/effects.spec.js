import { effectData } from "../support/effects.js";
import { expect, idFor, test } from "../support/index.js";
import { affect, blessVera, eventually, sheetFor, stored } from "../support/sheet-world.js";
import { button, field, row, setMode, showTab, status } from "../support/sheets.js";
import { rowNames } from "../support/tracker.js";

test("stepping and buying an attribute leave its effect out of what is stored", async ({ table }) => {
  const gm = await blessVera(table, [["system.attributes.cool", 10]]);
  const sheet = await sheetFor(gm, "Vera");
  await setMode(sheet, "edit");
  await field(sheet, "Cool").press("ArrowUp");
  await eventually(async () => (await stored(gm, "Vera")).attributes.cool).toBe(56);
  await showTab(sheet, "Details");
  await button(sheet, "Cool +2").click();
  await eventually(async () => (await stored(gm, "Vera")).attributes.cool).toBe(58);
});

test("the order and the token's icons follow an effect as it comes and goes", async ({ table }) => {
  const gm = await blessVera(table, [], { panels: ["combat"] });
  const place = async () => {
    const names = await rowNames(gm).allTextContents();
    return names.indexOf("Vera") < names.indexOf("Thug");
  };
  const statuses = () => gm.evaluate((id) => [...game.actors.get(id).statuses], idFor("Vera"));
  await gm.evaluate(() => game.combat.update({ "system.order": "precedence" }));
  await eventually(place).toBe(true);
  const changes = [
    ["system.attributes.brawl", 1, "override"],
    ["system.guts.value", -45],
  ];
  await affect(gm, effectData(table, "Cursed", changes));
  await eventually(place).toBe(false);
  await eventually(statuses).toEqual(["unconscious"]);
  await expect(status(await sheetFor(gm, "Vera"))).toContainText("Unconscious");
  await gm.evaluate((id) => game.actors.get(id).effects.getName("Cursed").delete(), idFor("Vera"));
  await eventually(statuses).toEqual([]);
});

test("an effect dropped on a sheet can be seen, edited, turned off and deleted", { tag: "@v13" }, async ({ table }) => {
  const gm = await blessVera(table, [["system.attributes.cool", 10]]);
  const sheet = await sheetFor(gm, "Thug");
  const dataTransfer = await gm.evaluateHandle((id) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", JSON.stringify(game.actors.get(id).effects.getName("Blessed").toDragData()));
    return transfer;
  }, idFor("Vera"));
  await sheet.getByRole("tablist").dispatchEvent("drop", { dataTransfer });
  await expect(status(sheet)).toContainText("Blessed");
  await showTab(sheet, "Details");
  await button(sheet, "Open Blessed").click();
  await gm.locator('[name$="changes.0.value"]').fill("-5");
  await button(gm, "Save").click();
  await expect(row(sheet, "Blessed")).toContainText("Cool −5");
  await button(sheet, "Turn Blessed off").click();
  await expect(status(sheet)).not.toContainText("Blessed");
  await button(sheet, "Delete Blessed").click();
  await button(gm, "Yes").click();
  await expect(row(sheet, "Blessed")).toHaveCount(0);
});

test("an effect added on an item's sheet is listed on its owner's, with what it cannot change", async ({ table }) => {
  const gm = await blessVera(table, []);
  await button(await sheetFor(gm, "Vera", "Knife"), "Add effect").click();
  await gm.locator('[name$="changes.0.key"]').fill("system.attributes.dex");
  await gm.locator('[name$="changes.0.value"]').fill("2");
  await button(gm, "Save").click();
  const sheet = await sheetFor(gm, "Vera");
  await showTab(sheet, "Details");
  await expect(row(sheet, "New effect")).toContainText("Knife · DEX +2 (no effect)");
});
