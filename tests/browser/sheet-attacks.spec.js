import { chatMessages, clearTargets, closeWindow, notifications, targetToken } from "../support/face.js";
import { expect, idFor, test } from "../support/index.js";
import {
  eventually,
  seatWith,
  setSetting,
  setTargets,
  sheetFor,
  sheetWorld,
  stored,
  update,
} from "../support/sheet-world.js";
import { attackWith, button, chooseTargets, dialog, enter, field, odds, row, status } from "../support/sheets.js";

const guts = (page, name) => eventually(async () => (await stored(page, name)).guts.value);

/** Vera's knife rolls 30, the dodge 90 and her hand 6: 6 − 3 + 4 is 7. */
const KNIFE_HIT = [
  [100, 30],
  [100, 90],
  [10, 6],
];

test("one click attacks the target, and a double click attacks once", async ({ table }) => {
  await table.start({ world: sheetWorld() });
  const gm = await seatWith(table, ["board", "chat"]);
  await setTargets(gm, "Thug");
  const sheet = await sheetFor(gm, "Vera");
  table.dice(KNIFE_HIT);
  await button(sheet, "Attack with Knife").dblclick({ delay: 80 });
  await guts(gm, "Thug").toBe(23);

  await setTargets(gm, "Thug", "Lurker");
  await expect(sheet.getByText("2 targets")).toBeVisible();
  await expect(odds(sheet, "Knife")).toBeHidden();
  table.dice([
    [100, 99],
    [100, 98],
  ]);
  await button(sheet, "Attack with Unarmed").click();
  await table.expectDiceUsed();
  await expect(chatMessages(gm)).toHaveCount(2);
});

test("with no canvas a player chooses from the combatants, by the names they may know", async ({ table }) => {
  await table.start({ world: sheetWorld() });
  const gm = await seatWith(table, []);
  const player = await table.seat("Player 1", { noCanvas: true, panels: [] });
  const sheet = await sheetFor(player, "Vera");
  await attackWith(sheet, "Knife");
  const names = dialog(player).locator(".fracas-label");
  await expect(names).toHaveText([/^Foe \d$/, /^Foe \d$/, /Okra|Marsh/, /Okra|Marsh/]);
  await expect(odds(dialog(player), "Okra")).toContainText("to land");
  await expect(dialog(player).locator("[data-odds]:visible")).toHaveCount(2);
  expect(await dialog(player).innerHTML()).not.toMatch(/Thug|Warden|Lurker/);
  await closeWindow(dialog(player));

  await setSetting(gm, "revealNames", true);
  await eventually(() => player.evaluate(() => game.settings.get("fracas", "revealNames"))).toBe(true);
  table.dice(KNIFE_HIT);
  await attackWith(sheet, "Knife");
  await chooseTargets(player, "Thug");
  await guts(gm, "Thug").toBe(23);

  table.dice([
    [100, 10],
    [10, 5],
  ]);
  await attackWith(sheet, "Knife");
  await button(dialog(player), "Plain roll").click();
  await table.expectDiceUsed();
  await eventually(() => table.snapshot().messages).toHaveLength(2);
  await guts(gm, "Thug").toBe(23);
});

test("the odds follow the target, its habits and its pools, as far as a player may know them", async ({ table }) => {
  await table.start({ world: sheetWorld() });
  const gm = await seatWith(table, []);
  const player = await seatWith(table, ["board"], "Player 1");
  const sheet = await sheetFor(player, "Vera");
  const knife = odds(sheet, "Knife");
  await targetToken(player, "Thug");
  await expect(sheet.getByText(/Target: Foe \d/)).toBeVisible();
  await expect(knife).toBeEmpty();

  // A to-hit of 60 lands (99 + 98 + … + 40) / 100² of the time, for a mean of 6.5 when it does.
  await setSetting(gm, "revealArmour", true);
  await expect(knife).toHaveText("41.7% to land 2.7 mean damage", { useInnerText: true });
  await setSetting(gm, "revealPools", true);
  await update(gm, "Thug", { "system.habits.defence": "none", "system.guts.value": 7 });
  await expect(knife).toHaveText("60% to land 3.9 mean damage 30% to put down", { useInnerText: true });
  await setSetting(gm, "revealArmour", false);
  await expect(knife).toBeEmpty();
  await clearTargets(player);
  await expect(sheet.getByText("Target:")).toHaveCount(0);
});

test("the modifier dialog works in the target's die, with cover and shots, and updates its odds", async ({ table }) => {
  await table.start({ world: sheetWorld({ expDie: "d100" }) });
  const gm = await seatWith(table, ["board"]);
  await setTargets(gm, "Warden");
  const sheet = await sheetFor(gm, "Okra");
  await button(sheet, "Attack with Rifle").click({ modifiers: ["Shift"] });
  const asked = dialog(gm);
  // +15 against an AR of 70 needs 55 or more.
  await expect(odds(asked, "Warden")).toContainText("46% to land");
  await expect(field(asked, "Modifier on d100")).toBeFocused();
  await gm.keyboard.type("10");
  await expect(odds(asked, "Warden")).toContainText("56% to land");
  await asked.getByLabel("Cover").selectOption({ label: "Half hidden (−13)" });
  await expect(odds(asked, "Warden")).toContainText("43% to land");
  await expect(asked.getByLabel("Aim")).toHaveCount(0);

  await enter(asked, "Shots, up to 3", 4);
  await expect(asked).toContainText("Enter a whole number from 1 to 3.");
  await expect(button(asked, "Attack")).toBeDisabled();
  await enter(asked, "Shots, up to 3", 2);
  table.dice([
    [100, 57],
    [100, 58],
    [10, 1],
    [10, 2],
    [10, 3],
  ]);
  await button(asked, "Attack").click();
  await eventually(async () => (await stored(gm, "Warden")).hps.value).toBe(54);
  await expect(row(sheet, "Rifle")).toContainText("43/45");
  await button(sheet, "Reload Rifle").click();
  await expect(row(sheet, "Rifle")).toContainText("45/45");
  await table.expectDiceUsed();
});

test("an aim named in the dialog reaches the card, and the sheet shows the action as spent", async ({ table }) => {
  await table.start({ world: sheetWorld({ painful: true }) });
  const gm = await seatWith(table, ["board"]);
  await gm.evaluate(async () => void (await game.combats.contents[0].startCombat()));
  const sheet = await sheetFor(gm, "Marsh");
  await expect(status(sheet)).toContainText("To act now");
  await expect(status(sheet)).toContainText("Attacks left: 1");
  await setTargets(gm, "Thug");
  table.dice([[100, 100]]);
  await attackWith(sheet, "Sabre", { modifier: -5, aim: "Neck" });
  await expect(status(sheet)).toContainText("Action spent");
  await expect(status(sheet)).toContainText("Attacks left: 0");
  await eventually(() => gm.evaluate(() => game.messages.contents.at(-1)?.system.action)).toMatchObject({
    modifier: -5,
    aim: "neck",
  });
});

test("attributes, skills and gear roll from the sheet", async ({ table }) => {
  await table.start({ world: sheetWorld() });
  const gm = await seatWith(table, []);
  const sheet = await sheetFor(gm, "Vera");
  const lastCheck = () => gm.evaluate(() => game.messages.contents.at(-1)?.system.parts[0].events[0]);
  table.dice([
    [100, 75],
    [100, 50],
    [6, 4],
  ]);
  await button(sheet, "Roll Eye 75").click();
  await eventually(lastCheck).toMatchObject({ face: 75, needs: 75, success: true });
  await button(sheet, "Modifiers for Lockpicking").click();
  await field(dialog(gm), "Modifier on d100").fill("-10");
  await gm.keyboard.press("Enter");
  await eventually(lastCheck).toMatchObject({ face: 50, needs: 45, success: false });

  await update(gm, "Vera", { "system.guts.value": 20 });
  await button(sheet, "Use Bandages").click();
  await chooseTargets(gm, "Vera");
  await expect(field(sheet, "Guts")).toHaveValue("24");
  await expect(row(sheet, "Bandages")).toContainText("1 left");
  await table.expectDiceUsed();
});

test("a name full of markup reads literally on sheets, dialogs and notifications", async ({ table }) => {
  const NAME = `O'Neil's 3" <b>Gun</b> & Co`;
  await table.start({ world: sheetWorld() });
  const gm = await seatWith(table, ["board", "combat", "chat"]);
  const item = await sheetFor(gm, "Vera", "Revolver");
  await enter(item, "Name", NAME);
  await enter(item, "Shots left", 0);
  await expect(field(item, "Name")).toHaveValue(NAME);
  await update(gm, "Vera", { name: NAME });
  await gm.evaluate(
    async ([id, name]) => void (await canvas.scene.tokens.get(id).update({ name })),
    [idFor("Thug"), NAME],
  );
  const sheet = await sheetFor(gm, "Vera");
  await expect(sheet.getByRole("heading", { name: NAME, exact: true })).toBeVisible();
  await expect(row(sheet, NAME)).toContainText("Empty");
  await button(sheet, `Modifiers for ${NAME}`).hover();
  await expect(gm.locator("#tooltip")).toHaveText(`Modifiers for ${NAME}`);

  await button(sheet, `Modifiers for ${NAME}`).click();
  await expect(notifications(gm).last()).toContainText(`${NAME} is empty`);
  await expect(dialog(gm)).toHaveCount(0);

  await button(sheet, `Reload ${NAME}`).click();
  await expect(row(sheet, NAME)).toContainText("6/6");
  await button(sheet, `Modifiers for ${NAME}`).click();
  await expect(dialog(gm).locator(".window-title")).toHaveText(`${NAME}: ${NAME}`);
  await chooseTargets(gm, NAME);
  await expect(dialog(gm).locator(".fracas-aimed .fracas-label")).toHaveText(NAME);
  await expect(gm.locator("b").getByText("Gun", { exact: true })).toHaveCount(0);
});
