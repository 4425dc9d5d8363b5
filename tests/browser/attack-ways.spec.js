import { lastCard, redoCard, undoCard } from "../support/cards.js";
import { closeWindow, notifications } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { eventually, seatWith, setTargets, sheetFor, sheetWorld, stored } from "../support/sheet-world.js";
import { button, dialog, enter, field, odds, status } from "../support/sheets.js";
import { expectAccessible, openRow, row } from "../support/tracker.js";

/** A d100 strike that hits an ego, and its dodge that fails. */
const HIT = [
  [100, 10],
  [100, 90],
];
const WON = [
  [20, 20],
  [20, 1],
];

/** The GM's seat, with Thug targeted. `revolver` is added to Vera's revolver's `system`. */
async function aimedAtThug(table, revolver = {}, panels = []) {
  await table.start({ world: sheetWorld({}, { Revolver: revolver }) });
  const gm = await seatWith(table, ["board", "chat", ...panels]);
  await setTargets(gm, "Thug");
  return gm;
}

const givenTo = (page, name) => eventually(async () => (await stored(page, name)).given.map((each) => each.name));

test("a grapple from the sheet and an escape from the tracker are each undone and redone", async ({ table }) => {
  const gm = await aimedAtThug(table, {}, ["combat"]);
  const sheet = await sheetFor(gm, "Vera");
  table.dice([...HIT, ...WON, ...WON]);
  await button(sheet, "Grapple").click();
  await expect(lastCard(gm)).toContainText("Grappled");
  await closeWindow(sheet);
  await undoCard(lastCard(gm));
  await givenTo(gm, "Thug").toEqual([]);
  await redoCard(lastCard(gm));
  const held = await sheetFor(gm, "Thug");
  await expect(button(status(held), "Escape")).toBeVisible();
  await closeWindow(held);
  await expect(button(await openRow(gm, "Thug"), "Trip")).toBeVisible();
  await expectAccessible(gm, "#combat");

  await button(row(gm, "Thug"), "Escape").click();
  await expect(lastCard(gm)).toContainText("Breaks free");
  await undoCard(lastCard(gm));
  await givenTo(gm, "Thug").toEqual(["held"]);
  await redoCard(lastCard(gm));
  await givenTo(gm, "Thug").toEqual([]);
  await table.expectDiceUsed();
});

test("a stun gun that is made on its sheet stuns, and is undone and redone", async ({ table }) => {
  const gm = await aimedAtThug(table, { damage: "0" });
  const item = await sheetFor(gm, "Vera", "Revolver");
  await button(item, "Range, modes and effects").click();
  await enter(item, "Range in metres", -3);
  await expect(notifications(gm).last()).toContainText("“Range in metres” must be a number from 0");
  await button(item, "Add mode").click();
  await button(item, "Add hit effect").click();
  await enter(item, "Save to avoid", "Body");
  await enter(item, "Condition", "Stunned");
  await enter(item, "For seconds", "soon");
  await expect(item).toContainText("“soon” is not a formula");
  await enter(item, "For seconds", "6");
  await expect(field(item, "For seconds")).not.toHaveAttribute("aria-invalid");
  await expectAccessible(gm, `[id="${await item.getAttribute("id")}"]`);
  await closeWindow(item);

  const sheet = await sheetFor(gm, "Vera");
  table.dice([...HIT, [100, 99]]);
  await button(sheet, "Attack with Revolver").press("Enter");
  await expect(lastCard(gm).locator(".fracas-outcome")).toHaveText(/Hit\s+Stunned/);
  await closeWindow(sheet);
  await undoCard(lastCard(gm));
  await givenTo(gm, "Thug").toEqual([]);
  await redoCard(lastCard(gm));
  await givenTo(gm, "Thug").toEqual(["stunned"]);
});

test("a burst shows its lines, each with a switch, and is undone and redone", async ({ table }) => {
  const gm = await aimedAtThug(table, { range: 10, decay: 50, modes: [{ name: "Burst", ammo: 3, rounds: "2" }] });
  const sheet = await sheetFor(gm, "Vera");
  await button(sheet, "Burst").click({ modifiers: ["Shift"] });
  const asked = dialog(gm);
  await asked.getByRole("combobox", { name: "Cover" }).selectOption({ label: "Half hidden (−13)" });
  await asked.getByText("Distance and concealment").click();
  await asked.getByLabel("Distance in metres").fill("14");
  await expect(asked.locator(".fracas-lines > label")).toHaveText([/range\s+−10/, /cover, half\s+−13/]);
  const hit = odds(asked, "Thug").locator('[data-figure="hit"]');
  await expect(hit).toContainText("40.5% to land");
  await asked.getByRole("checkbox", { name: "cover, half" }).uncheck();
  await expect(hit).toContainText(/45\.[12]% to land/);
  await expectAccessible(gm, "dialog.fracas-ask");

  table.dice([...HIT, ...[1, 2, 3, 4].map((face) => [6, face])]);
  await button(asked, "Attack").click();
  const left = () =>
    eventually(async () => [(await stored(gm, "Thug")).guts.value, (await stored(gm, "Vera", "Revolver")).ammo.value]);
  await expect(lastCard(gm)).toContainText(/Burst.*without cover/s);
  await closeWindow(sheet);
  await undoCard(lastCard(gm));
  await left().toEqual([30, 4]);
  await redoCard(lastCard(gm));
  await left().toEqual([20, 1]);
});
