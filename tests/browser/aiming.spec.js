// What is asked between a click and its request.
import { attacks, brawl, FOES, MISS } from "../support/brawl.js";
import { dragItem, notifications, openEntry, selectToken } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { api, fighterAt, tokenUuid, turn } from "../support/play.js";
import { runWorld } from "../support/scenes.js";
import { eventually, setTargets, sheetFor } from "../support/sheet-world.js";
import { attackWith, button, dialog, enter, row } from "../support/sheets.js";
import { attackButton, trackerButton } from "../support/tracker.js";

test("a GM is warned of too many targets and may attack them all, as a macro does unasked", async ({ table }) => {
  const gm = await runWorld(table, brawl(), { panels: ["board", "combat"] });
  await turn(gm, "startCombat");
  await setTargets(gm, "Ash", "Pal");
  table.dice(Array(4).fill(MISS));
  await attackButton(gm, "Bo").click();
  await button(dialog(gm), "Attack them all").click();
  expect(await api(gm, "attack", { attacker: tokenUuid("Cy") })).toMatchObject({ ok: true });
  await attacks(table).toEqual(["Bo: Ash,Pal", "Cy: Ash,Pal"]);
});

test("the modifier dialog shares an automatic weapon's shots among the targets", async ({ table }) => {
  const gm = await runWorld(table, brawl(), { panels: ["board"] });
  await setTargets(gm, "Bo", "Cy");
  await button(await sheetFor(gm, "Ash"), "Modifiers for Pistol").click();
  for (const name of ["Bo", "Cy"]) await enter(dialog(gm), `Shots at ${name}`, 2);
  await expect(dialog(gm)).toContainText("There are 3 shots to share");
  await expect(button(dialog(gm), "Attack")).toBeDisabled();
  await enter(dialog(gm), "Shots at Bo", 1);
  table.dice(Array(3).fill(MISS));
  await button(dialog(gm), "Attack").click();
  await attacks(table).toEqual(["Ash: Bo,Cy,Cy"]);
});

test("help with a foe targeted asks whom it is for, with its user first", async ({ table }) => {
  const gm = await runWorld(table, brawl(), { panels: ["board"] });
  await setTargets(gm, "Bo");
  await button(await sheetFor(gm, "Ash"), "Use Flask").click();
  await expect(dialog(gm)).toContainText("Flask helps, and is aimed at the other side: Bo.");
  await expect(button(dialog(gm), "Ash")).toBeFocused();
  await gm.keyboard.press("Enter");
  await eventually(async () => (await fighterAt(gm, "Ash")).guts).toBe(10);
});

test("an NPC's sheet from the Actors list spends its token's action and ammunition", async ({ table }) => {
  const gm = await runWorld(table, brawl(), { panels: ["board", "actors"] });
  await turn(gm, "startCombat");
  await setTargets(gm, "Pal");
  const sheet = await openEntry(gm, "actors", "Bo");
  table.dice([MISS]);
  await attackWith(sheet, "Pistol");
  await eventually(async () => (await fighterAt(gm, "Bo")).ammo).toEqual({ Pistol: 5 });
  await expect(row(sheet, "Pistol")).toContainText("6/6");
  await attackWith(sheet, "Pistol");
  await expect(gm.getByRole("dialog").filter({ hasText: "Bo has already acted" })).toBeVisible();
});

test("the GM is told who did not attack together, because the target had died", async ({ table }) => {
  const gm = await runWorld(table, brawl(), { panels: ["board", "combat"] });
  for (const name of FOES) await selectToken(gm, name, { add: true });
  await setTargets(gm, "Ash");
  table.dice([[100, 10], MISS, MISS, MISS]);
  await trackerButton(gm, "Attack together (3)").click();
  await expect(notifications(gm).filter({ hasText: "did not attack" })).toContainText("Cy and Di");
  await attacks(table).toEqual(["Bo: Ash"]);
});

test("a weapon dropped on a sheet does not become the one that the tracker attacks with", async ({ table }) => {
  const world = brawl();
  world.items.push({ name: "Adze", type: "weapon" });
  const gm = await runWorld(table, world, { panels: ["items"] });
  const sheet = await sheetFor(gm, "Ash");
  await dragItem(gm, "Adze", sheet);
  await expect(button(sheet, "Attack with Adze")).toBeVisible();
  await expect(sheet.getByRole("button", { name: /^Attack with/ })).toHaveText([/Axe/, /Pistol/, /Adze/, /Unarmed/]);
});
