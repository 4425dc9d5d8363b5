import { violationsInBothThemes } from "../support/axe.js";
import { field, openEditor, press, save, saved } from "../support/editors.js";
import { expect, test } from "../support/index.js";
import { fightWorld, PAUL } from "../support/tracker-fights.js";

test("the hand-damage editor passes axe in both themes, and takes the focus to a new row", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { noCanvas: true });
  const editor = await openEditor(gm, "Edit hand damage");
  expect(await violationsInBothThemes(gm, "#fracas-hand-damage")).toEqual([]);
  await press(editor, "Add a row");
  await expect(field(editor, "Meat, row 12")).toBeFocused();
});

test("a bad row is refused with its cause, and what was typed stays", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { noCanvas: true });
  const editor = await openEditor(gm, "Edit hand damage");
  const faults = [
    ["Damage", "<b>1d", "Row 3: “<b>1d” is not a formula."],
    ["Damage", "", "Row 3: The formula is blank."],
    ["Damage", "999d6", "must roll from 1 to 100 dice"],
    ["Meat", "10", "Row 3: Another row has Meat 10."],
    ["Meat", "lots", "Row 3: Meat must be a whole number from 0 to 1000."],
  ];
  for (const [column, text, message] of faults) {
    const control = field(editor, `${column}, row 3`);
    await control.fill(text);
    await press(editor, "Save");
    await expect(editor.getByRole("alert")).toContainText(message);
    await expect(control).toBeFocused();
    await expect(control).toHaveValue(text);
  }
  expect(await saved(gm, "handDamageTable")).toEqual([]);
});

test("a neurosis takes the GM's words in an accessible editor, and goes back to the standard ones", async ({
  table,
}) => {
  await table.start({ world: fightWorld([PAUL]) });
  const gm = await table.seat("Gamemaster", { noCanvas: true });
  const editor = await openEditor(gm, "Edit neuroses");
  expect(await violationsInBothThemes(gm, "#fracas-neuroses")).toEqual([]);
  await expect(field(editor, "Name for 3")).toHaveAttribute("placeholder", "The fears");
  await field(editor, "Name for 3").fill("Dread <of> moths");
  await field(editor, "Description for 3").fill("Lamps are out.\n</textarea> So is wool.");
  await save(editor);
  await gm.evaluate(async () => {
    await game.actors.getName("Paul").update({ "system.nutsoid": true, "system.neurosis": 3 });
    await game.actors.getName("Paul").sheet.render({ force: true });
  });
  await expect(gm.getByText("Dread <of> moths").first()).toBeVisible();
  await openEditor(gm, "Edit neuroses");
  await expect(field(editor, "Description for 3")).toHaveValue("Lamps are out.\n</textarea> So is wool.");
  await press(editor, "Reset");
  await save(editor);
  expect(await saved(gm, "neurosisTable")).toEqual([]);
});
