import { COMBAT_FIGURES } from "../../src/engine/modifiers.ts";
import { closeWindow } from "../support/face.js";
import { expect, idFor, test } from "../support/index.js";
import { eventually, seatWith, sheetFor, sheetWorld, stored, update } from "../support/sheet-world.js";
import { button, enter, field, row, setMode, showTab, status } from "../support/sheets.js";

test.beforeEach(({ table }) => table.start({ world: sheetWorld() }));

test("a signed number in a pool is a change on a card, and any other sets it", async ({ table }) => {
  const gm = await seatWith(table, []);
  const sheet = await sheetFor(gm, "Vera");
  const state = async () => [(await stored(gm, "Vera")).guts.value, table.snapshot().messages.length];
  for (const [typed, value, cards] of [
    ["-25", 15, 1],
    ["+5", 20, 2],
    ["420", 40, 2],
    ["=-25", -25, 2],
  ]) {
    await enter(sheet, "Guts", typed);
    await expect(field(sheet, "Guts")).toHaveValue(String(value));
    await eventually(state).toEqual([value, cards]);
  }
  await field(sheet, "Guts").press("ArrowUp");
  await eventually(state).toEqual([-24, 2]);
});

test("shots and an armour's SDC stay within their maximum, and take a change", async ({ table }) => {
  const gm = await seatWith(table, []);
  for (const [owner, name, label, max] of [
    ["Vera", "Revolver", "Shots left", 6],
    ["Marsh", "Vest", "SDC left", 40],
  ]) {
    const sheet = await sheetFor(gm, owner, name);
    await enter(sheet, label, 420);
    await expect(field(sheet, label)).toHaveValue(String(max));
    await enter(sheet, label, "-2");
    await expect(field(sheet, label)).toHaveValue(String(max - 2));
  }
});

test("mistyping a maximum and correcting it heals nobody", async ({ table }) => {
  const gm = await seatWith(table, []);
  const sheet = await sheetFor(gm, "Okra");
  await setMode(sheet, "edit");
  for (const [max, value] of [
    [4, 4],
    [14, 14],
    [40, 32],
  ]) {
    await enter(sheet, "Maximum HPS", max);
    await eventually(async () => (await stored(gm, "Okra")).hps).toEqual({ value, max });
  }
});

test("notes, a description and a field that are being typed are saved when the sheet closes", async ({ table }) => {
  const gm = await seatWith(table, []);
  const sheet = await sheetFor(gm, "Vera");
  await showTab(sheet, "Notes");
  await button(sheet, "Edit text").click();
  await gm.keyboard.type("Broke");
  await closeWindow(sheet);
  await eventually(async () => (await stored(gm, "Vera")).notes).toContain("Broke");

  const knife = await sheetFor(gm, "Vera", "Knife");
  await button(knife, "Edit text").click();
  await gm.keyboard.type("Rusty");
  await field(knife, "Damage").fill("+9");
  await gm.evaluate((id) => void game.actors.get(id).items.getName("Knife").sheet.close(), idFor("Vera"));
  await eventually(() => stored(gm, "Vera", "Knife")).toMatchObject({
    description: expect.stringContaining("Rusty"),
    damage: "+9",
  });
});

test("an editor that is open and untouched does not write over newer notes as it closes", async ({ table }) => {
  const gm = await seatWith(table, []);
  const sheet = await sheetFor(gm, "Vera");
  await showTab(sheet, "Notes");
  await button(sheet, "Edit text").click();
  await update(gm, "Vera", { "system.notes": "<p>Newer</p>" });
  await closeWindow(sheet);
  await update(gm, "Vera", { "system.evolution": 1 });
  expect((await stored(gm, "Vera")).notes).toBe("<p>Newer</p>");
});

test("an item of which none is left looks so", async ({ table }) => {
  const gm = await seatWith(table, []);
  const sheet = await sheetFor(gm, "Vera");
  await showTab(sheet, "Inventory");
  await enter(sheet, "Quantity of Trench coat", 0);
  await expect(row(sheet, "Trench coat")).toContainText("None left");
  await expect(field(await sheetFor(gm, "Vera", "Trench coat"), "Quantity")).toHaveAccessibleDescription(
    /does nothing/,
  );
});

test("only modifier keys that work are offered, and another is said to have no effect", async ({ table }) => {
  const gm = await seatWith(table, []);
  const sheet = await sheetFor(gm, "Marsh");
  await showTab(sheet, "Inventory");
  const vest = await sheetFor(gm, "Marsh", "Vest");
  const offered = await vest
    .locator("datalist option")
    .evaluateAll((options) => options.map(({ value }) => value.toLowerCase()));
  expect(offered).toEqual(["iq", "me", "ma", "ps", "pp", "pe", "pb", "spd", ...COMBAT_FIGURES, "climbing"]);
  await button(vest, "Add modifier").click();
  await enter(vest, "Attribute or ability", "Armour");
  await expect(vest).toContainText("No effect");
  await expect(row(sheet, "Vest")).toContainText("Armour +0 (no effect)");
  await update(gm, "Marsh", { "system.modifiers": [{ id: "a", key: "meat", amount: 20, seconds: 30 }] });
  await expect(status(sheet)).toContainText("Meat +20 (no effect)");
});
