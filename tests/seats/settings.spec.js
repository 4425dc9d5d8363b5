import { DEFAULT_OPTIONS } from "../../src/rulesets/index.ts";
import { field, openEditor, press, save, saved } from "../support/editors.js";
import { openSettings } from "../support/face.js";
import { emptyWorld, expect, test } from "../support/index.js";
import { fighterAt, strike } from "../support/play.js";
import { FEYD, fightWorld, PAUL } from "../support/tracker-fights.js";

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
  await field(editor, "Meat, row 11").fill("45");
  await field(editor, "Damage, row 11").fill("2d6");
  await save(editor);
  expect((await saved(gm, "handDamageTable")).slice(3, 5)).toEqual([
    { meat: 40, damage: "1d10-3" },
    { meat: 45, damage: "2d6" },
  ]);

  table.dice([
    [100, 45],
    [100, 62],
    [6, 6],
    [6, 5],
  ]);
  await strike(gm, "Feyd", "Paul");
  await expect.poll(() => fighterAt(gm, "Paul")).toMatchObject({ guts: 25 });

  await openEditor(gm, "Edit hand damage");
  await expect(field(editor, "Damage, row 5")).toHaveValue("2d6");
  await press(editor, "Reset");
  await expect(field(editor, "Damage, row 5")).toHaveValue("1d10-3");
  await save(editor);
  expect(await saved(gm, "handDamageTable")).toEqual([]);
});

test("players are not offered the editors", async ({ table }) => {
  const settings = await openSettings(await table.seat("Player 1"));
  await expect(settings).toBeVisible();
  await expect(settings.getByText(/Edit hand damage|Edit neuroses/)).toHaveCount(0);
});

test("a number setting that is blank, or was stored so, has its default", async ({ table }) => {
  await table.start({ world: emptyWorld({ settings: { "fracas.comaBase": null, "fracas.eyeChance": 7 } }) });
  const gm = await table.seat();
  const settings = await openSettings(gm);
  await settings.locator('[name="fracas.eyeChance"]').fill("");
  await settings.locator('[type="submit"]').click();
  await expect.poll(() => table.snapshot().settings["fracas.eyeChance"]).toBe(DEFAULT_OPTIONS.eyeChance);
  expect(await gm.evaluate(() => game.settings.get("fracas", "comaBase"))).toBe(DEFAULT_OPTIONS.comaBase);
});
