import { RULESET_IDS } from "../../src/rulesets/index.ts";
import {
  chatMessages,
  closeWindow,
  dragEntry,
  hotbarSlot,
  listEntry,
  notifications,
  openEntry,
} from "../support/face.js";
import { emptyWorld, expect, test } from "../support/index.js";
import { eventually, seatWith, setSetting, setTargets, sheetFor, sheetWorld, stored } from "../support/sheet-world.js";
import { button, dialog, enter, field, figure, row, setMode } from "../support/sheets.js";
import { openRoster, rosterRows, rosterText } from "../support/start.js";
import { expectAccessible, importFight, openTools } from "../support/tracker.js";

const faces = (count, sides, face) => Array(count).fill([sides, face]);

test("a persona is rolled from the compendia's archetypes, and from no other ruleset's", async ({ table }) => {
  await table.start({ world: sheetWorld() });
  const gm = await seatWith(table, ["compendium", "chat"]);
  const okra = await sheetFor(gm, "Okra");
  await dragEntry(gm, "fracas.painful-items", "Heavy", okra.getByRole("tablist"));
  await expect(notifications(gm).last()).toContainText("Heavy is for Painful fighters");
  await dragEntry(gm, "fracas.painful-items", "Mail shirt", okra.getByRole("tablist"));
  await expect(notifications(gm).last()).toContainText("Open it and give it EXP figures");
  await setMode(okra, "edit");
  await button(okra, "Roll a new persona").click();
  await expect(dialog(gm).getByRole("option", { name: /Bruiser|Heavy/ })).toHaveCount(0);
  await dialog(gm).getByRole("combobox").selectOption({ label: "Robot (sentinel)" });
  await expect(dialog(gm)).toContainText("Built to watch a door");
  await button(dialog(gm), "Roll and replace").click();
  await expect(chatMessages(gm).last()).toContainText("Newly rolled: Robot (sentinel)");
  expect(await stored(gm, "Okra")).toMatchObject({
    family: "robot",
    attributes: { int: 16 },
    hps: { value: 20, max: 20 },
  });

  table.dice([...faces(15, 6, 3), ...faces(4, 4, 2), ...faces(3, 6, 5), ...faces(5, 8, 4)]);
  await dragEntry(gm, "fracas.exp-items", "Anthro spie", okra.getByRole("tablist"));
  await button(dialog(gm), "Roll and replace").click();
  await expect(okra).toContainText("Anthro · Spie · Level 2");
  expect(await stored(gm, "Okra")).toMatchObject({ attributes: { con: 9, mstr: 8, pstr: 15 }, hps: { max: 29 } });
  await table.expectDiceUsed();
});

test("a character is rolled from a compendium's archetype", async ({ table }) => {
  await table.start({ world: sheetWorld() });
  const gm = await seatWith(table, ["compendium", "chat"]);
  const marsh = await sheetFor(gm, "Marsh");
  table.dice([...faces(3, 6, 1), ...faces(18, 6, 4), ...faces(3, 6, 1), ...faces(6, 6, 2)]);
  await dragEntry(gm, "fracas.painful-items", "Heavy", marsh.getByRole("tablist"));
  await button(dialog(gm), "Roll and replace").click();
  await expect(chatMessages(gm).last()).toContainText("2d6+22: 2, 2");
  await expect(marsh).toContainText("Heavy · Level 1");
  expect(await stored(gm, "Marsh")).toMatchObject({
    attributes: { iq: 2, ps: 20, pe: 18, spd: 1 },
    hp: { value: 26, max: 26 },
    sdc: { value: 34, max: 34 },
    attacks: 3,
    bonuses: { parry: 0, damage: 2 },
  });
  await table.expectDiceUsed();
});

test("an archetype can be made over for another ruleset", async ({ table }) => {
  await table.start({ world: sheetWorld() });
  const gm = await seatWith(table, []);
  const archetype = await sheetFor(gm, null, "Bruiser");
  await enter(archetype, "Ruleset", "Painful");
  await enter(archetype, "PS", -2);
  await eventually(() => table.snapshot().items[0].system).toMatchObject({ ruleset: "painful", plus: { ps: -2 } });
  await expectAccessible(gm, `[id="${await archetype.getAttribute("id")}"]`);
});

test("Tab shows each working, and an item's figures, in the table's die", async ({ table }) => {
  await table.start({ world: sheetWorld({ expDie: "d20" }) });
  const gm = await seatWith(table, []);
  const sheet = await sheetFor(gm, "Okra");
  const tooltip = gm.getByRole("tooltip");
  await button(sheet, "Roll PSTR 10").press("Tab");
  await expect(figure(sheet, "AR")).toBeFocused();
  await expect(tooltip).toHaveText("575 armour + 50 DEX = 625 on d1000, which is 12 on d20");
  await button(sheet, "Attack with Rifle").press("Tab");
  await expect(tooltip).toHaveText("150 level = +150 on d1000, which is +3 on d20");
  await gm.keyboard.press("Shift+Tab");
  await expect(tooltip).toBeHidden();

  const armour = await sheetFor(gm, "Okra", "Studded");
  await enter(armour, "Shield bonus", 50);
  await expect(field(armour, "Rating")).toHaveAccessibleDescription(/11 on d20/);
  await expect(field(armour, "Shield bonus")).toHaveAccessibleDescription(/1 on d20/);
});

test("Unarmed is dragged to the hotbar, and attacks from there", async ({ table }) => {
  await table.start({ world: sheetWorld({ expDie: "d20" }) });
  const gm = await seatWith(table, ["board", "chat", "hotbar"]);
  const sheet = await sheetFor(gm, "Okra");
  await row(sheet, "Unarmed").dragTo(hotbarSlot(gm, 1));
  await expect(hotbarSlot(gm, 1)).toHaveAccessibleName("Slot 1: Unarmed");
  await setTargets(gm, "Warden");
  table.dice([
    [20, 20],
    [4, 4],
  ]);
  await hotbarSlot(gm, 1).click();
  await expect(chatMessages(gm).last()).toContainText(/Okra.*Unarmed/s);
  await eventually(async () => (await stored(gm, "Warden")).hps.value).toBe(59);
});

test("a world that plays only EXP offers nothing of the others", async ({ table }) => {
  const plays = RULESET_IDS.map((id) => [`fracas.plays${id[0].toUpperCase()}${id.slice(1)}`, id === "exp"]);
  await table.start({ world: emptyWorld({ settings: Object.fromEntries(plays) }) });
  const gm = await table.seat();
  await button(gm, "Create actor").click();
  await expect(gm.getByRole("dialog").getByRole("option")).toHaveText(["Persona (EXP)"]);
  await closeWindow(gm.getByRole("dialog"));
  await gm.evaluate(
    async () => void (await Item.create({ name: "Zap", type: "ability", system: { use: { effect: "harm" } } })),
  );
  const item = await openEntry(gm, "items", "Zap");
  await expect(field(item, "Ruleset").getByRole("option")).toHaveText(["EXP"]);
  await expect(field(item, "Pool").getByRole("option")).toHaveText(["HPS"]);
  await closeWindow(item);

  const tools = await openTools(gm);
  for (const name of ["Treat", "Rest"]) await expect(button(tools, name)).toBeVisible();
  await expect(tools.getByRole("button", { name: /Intervene|Jostle|Repair armour|Hazard/ })).toHaveCount(0);
  await closeWindow(tools);
  await importFight(gm, { format: "fracas-fight/1", fighters: [{ name: "Paul", type: "ego" }], steps: [] });
  await expect(notifications(gm).last()).toContainText("This fight has Pulp fighters");
  expect(table.snapshot().actors).toEqual([]);

  await expect(await listEntry(gm, "fracas.exp-items", "Anthro spie")).toBeVisible();
  const listed = gm.locator("[data-pack$='-items'] summary");
  await expect(listed).toHaveText(["EXP Items"]);
  await setSetting(gm, "playsPainful", true);
  await expect(listed).toHaveText(["EXP Items", "Painful Items"]);
  const roster = await openRoster(gm);
  await rosterText(roster).fill(await rosterText(roster).getAttribute("placeholder"));
  await expect(rosterRows(roster)).toHaveText([/Raider.*EXP/s, /Guard.*Painful/s]);
});
