import { COMBAT_FIGURES } from "../../src/engine/modifiers.ts";
import { closeWindow, notifications } from "../support/face.js";
import { expect, idFor, test } from "../support/index.js";
import { sheetFor, sheetWorld, stored, update } from "../support/sheet-world.js";
import { button, enter, field, row, setMode, showTab, status } from "../support/sheets.js";

test.beforeEach(({ table }) => table.start({ world: sheetWorld() }));

test("a signed number in a pool is a change on a card, and any other sets it", async ({ table }) => {
  const gm = await table.seat();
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
    await expect.poll(state).toEqual([value, cards]);
  }
  await field(sheet, "Guts").press("ArrowUp");
  await expect.poll(state).toEqual([-24, 2]);
});

test("words in a pool are refused", async ({ table }) => {
  const gm = await table.seat();
  const sheet = await sheetFor(gm, "Vera");
  await enter(sheet, "Guts", "lots");
  await expect(notifications(gm)).toContainText("number");
  await expect(field(sheet, "Guts")).toHaveValue("40");
});

test("shots and an armour's SDC stay within their maximum, and take a change", async ({ table }) => {
  const gm = await table.seat();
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
  const gm = await table.seat();
  const sheet = await sheetFor(gm, "Okra");
  await setMode(sheet, "edit");
  for (const [max, value] of [
    [4, 4],
    [14, 14],
    [40, 32],
  ]) {
    await enter(sheet, "Maximum HPS", max);
    await expect.poll(async () => (await stored(gm, "Okra")).hps).toEqual({ value, max });
  }
});

test("notes, a description and a field that are being typed are saved when the sheet closes", async ({ table }) => {
  const gm = await table.seat();
  const sheet = await sheetFor(gm, "Vera");
  await showTab(sheet, "Notes");
  await button(sheet, "Edit text").click();
  await gm.keyboard.type("Broke");
  await closeWindow(sheet);
  await expect.poll(async () => (await stored(gm, "Vera")).notes).toContain("Broke");

  const knife = await sheetFor(gm, "Vera", "Knife");
  await button(knife, "Edit text").click();
  await gm.keyboard.type("Rusty");
  await field(knife, "Damage").fill("+9");
  await gm.evaluate((id) => void game.actors.get(id).items.getName("Knife").sheet.close(), idFor("Vera"));
  await expect
    .poll(() => stored(gm, "Vera", "Knife"))
    .toMatchObject({ description: expect.stringContaining("Rusty"), damage: "+9" });
});

test("an editor that is open and untouched does not write over newer notes as it closes", async ({ table }) => {
  const gm = await table.seat();
  const sheet = await sheetFor(gm, "Vera");
  await showTab(sheet, "Notes");
  await button(sheet, "Edit text").click();
  await update(gm, "Vera", { "system.notes": "<p>Newer</p>" });
  await closeWindow(sheet);
  await update(gm, "Vera", { "system.evolution": 1 });
  expect((await stored(gm, "Vera")).notes).toBe("<p>Newer</p>");
});

test("an item of which none is left looks so", async ({ table }) => {
  const gm = await table.seat();
  const sheet = await sheetFor(gm, "Vera");
  await showTab(sheet, "Inventory");
  await enter(sheet, "Quantity of Trench coat", 0);
  await expect(row(sheet, "Trench coat")).toContainText("None left");
  await expect(field(await sheetFor(gm, "Vera", "Trench coat"), "Quantity")).toHaveAccessibleDescription(
    /does nothing/,
  );
});

test("only modifier keys that work are offered, and another is said to have no effect", async ({ table }) => {
  const gm = await table.seat();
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

test("an inline roll in notes or a description reads its fighter's numbers", async ({ table }) => {
  const gm = await table.seat();
  await update(gm, "Vera", {
    "system.notes": "<p>[[/r 1d6+@derived.precedence]]</p>",
    items: [{ _id: idFor("Revolver"), system: { description: "<p>[[/r @attributes.cool+@item.toHit]]</p>" } }],
  });
  await expect((await sheetFor(gm, "Vera")).locator(".inline-roll")).toHaveText("1d6 + 1350");
  await expect((await sheetFor(gm, "Vera", "Revolver")).locator(".inline-roll")).toHaveText("55 + 5");
});

test("an open sheet follows a change of ownership", async ({ table }) => {
  const gm = await table.seat();
  const sheet = await sheetFor(await table.seat("Player 2"), "Vera");
  await update(gm, "Vera", { [`ownership.${idFor("Player 2")}`]: 1 });
  await expect(sheet.locator(".window-content")).toHaveText("Vera");
  await update(gm, "Vera", { [`ownership.${idFor("Player 2")}`]: 3 });
  await expect(field(sheet, "Guts")).toBeEditable();
  await expect(sheet.locator(".fracas-glimpse")).toHaveCount(0);
});
