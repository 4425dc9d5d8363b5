import { closeWindow, dragItem, listEntry, notifications, openEntry, openSheet } from "../support/face.js";
import { expect, idFor, SCENE_ID, test } from "../support/index.js";
import { sheetFor, sheetWorld, stored, update } from "../support/sheet-world.js";
import { button, dialog, enter, field, figure, row, setMode, showTab, status } from "../support/sheets.js";

test.beforeEach(({ table }) => table.start({ world: sheetWorld() }));

test("focus, typed text, scroll and open notes survive the GM's damage, and no edit undoes it", async ({ table }) => {
  const gm = await table.seat();
  const player = await table.seat("Player 1", { viewport: { width: 1200, height: 480 } });
  const sheet = await sheetFor(player, "Vera");
  const harm = async (left) => {
    await gm.evaluate(
      async (id) => void (await game.actors.get(id).modifyTokenAttribute("guts", -5, true)),
      idFor("Vera"),
    );
    await expect(field(sheet, "Guts")).toHaveValue(String(left));
  };
  await setMode(sheet, "edit");
  await field(sheet, "Meat").selectText();
  const panel = sheet.getByRole("tabpanel");
  await panel.evaluate((element) => (element.scrollTop = 60));
  await player.keyboard.type("7");
  await harm(35);
  await expect(field(sheet, "Meat")).toBeFocused();
  for (const key of ["2", "Tab", "8"]) await player.keyboard.press(key);
  await harm(30);
  for (const key of ["1", "Tab"]) await player.keyboard.press(key);
  await expect(field(sheet, "Cool")).toBeFocused();
  await expect
    .poll(() => stored(gm, "Vera"))
    .toMatchObject({ attributes: { meat: 72, smarts: 81 }, guts: { value: 30 } });
  expect(await panel.evaluate((element) => element.scrollTop)).toBe(60);

  await showTab(sheet, "Notes");
  await button(sheet, "Edit text").click();
  await player.keyboard.type("Owes ");
  await harm(25);
  await player.keyboard.type("money");
  await button(sheet, "Save text").click();
  await expect.poll(async () => (await stored(gm, "Vera")).notes).toMatch(/Owes\W+(nbsp;)?money/);

  // The player's sheet has not heard of the last blow when it saves.
  await showTab(sheet, "Fight");
  table.delay(player, 1500);
  await update(gm, "Vera", { "system.guts.value": 3 });
  await enter(sheet, "Eye", 33);
  await expect.poll(() => stored(gm, "Vera")).toMatchObject({ attributes: { eye: 33 }, guts: { value: 3 } });
});

test("an emptied number changes nothing, and a pool can be typed below 0", async ({ table }) => {
  const gm = await table.seat();
  const sheet = await sheetFor(gm, "Vera");
  await setMode(sheet, "edit");
  for (const [label, value] of [
    ["Guts", "40"],
    ["Meat", "45"],
    ["Armour besides items", "0"],
    ["Name", "Vera"],
  ]) {
    await enter(sheet, label, "");
    await expect(field(sheet, label)).toHaveValue(value);
  }
  await enter(sheet, "Maximum Guts", 50);
  await expect(field(sheet, "Guts")).toHaveValue("50");
  await enter(sheet, "Guts", "=-5");
  await expect(status(sheet)).toContainText("Unconscious");
  await enter(sheet, "Maximum Guts", 60);
  await expect.poll(async () => (await stored(gm, "Vera")).guts).toEqual({ value: -5, max: 60 });

  await sheet.getByRole("button", { name: "Change the image" }).press("Enter");
  await gm.getByLabel("Image path").fill("systems/fracas/icons/dead.svg");
  await gm.getByLabel("Image path").press("Enter");
  await expect
    .poll(() => gm.evaluate((id) => game.actors.get(id).img, idFor("Vera")))
    .toBe("systems/fracas/icons/dead.svg");
});

test("a bad formula is flagged where it is typed and where it is used", async ({ table }) => {
  const gm = await table.seat();
  const sheet = await sheetFor(gm, "Vera");
  const item = await sheetFor(gm, "Vera", "Knife");
  for (const [formula, cause] of [
    ["", "is blank"],
    ["abc", "“abc” is not a formula"],
    ["1d", "“1d” is not"],
    ["2-7", "is a range"],
  ]) {
    await enter(item, "Damage", formula);
    await expect(field(item, "Damage")).toHaveAccessibleDescription(new RegExp(cause));
    await expect(row(sheet, "Knife")).toContainText(cause);
  }
  await enter(item, "Damage", "0");
  await expect(row(sheet, "Knife")).toContainText("1d10-3");
  await expect(field(item, "Damage")).not.toHaveAttribute("aria-invalid");
  await setMode(sheet, "edit");
  await enter(sheet, "Hand damage", "d");
  await expect(row(sheet, "Unarmed")).toContainText("“d” is not a formula");
  await expect(sheet).not.toContainText("NaN");
});

test("an item shows the fields that its choices need, and its modifiers reach the fighter", async ({ table }) => {
  const gm = await table.seat();
  const sheet = await sheetFor(gm, "Vera");
  const knife = await sheetFor(gm, "Vera", "Knife");
  await expect(field(knife, "Shots when full")).toHaveCount(0);
  await enter(knife, "Kind", "Thrown");
  await enter(knife, "Shots when full", 3);
  await expect(row(sheet, "Knife")).toContainText("3/3");

  await button(knife, "Add modifier").click();
  await expect(field(knife, "Attribute or ability")).toHaveValue("Meat");
  table.delay(gm, 200);
  await enter(knife, "Attribute or ability", "lockpicking");
  await enter(knife, "by", 15);
  await expect(row(sheet, "Lockpicking")).toContainText("70%");
  table.delay(gm, 0);
  await button(knife, "Remove modifier").click();
  await expect(row(sheet, "Lockpicking")).toContainText("55%");

  const skill = await sheetFor(gm, "Vera", "Lockpicking");
  await expect(field(skill, "Amount")).toHaveCount(0);
  await enter(skill, "Success roll", "Smarts");
  await expect(row(sheet, "Lockpicking")).toContainText("60%");
  await enter(skill, "Effect", "Heals");
  await expect(field(skill, "Amount")).toBeVisible();
});

test("the inventory creates, moves, sorts, takes drops and deletes", async ({ table }) => {
  const gm = await table.seat();
  const sheet = await sheetFor(gm, "Vera");
  const weapons = sheet.getByRole("list", { name: "Weapons" }).locator(".fracas-label > b");
  await expect(weapons).toHaveText(["Knife", "Revolver", "Unarmed"]);
  const dragged = await row(sheet, "Knife").evaluate((element) => {
    const dataTransfer = new DataTransfer();
    element.dispatchEvent(new DragEvent("dragstart", { dataTransfer, bubbles: true }));
    return JSON.parse(dataTransfer.getData("text/plain"));
  });
  expect(dragged).toEqual({ type: "Item", uuid: `Actor.${idFor("Vera")}.Item.${idFor("Knife")}` });

  await showTab(sheet, "Inventory");
  await enter(sheet, "Slot of Crowbar", "Wielded");
  await enter(sheet, "Slot of Trench coat", "Inventory");
  await enter(sheet, "Quantity of Bandages", 5);
  await row(sheet, "Crowbar").dragTo(row(sheet, "Knife"));
  await expect(weapons).toHaveText(["Crowbar", "Knife", "Revolver"]);
  await setMode(sheet, "edit");
  await button(sheet, "Move Revolver up").click();
  await expect(weapons).toHaveText(["Crowbar", "Revolver", "Knife"]);
  await button(sheet, "Delete Knife").click();
  await button(dialog(gm), "Delete").click();
  await listEntry(gm, "items", "Machete");
  await dragItem(gm, "Machete", sheet.getByRole("tablist"));
  await button(sheet, "Add gear").click();
  await closeWindow(gm.locator("form:has(.fracas-page.item)"));

  await showTab(sheet, "Fight");
  await expect(weapons).toHaveText(["Crowbar", "Revolver", "Machete", "Unarmed"]);
  await expect(figure(sheet, "Armour").locator("dd")).toHaveText(/^0/);
  await expect(row(sheet, "Bandages")).toContainText("5 left");
  expect(await stored(gm, "Vera", "Gear")).toMatchObject({ slot: "equipped" });
});

test("each user gets the sheet that their ownership allows", async ({ table }) => {
  const gm = await table.seat();
  await expect((await sheetFor(gm, "Thug")).locator(".fracas-page")).toHaveClass(/short/);
  await gm.evaluate(
    async (_id) => void (await Actor.create({ _id, name: "Fresh", type: "ego" }, { keepId: true })),
    idFor("Fresh"),
  );
  await expect(field(await sheetFor(gm, "Fresh"), "Meat")).toBeEditable();

  const observed = await sheetFor(await table.seat("Player 2"), "Vera");
  await expect(field(observed, "Guts")).toBeDisabled();
  await expect(button(observed, "Attack with Knife")).toBeDisabled();
  await observed.getByRole("tab", { name: "Fight" }).press("ArrowRight");
  await expect(row(observed, "Crowbar")).toBeVisible();

  const glimpsed = await sheetFor(await table.seat("Player 3"), "Vera");
  await expect(glimpsed.locator(".window-content")).toHaveText("Vera");
});

test("an unlinked token's sheet edits that token alone, and a compendium's fighter can be read", async ({ table }) => {
  const gm = await table.seat();
  await gm.evaluate(
    async ([scene, actorId]) => {
      await game.scenes.get(scene).createEmbeddedDocuments("Token", [{ name: "Second thug", actorId, x: 1000 }]);
    },
    [SCENE_ID, idFor("Thug")],
  );
  const sheet = await openSheet(gm, "Second thug");
  await enter(sheet, "Guts", 0);
  await expect(status(sheet)).toContainText("Unconscious");
  await showTab(sheet, "Inventory");
  await enter(sheet, "Slot of Cosh", "Inventory");
  await showTab(sheet, "Fight");
  await expect(row(sheet, "Cosh")).toHaveCount(0);
  expect((await stored(gm, "Thug")).guts.value).toBe(30);
  expect((await stored(gm, "Thug", "Cosh")).slot).toBe("wielded");

  const [pack, name] = await gm.evaluate(() => {
    const { collection, index } = game.packs.find(({ documentName }) => documentName === "Actor");
    return [collection, index.contents[0].name];
  });
  await expect(button(await openEntry(gm, pack, name), "Attack with Unarmed")).toBeDisabled();
});

test("a maximum of 0 empties SDC, and leaves HP at the least that they can be", async ({ table }) => {
  const gm = await table.seat();
  const sheet = await sheetFor(gm, "Marsh");
  await setMode(sheet, "edit");
  for (const pool of ["sdc", "hp"]) {
    await sheet.locator(`[name="system.${pool}.max"]`).fill("0");
    await gm.keyboard.press("Tab");
  }
  await expect.poll(() => stored(gm, "Marsh")).toMatchObject({ sdc: { value: 0, max: 0 }, hp: { value: 1, max: 1 } });
});

test("an ego's armour and abilities say what they need on another kind of fighter", async ({ table }) => {
  const gm = await table.seat();
  const sheet = await sheetFor(gm, "Okra");
  for (const name of ["Trench coat", "Lockpicking", "Dread"]) {
    const dataTransfer = await gm.evaluateHandle(
      (uuid) => {
        const transfer = new DataTransfer();
        transfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
        return transfer;
      },
      `Actor.${idFor("Vera")}.Item.${idFor(name)}`,
    );
    await sheet.getByRole("tablist").dispatchEvent("drop", { dataTransfer });
    await expect.poll(() => stored(gm, "Okra", name)).toMatchObject({ ruleset: "exp" });
  }
  for (const text of ["Trench coat comes from another ruleset", "Dread is rolled on Cool, which only an ego has"])
    await expect(notifications(gm).filter({ hasText: text })).toHaveCount(1);
  await expect(notifications(gm).filter({ hasText: "Lockpicking" })).toHaveCount(0);
});
