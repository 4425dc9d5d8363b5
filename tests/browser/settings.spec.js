import { DEFAULT_OPTIONS } from "../../src/rulesets/index.ts";
import { openSettings, targetToken } from "../support/face.js";
import { emptyWorld, expect, test } from "../support/index.js";
import { FEYD, fightWorld, PAUL } from "../support/tracker-fights.js";
import { attackButton, expectAccessible, row } from "../support/tracker.js";

const EDITORS = { "Edit hand damage": "#fracas-hand-damage", "Edit neuroses": "#fracas-neuroses" };
const saved = (page, key) => page.evaluate((wanted) => game.settings.get("fracas", wanted), key);
const press = (editor, name) => editor.getByRole("button", { name, exact: true }).click();
const field = (editor, name) => editor.getByRole("textbox", { name, exact: true });

async function openEditor(page, label) {
  if ((await page.locator("#settings-config").count()) === 0) await openSettings(page);
  await page.locator("#settings-config").locator("button", { hasText: label }).press("Enter");
  await expect(page.locator(EDITORS[label])).toBeVisible();
  return page.locator(EDITORS[label]);
}

async function save(editor) {
  await press(editor, "Save");
  await expect(editor).toHaveCount(0);
}

test("the hand-damage table starts from the standard, changes a blow, and can be reset", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL, FEYD], { settings: { automation: "automatic" } }) });
  const gm = await table.seat();
  const editor = await openEditor(gm, "Edit hand damage");
  await expect(field(editor, "Meat, row 5")).toHaveValue("40");
  await expect(field(editor, "Damage, row 5")).toHaveValue("1d10-3");
  await field(editor, "Damage, row 2").fill("1");
  await press(editor, "Remove row 1");
  await expect(field(editor, "Damage, row 1")).toHaveValue("1");
  await press(editor, "Add a row");
  await expect(field(editor, "Meat, row 11")).toBeFocused();
  await field(editor, "Meat, row 11").fill("45");
  await field(editor, "Damage, row 11").fill("2d6");
  await save(editor);
  expect((await saved(gm, "handDamageTable")).slice(3, 5)).toEqual([
    { meat: 40, damage: "1d10-3" },
    { meat: 45, damage: "2d6" },
  ]);

  await targetToken(gm, "Paul");
  table.dice([
    [100, 45],
    [100, 62],
    [6, 6],
    [6, 5],
  ]);
  await attackButton(gm, "Feyd").press("Enter");
  await expect(row(gm, "Paul")).toContainText("Guts 25/40");

  await openEditor(gm, "Edit hand damage");
  await expect(field(editor, "Damage, row 5")).toHaveValue("2d6");
  await press(editor, "Reset");
  await expect(field(editor, "Damage, row 5")).toHaveValue("1d10-3");
  await save(editor);
  expect(await saved(gm, "handDamageTable")).toEqual([]);
});

test("a bad row is refused with its cause, and what was typed stays", async ({ table }) => {
  const gm = await table.seat();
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

test("a neurosis takes the GM's words, and goes back to the standard ones", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL]) });
  const gm = await table.seat();
  const editor = await openEditor(gm, "Edit neuroses");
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

test("players are not offered the editors", async ({ table }) => {
  const settings = await openSettings(await table.seat("Player 1"));
  await expect(settings).toBeVisible();
  await expect(settings.getByText(/Edit hand damage|Edit neuroses/)).toHaveCount(0);
});

for (const theme of ["light", "dark"]) {
  test(`the editors are accessible in the ${theme} theme`, async ({ table }, testInfo) => {
    const gm = await table.seat("Gamemaster", { theme });
    for (const [label, selector] of Object.entries(EDITORS)) {
      await (await openEditor(gm, label)).screenshot({ path: testInfo.outputPath(`${selector.slice(1)}.png`) });
      await expectAccessible(gm, selector);
    }
  });
}

test("a number setting that is blank, or was stored so, has its default", async ({ table }) => {
  await table.start({ world: emptyWorld({ settings: { "fracas.comaBase": null, "fracas.eyeChance": 7 } }) });
  const gm = await table.seat();
  const settings = await openSettings(gm);
  await settings.locator('[name="fracas.eyeChance"]').fill("");
  await settings.locator('[type="submit"]').click();
  await expect.poll(() => table.snapshot().settings["fracas.eyeChance"]).toBe(DEFAULT_OPTIONS.eyeChance);
  expect(await gm.evaluate(() => game.settings.get("fracas", "comaBase"))).toBe(DEFAULT_OPTIONS.comaBase);
});
