import { effectData } from "../support/effects.js";
import { typeInBar } from "../support/face.js";
import { expect, idFor, test } from "../support/index.js";
import { api, tokenUuid } from "../support/play.js";
import { sheetFor, sheetWorld, stored, update } from "../support/sheet-world.js";
import { button, enter, field, row, setMode, showTab, status } from "../support/sheets.js";
import { rowNames } from "../support/tracker.js";

/** Puts an effect on Vera, or on one of her items. */
function affect(seat, data, itemName) {
  return seat.evaluate(
    async ([id, effect, name]) => {
      const actor = game.actors.get(id);
      await (name ? actor.items.getName(name) : actor).createEmbeddedDocuments("ActiveEffect", [effect]);
    },
    [idFor("Vera"), data, itemName],
  );
}

async function veraWith(table, changes, itemName) {
  await table.start({ world: sheetWorld({ neuroses: false }) });
  const gm = await table.seat();
  await affect(gm, effectData(table, "Blessed", changes), itemName);
  return gm;
}

const shown = (seat) => seat.evaluate((id) => ({ ...game.actors.get(id).system }), idFor("Vera"));

test("stepping and buying an attribute leave its effect out of what is stored", async ({ table }) => {
  const gm = await veraWith(table, [["system.attributes.cool", 10]]);
  const sheet = await sheetFor(gm, "Vera");
  await setMode(sheet, "edit");
  await field(sheet, "Cool").press("ArrowUp");
  await expect.poll(async () => (await stored(gm, "Vera")).attributes.cool).toBe(56);
  await showTab(sheet, "Details");
  await button(sheet, "Cool +2").click();
  await expect.poll(async () => (await stored(gm, "Vera")).attributes.cool).toBe(58);
});

test("going nutsoid halves the stored Cool, and undo restores it", async ({ table }) => {
  const gm = await veraWith(table, [["system.attributes.cool", 10]]);
  const { cards } = await api(gm, "harm", tokenUuid("Vera"), 60, { pool: "mojo" });
  expect((await stored(gm, "Vera")).attributes.cool).toBe(27);
  await api(gm, "undo", cards[0]);
  expect((await stored(gm, "Vera")).attributes.cool).toBe(55);
});

test(
  "harm comes off a pool as shown, even one that an effect lifts above its maximum",
  { tag: "@v13" },
  async ({ table }) => {
    const gm = await veraWith(table, [["system.guts.value", 10]]);
    const { cards } = await api(gm, "harm", tokenUuid("Vera"), 4);
    expect([(await shown(gm)).guts.value, (await stored(gm, "Vera")).guts]).toEqual([46, { value: 36, max: 40 }]);
    await api(gm, "undo", cards[0]);
    expect((await stored(gm, "Vera")).guts).toEqual({ value: 40, max: 40 });
  },
);

test("a token's bar changes a dead fighter's pool by the difference", async ({ table }) => {
  const gm = await veraWith(table, [["system.guts.value", 10]]);
  await update(gm, "Vera", { "system.guts.value": -200 });
  await typeInBar(gm, "Vera", "+5");
  await expect.poll(async () => (await stored(gm, "Vera")).guts.value).toBe(-195);
});

test("each effect on an attribute is a modifier under its own name", { tag: "@v13" }, async ({ table }) => {
  const gm = await veraWith(table, [["system.attributes.meat", 10]]);
  await affect(gm, effectData(table, "Giant", [["system.attributes.meat", 2, "multiply"]]), "Knife");
  await expect(button(await sheetFor(gm, "Vera"), "Roll Meat 100")).toHaveAttribute(
    "data-tooltip-text",
    /45 Meat \+ 45 Giant \+ 10 Blessed = 100/,
  );
});

test("an item's effect stops while the item is stowed or used up", { tag: "@v13" }, async ({ table }) => {
  const gm = await veraWith(table, [["system.attributes.cool", 10]], "Knife");
  const sheet = await sheetFor(gm, "Vera");
  const cool = async () => (await shown(gm)).attributes.cool;
  await showTab(sheet, "Inventory");
  expect(await cool()).toBe(65);
  await enter(sheet, "Slot of Knife", "Inventory");
  await expect.poll(cool).toBe(55);
  await enter(sheet, "Slot of Knife", "Wielded");
  await expect.poll(cool).toBe(65);
  await enter(sheet, "Quantity of Knife", 0);
  await expect.poll(cool).toBe(55);
});

test("the order and the token's icons follow an effect as it comes and goes", async ({ table }) => {
  const gm = await veraWith(table, []);
  const place = async () => {
    const names = await rowNames(gm).allTextContents();
    return names.indexOf("Vera") < names.indexOf("Thug");
  };
  const statuses = () => gm.evaluate((id) => [...game.actors.get(id).statuses], idFor("Vera"));
  await gm.evaluate(() => game.combat.update({ "system.order": "precedence" }));
  await expect.poll(place).toBe(true);
  const changes = [
    ["system.attributes.brawl", 1, "override"],
    ["system.guts.value", -45],
  ];
  await affect(gm, effectData(table, "Cursed", changes));
  await expect.poll(place).toBe(false);
  await expect.poll(statuses).toEqual(["unconscious"]);
  await expect(status(await sheetFor(gm, "Vera"))).toContainText("Unconscious");
  await gm.evaluate((id) => game.actors.get(id).effects.getName("Cursed").delete(), idFor("Vera"));
  await expect.poll(statuses).toEqual([]);
});

test("a pool that is typed on the sheet is shown as typed, effect and all", async ({ table }) => {
  const gm = await veraWith(table, [["system.guts.value", 10]]);
  await enter(await sheetFor(gm, "Vera"), "Guts", 30);
  await expect.poll(async () => (await stored(gm, "Vera")).guts.value).toBe(20);
});

test("an effect dropped on a sheet can be seen, edited, turned off and deleted", { tag: "@v13" }, async ({ table }) => {
  const gm = await veraWith(table, [["system.attributes.cool", 10]]);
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
  const gm = await veraWith(table, []);
  await button(await sheetFor(gm, "Vera", "Knife"), "Add effect").click();
  await gm.locator('[name$="changes.0.key"]').fill("system.attributes.dex");
  await gm.locator('[name$="changes.0.value"]').fill("2");
  await button(gm, "Save").click();
  const sheet = await sheetFor(gm, "Vera");
  await showTab(sheet, "Details");
  await expect(row(sheet, "New effect")).toContainText("Knife · DEX +2 (no effect)");
});
