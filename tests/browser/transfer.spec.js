import { readFight } from "../../src/files/read-fight.ts";
import { violationsInBothThemes } from "../support/axe.js";
import { expect, test } from "../support/index.js";
import { FEYD, fightWorld, PAUL } from "../support/tracker-fights.js";
import { exportFight, importFight, row, rowNames } from "../support/tracker.js";

test("the tracker saves its fight as a file that is named for the scene", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL, FEYD]) });
  const { name, text } = await exportFight(await table.seat());
  expect(name).toBe("fracas-arena.json");
  expect(readFight(text).fighters.map((fighter) => fighter.name)).toEqual(["Paul", "Feyd"]);
});

test("a chosen file is imported after two questions, which pass axe in both themes", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { noCanvas: true });
  await importFight(gm, {
    format: "fracas-fight/1",
    fighters: [PAUL, FEYD],
    options: { dodgeTies: false, comaBase: 40 },
    steps: [{ harm: "Paul", pool: "guts", amount: 28 }],
  });
  for (const answer of ["At its end", "Keep the world's"]) {
    const choice = gm.locator("dialog.dialog").getByRole("button", { name: answer });
    await expect(choice).toBeVisible();
    expect(await violationsInBothThemes(gm, "dialog.dialog")).toEqual([]);
    await choice.press("Enter");
  }
  await expect(rowNames(gm)).toHaveText(["Paul", "Feyd"]);
  await expect(row(gm, "Paul")).toContainText("Guts 12/40");
});
