import { chatMessages, closeWindow, dragItem } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { seatWith, setSetting, sheetFor, sheetWorld, stored, update } from "../support/sheet-world.js";
import { button, dialog, enter, field, figure, row, setMode, showTab, status } from "../support/sheets.js";

const faces = (sides, ...shown) => shown.map((face) => [sides, face]);
const working = (sheet, name, text) => expect(figure(sheet, name)).toHaveAttribute("data-tooltip-text", text);

test.beforeEach(({ table }) => table.start({ world: sheetWorld() }));

test("an ego is rolled from a dropped archetype, once that is confirmed", async ({ table }) => {
  const gm = await seatWith(table, ["items", "chat"]);
  const sheet = await sheetFor(gm, "Vera");
  await working(sheet, "Precedence", "45 Meat × 60 Brawl / 2 = 1350");
  await setMode(sheet, "edit");
  await button(sheet, "Roll a new ego").click();
  await expect(dialog(gm).getByRole("option", { name: "Bruiser" }).first()).toBeAttached();
  await closeWindow(dialog(gm));
  await table.expectDiceUsed();

  const scars = (now) => ({
    nutsoid: now,
    mojoFrozen: now,
    imposed: now ? ["out"] : [],
    body: { iqLost: Number(now) },
  });
  await update(gm, "Vera", { system: scars(true) });
  table.dice(faces(10, 10, 1, 4, 5, 6, 7, 8));
  await dragItem(gm, "Bruiser", sheet.getByRole("tablist"));
  await button(dialog(gm), "Roll and replace").click();
  await expect(chatMessages(gm).last()).toContainText("d10 × 9: 10");
  expect(await stored(gm, "Vera")).toMatchObject({
    ...scars(false),
    archetype: "Bruiser",
    evolution: 7,
    attributes: { meat: 90, smarts: 5, cool: 20, brawl: 40, eye: 24 },
    guts: { value: 49, max: 49 },
    mojo: { value: 16, max: 16 },
  });
  expect(await stored(gm, "Vera", "Bruiser")).toBeUndefined();
});

test("an ego's Details tab spends evolution, and sets a habit and a timed modifier", async ({ table }) => {
  const gm = await seatWith(table, []);
  const sheet = await sheetFor(gm, "Vera");
  await showTab(sheet, "Details");
  await button(sheet, "Smarts +2").click();
  await expect(button(sheet, "Smarts +2")).toBeDisabled();
  await enter(sheet, "Defence", "Take the blow");
  await button(sheet, "Add modifier").click();
  await enter(sheet, "by", -10);
  await expect(status(sheet)).toContainText("Meat −10 · 60 s");
  expect(await stored(gm, "Vera")).toMatchObject({
    evolution: 2,
    attributes: { smarts: 62 },
    habits: { defence: "none" },
  });
});

test("a persona's bonus with one kind of weapon can be overridden, and emptied again", async ({ table }) => {
  const gm = await seatWith(table, []);
  const sheet = await sheetFor(gm, "Okra");
  await setMode(sheet, "edit");
  await enter(sheet, "Powered bonus override", 353);
  await expect(figure(sheet, "Powered").locator("dd")).toHaveText(/^\+353/);
  await expect(figure(sheet, "Melee").locator("dd")).toHaveText(/^\+150/);
  await enter(sheet, "Powered bonus override", "");
  await expect(figure(sheet, "Level bonus").locator("dd")).toHaveText(/^\+150/);
});

test("a persona's numbers follow the die, and its overrides can be emptied", async ({ table }) => {
  const gm = await seatWith(table, []);
  const sheet = await sheetFor(gm, "Okra");
  await expect(sheet).toContainText("Anthro · Mercenary · Level 3");
  await working(sheet, "AR", "575 armour + 50 DEX = 625");
  await setSetting(gm, "expDie", "d20");
  await working(sheet, "AR", "575 armour + 50 DEX = 625 on d1000, which is 12 on d20");
  await expect(row(sheet, "Rifle").locator("[data-figure=rating] b")).toHaveText("+3");

  await setMode(sheet, "edit");
  await enter(sheet, "AR override", 800);
  await enter(sheet, "Level override", 6);
  await expect(figure(sheet, "AR").locator("dd")).toHaveText(/^16/);
  await expect(row(sheet, "Rifle").locator("[data-figure=rating] b")).toHaveText("+6");
  await enter(sheet, "AR override", "");
  await expect(figure(sheet, "AR").locator("dd")).toHaveText(/^12/);
  await setSetting(gm, "expDie", "d6");
  await expect(
    sheet.getByRole("paragraph").filter({ hasText: "ratings and bonuses don't count" }).first(),
  ).toBeVisible();
});

test("a character shows what its wounds do, and the GM tends them and the armour", async ({ table }) => {
  const gm = await seatWith(table, []);
  const sheet = await sheetFor(gm, "Marsh");
  await working(sheet, "Parry", "2 bonus + 2 PP = +4");
  await working(sheet, "Attacks", "4 base − 3 wounds = 1");
  await expect(button(sheet, "Roll Spd 7")).toHaveText(/7\/14/);
  await expect(row(sheet, "Climbing")).toContainText("30%");
  await button(sheet, "Repair armour").click();
  await enter(dialog(gm), "SDC to restore", 10);
  await button(dialog(gm), "Repair").click();
  await expect(sheet.locator(".fracas-suit")).toContainText("SDC 28/40");

  await showTab(sheet, "Body");
  await expect(row(sheet, "Concussion")).toContainText("melees left: 2");
  await button(sheet, "Treat Lung wound").click();
  await expect(row(sheet, "Lung wound")).toContainText("Treated");
  await expect(status(sheet)).not.toContainText("Bleeding");
  await button(sheet, "Remove Concussion").click();
  await button(sheet, "Add wound").click();
  await dialog(gm).getByRole("combobox").selectOption({ label: "Right arm: Arm wound" });
  await button(dialog(gm), "Save wound").click();
  await button(sheet, "Edit Arm wound").click();
  await field(dialog(gm), "Damage").fill("3");
  await button(dialog(gm), "Save wound").click();
  await working(sheet, "Parry", "2 bonus + 2 PP − 3 wounds = +1");
  await working(sheet, "Attacks", "4 base − 2 wounds = 2");
  await expect(row(sheet, "Arm wound")).toContainText("Right arm · 3 damage");
});

test("an ego has a Body tab while the Painful Rules apply to it, or it carries wounds", async ({ table }) => {
  const gm = await seatWith(table, []);
  const sheet = await sheetFor(gm, "Vera");
  const tab = sheet.getByRole("tab", { name: "Body" });
  await expect(tab).toHaveCount(0);
  await setSetting(gm, "painful", true);
  await showTab(sheet, "Body");
  await setSetting(gm, "painful", false);
  await expect(tab).toHaveCount(0);
  await expect(row(sheet, "Knife")).toBeVisible();
  await update(gm, "Vera", { "system.body.eyesLost": 1 });
  await showTab(sheet, "Body");
  await expect(sheet.getByText("Eyes lost: 1")).toBeVisible();
});
