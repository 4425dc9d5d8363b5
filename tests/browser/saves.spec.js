import { lastCard, redoCard, undoCard } from "../support/cards.js";
import { openEntry, openSheet, selectToken } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { fighterAt } from "../support/play.js";
import { arena, character, ego, PISTOL, runWorld } from "../support/scenes.js";
import { button, dialog } from "../support/sheets.js";
import { doGmAction, expectAccessible } from "../support/tracker.js";

const HANDOUT = "<p>A needle: [[/save body 22 harm 2d6 condition stunned 6s]]. Not [[/save luck 3]].</p>";
const world = () => arena([ego("Ash", { meat: 50, guts: 30 }), character("Cy", { weapons: [PISTOL] })]);
const guts = async (page) => (await fighterAt(page, "Ash")).guts;

test("a trap in a handout is one click, and is undone and redone", async ({ table }) => {
  const gm = await runWorld(table, world());
  await gm.evaluate(
    async (description) => void (await Item.create({ name: "Vault", type: "gear", system: { description } })),
    HANDOUT,
  );
  await selectToken(gm, "Ash");
  const handout = await openEntry(gm, "items", "Vault");
  await expect(handout).toContainText("Not [[/save luck 3]].");
  table.dice([
    [100, 51],
    [6, 3],
    [6, 4],
  ]);
  await handout.getByRole("button", { name: /^Body save/ }).click();
  const card = lastCard(gm);
  await expect(card).toContainText("Body save failed");
  await expect(card).toContainText("Stunned");
  await expect.poll(() => guts(gm)).toBe(23);
  await undoCard(card);
  await expect.poll(() => guts(gm)).toBe(30);
  await redoCard(card);
  await expect.poll(() => guts(gm)).toBe(23);
});

test("a save rolls from the sheet, in its ruleset's own terms", async ({ table }) => {
  const gm = await runWorld(table, world());
  await button(await openSheet(gm, "Cy"), "Save or defend…").click();
  await dialog(gm).getByLabel("Intensity").fill("18");
  await expect(dialog(gm).getByRole("status")).toHaveText("needs 7");
  await expectAccessible(gm, "dialog.fracas-ask");
  table.dice([[20, 7]]);
  await button(dialog(gm), "Roll").click();
  await expect(lastCard(gm)).toContainText("Success");
});

test("the GM asks chosen fighters for a save on one card", async ({ table }) => {
  const gm = await runWorld(table, world());
  await doGmAction(gm, ["Ash", "Cy"], "Ask for a save…");
  await gm.getByLabel("Harm on failing").fill("5");
  table.dice([
    [100, 99],
    [20, 20],
  ]);
  await button(gm.locator(".fracas-card-dialog"), "Ask").click();
  await expect(lastCard(gm)).toContainText(/Strength save failed[^]*Strength save made/);
  await expect.poll(() => guts(gm)).toBe(25);
});
