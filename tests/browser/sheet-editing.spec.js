import { closeWindow, dragItem, listEntry, notifications, openEntry, openSheet } from "../support/face.js";
import { expect, idFor, SCENE_ID, test } from "../support/index.js";
import { eventually, seatWith, sheetFor, sheetWorld, stored, update } from "../support/sheet-world.js";
import { button, dialog, enter, field, figure, row, setMode, showTab, status } from "../support/sheets.js";

test.beforeEach(({ table }) => table.start({ world: sheetWorld() }));

test("focus, typed text, scroll and open notes survive the GM's damage, and no edit undoes it", async ({ table }) => {
  const gm = await seatWith(table, []);
  const player = await table.seat("Player 1", { viewport: { width: 1200, height: 480 }, panels: [] });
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
  await eventually(() => stored(gm, "Vera")).toMatchObject({
    attributes: { meat: 72, smarts: 81 },
    guts: { value: 30 },
  });
  expect(await panel.evaluate((element) => element.scrollTop)).toBe(60);

  await showTab(sheet, "Notes");
  await button(sheet, "Edit text").click();
  await player.keyboard.type("Owes ");
  await harm(25);
  await player.keyboard.type("money");
  await button(sheet, "Save text").click();
  for (const seat of [gm, player])
    await eventually(async () => (await stored(seat, "Vera")).notes).toMatch(/Owes\W+(nbsp;)?money/);

  // The player's sheet has not heard of the last blow when it saves.
  await showTab(sheet, "Fight");
  await table.drop(player);
  await update(gm, "Vera", { "system.guts.value": 3 });
  await table.reconnect(player, { stale: true });
  await expect(field(sheet, "Guts")).toHaveValue("25");
  await enter(sheet, "Eye", 33);
  await eventually(() => stored(gm, "Vera")).toMatchObject({ attributes: { eye: 33 }, guts: { value: 3 } });
});

test("an emptied field changes nothing, and a pool follows its maximum only while it is full", async ({ table }) => {
  const gm = await seatWith(table, []);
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
  await eventually(async () => (await stored(gm, "Vera")).guts).toEqual({ value: -5, max: 60 });
});

test("the portrait is changed by keyboard", async ({ table }) => {
  const gm = await seatWith(table, []);
  const sheet = await sheetFor(gm, "Vera");
  await setMode(sheet, "edit");
  await sheet.getByRole("button", { name: "Change the image" }).press("Enter");
  await gm.getByLabel("Image path").fill("systems/fracas/icons/dead.svg");
  await gm.getByLabel("Image path").press("Enter");
  await eventually(() => gm.evaluate((id) => game.actors.get(id).img, idFor("Vera"))).toBe(
    "systems/fracas/icons/dead.svg",
  );
});

test("a bad formula is flagged where it is typed and where it is used", async ({ table }) => {
  const gm = await seatWith(table, []);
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
  const gm = await seatWith(table, []);
  const sheet = await sheetFor(gm, "Vera");
  const knife = await sheetFor(gm, "Vera", "Knife");
  await expect(field(knife, "Shots when full")).toHaveCount(0);
  await enter(knife, "Kind", "Thrown");
  await enter(knife, "Shots when full", 3);
  await expect(row(sheet, "Knife")).toContainText("3/3");

  await button(knife, "Add modifier").click();
  await expect(field(knife, "Attribute or ability")).toHaveValue("Meat");
  // The second edit is made before the first is stored.
  const resume = table.stall(gm);
  await enter(knife, "Attribute or ability", "lockpicking");
  await enter(knife, "by", 15);
  resume();
  await expect(row(sheet, "Lockpicking")).toContainText("70%");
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
  const gm = await seatWith(table, ["items"]);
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

test("an unlinked token's sheet edits that token alone", async ({ table }) => {
  const gm = await seatWith(table, ["board"]);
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
});

test("a compendium's fighter can be read, but cannot attack", async ({ table }) => {
  const gm = await seatWith(table, ["compendium"]);
  const [pack, name] = await gm.evaluate(() => {
    const { collection, index } = game.packs.find(({ documentName }) => documentName === "Actor");
    return [collection, index.contents[0].name];
  });
  await expect(button(await openEntry(gm, pack, name), "Attack with Unarmed")).toBeDisabled();
});

test("a maximum of 0 empties SDC, and leaves HP at the least that they can be", async ({ table }) => {
  const gm = await seatWith(table, []);
  const sheet = await sheetFor(gm, "Marsh");
  await setMode(sheet, "edit");
  for (const pool of ["sdc", "hp"]) {
    await sheet.locator(`[name="system.${pool}.max"]`).fill("0");
    await gm.keyboard.press("Tab");
  }
  await eventually(() => stored(gm, "Marsh")).toMatchObject({ sdc: { value: 0, max: 0 }, hp: { value: 1, max: 1 } });
});

test("an ego's armour and abilities say what they need on another kind of fighter", async ({ table }) => {
  const gm = await seatWith(table, []);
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
    await eventually(() => stored(gm, "Okra", name)).toMatchObject({ ruleset: "exp" });
  }
  for (const text of ["Trench coat comes from another ruleset", "Dread is rolled on Cool, which only an ego has"])
    await expect(notifications(gm).filter({ hasText: text })).toHaveCount(1);
  await expect(notifications(gm).filter({ hasText: "Lockpicking" })).toHaveCount(0);
});

test("an observer can look through a sheet by keyboard, but not act or edit", async ({ table }) => {
  const sheet = await sheetFor(await seatWith(table, [], "Player 2"), "Vera");
  await expect(field(sheet, "Guts")).toBeDisabled();
  await expect(button(sheet, "Attack with Knife")).toBeDisabled();
  await sheet.getByRole("tab", { name: "Fight" }).press("ArrowRight");
  await expect(row(sheet, "Crowbar")).toBeVisible();
});
