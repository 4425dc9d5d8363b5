import { lastCard } from "../support/cards.js";
import { dragItem, notifications, targetToken, toggleStatus, token } from "../support/face.js";
import { expect, idFor, test } from "../support/index.js";
import { runWorld } from "../support/scenes.js";
import { sheetFor, sheetWorld, stored } from "../support/sheet-world.js";
import { button, enter, field, odds, showTab, status } from "../support/sheets.js";
import { doGmAction, expectAccessible, openTools, row } from "../support/tracker.js";

const DAZED = { _id: idFor("Dazed"), name: "Dazed", type: "condition", system: { ruleset: "painful", seconds: 6 } };

function dazedWorld() {
  const world = sheetWorld();
  return { ...world, items: [...world.items, DAZED] };
}

test("a condition's sheet takes the table's own points, and refuses bad ones by name", async ({ table }) => {
  const gm = await runWorld(table, dazedWorld(), { panels: [] });
  const sheet = await sheetFor(gm, null, "Dazed");
  const source = () => gm.evaluate((id) => game.items.get(id).toObject(), DAZED._id);
  await enter(sheet, "Its defence", -2);
  await enter(sheet, "Move factor", 0.5);
  await sheet.getByRole("checkbox", { name: "dodge" }).check();
  await expect.poll(source).toMatchObject({ system: { defence: -100, move: 0.5, cannot: ["dodge"] } });
  await expectAccessible(gm, ".fracas-sheet");
  await enter(sheet, "Its defence", 21);
  await expect(notifications(gm).last()).toContainText("“Its defence” must be a whole number from −20 to 20");
  await enter(sheet, "Harm", "lots");
  await expect(notifications(gm).last()).toContainText("The harm of Dazed was not saved");
  await enter(sheet, "Name", "Out");
  await expect(notifications(gm).last()).toContainText('The rules work out "Out"');
  expect(await source()).toMatchObject({ name: "Dazed", system: { defence: -100, harm: "" } });
});

test("a condition is given by a drop, the HUD or GM tools, and is cleared from its chip", async ({ table }) => {
  const gm = await runWorld(table, dazedWorld(), { theme: "dark" });
  await dragItem(gm, "Dazed", await token(gm, "Vera"));
  await expect(lastCard(gm)).toContainText("Dazed for 6 seconds");
  await expect((await token(gm, "Vera")).getByAltText("Dazed")).toBeVisible();
  await toggleStatus(gm, "Vera", "prone");
  await expect(row(gm, "Vera")).toContainText(/Dazed 6 s.*Prone.*Stand/s);
  await expect(gm.locator('#token-statuses [data-status-id="given-Dazed"]')).toHaveAttribute(
    "data-tooltip-text",
    "Dazed, 6 s left",
  );
  await dragItem(gm, "Dazed", row(gm, "Okra"));
  await expect(row(gm, "Okra")).toContainText("Dazed 6 s");
  await expectAccessible(gm, "#combat");
  await field(await openTools(gm), "Condition").selectOption({ label: "Burning" });
  await doGmAction(gm, ["Marsh"], "Set", { Lasts: 4 });
  await expect(row(gm, "Marsh")).toContainText("Burning 4 s");
  await gm.evaluate(() => game.time.advance(2));
  await expect(lastCard(gm)).toContainText(/Burning\.\s*Does \d harm/);
  await button(row(gm, "Vera"), "Clear Dazed from Vera").press("Enter");
  await expect((await token(gm, "Vera")).getByAltText("Dazed")).toHaveCount(0);
});

test("a sheet lists what is acting on its fighter, in its own points", async ({ table }) => {
  const gm = await runWorld(table, dazedWorld(), { panels: [] });
  await gm.evaluate(async () => {
    const vera = game.actors.getName("Vera");
    await vera.update({ "system.move": 9 });
    const changes = [
      { key: "system.combat.move", mode: 1, value: "2" },
      { key: "system.combat.armour", mode: 5, value: "4" },
      { key: "system.combat.attack", mode: 2, value: "10" },
    ];
    await vera.createEmbeddedDocuments("ActiveEffect", [{ name: "Haste", changes }]);
    await game.fracas.give(vera, "Prone", { seconds: 20 });
  });
  const gear = await sheetFor(gm, "Vera", "Spectacles");
  await enter(gear, "Attribute or ability", "combat.defence");
  await expect
    .poll(async () => (await stored(gm, "Vera", "Spectacles")).modifiers)
    .toEqual([{ key: "combat.defence", amount: 50 }]);
  const sheet = await sheetFor(gm, "Vera");
  await showTab(sheet, "Details");
  await expect(sheet.locator(".fracas-acting > div")).toHaveText([
    /Prone 20 s\s+Melee attacks on it \+17 · Ranged attacks on it −8/,
    /Spectacles\s+Defence \+5/,
    /Haste\s+Move \+9 · Attack \+10 · Armour \+3/,
  ]);
  await expectAccessible(gm, ".fracas-sheet");
  await button(status(sheet), "Stand").click();
  await expect(status(sheet)).not.toContainText("Prone");
});

test("a compendium's condition dropped on a sheet stops its melee weapons, and it can let go", async ({ table }) => {
  const gm = await runWorld(table, sheetWorld(), { panels: ["chat", "board"] });
  await targetToken(gm, "Thug");
  const sheet = await sheetFor(gm, "Vera");
  table.dice([
    [100, 10],
    [100, 90],
    [20, 20],
    [20, 1],
  ]);
  await button(sheet, "Grapple").click();
  await expect(odds(sheet, "Knife")).toBeVisible();
  await sheet.locator(".window-content").evaluate(async (content) => {
    const pack = game.packs.find(({ collection }) => collection.endsWith("conditions"));
    const [{ uuid }] = await pack.getDocuments({ name: "Prone" });
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    content.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(status(sheet)).toContainText("Prone");
  await expect(odds(sheet, "Knife")).toBeHidden();
  await button(sheet, "Let go of Thug").click();
  await expect(lastCard(gm)).toContainText("No longer held");
  await expect(button(sheet, "Let go of Thug")).toHaveCount(0);
});
