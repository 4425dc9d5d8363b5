import { violationsInBothThemes } from "../support/axe.js";
import { button, lastCard } from "../support/cards.js";
import { notifications } from "../support/face.js";
import { emptyWorld, expect, test } from "../support/index.js";
import { dialog } from "../support/sheets.js";
import { welcomeCard } from "../support/start.js";
import { attackButton, currentName, row, rowNames, trackerButton } from "../support/tracker.js";

const countClicks = () =>
  addEventListener("click", (event) => (window.clicks = (window.clicks ?? 0) + event.isTrusted), true);

for (const [name, scenes, noCanvas] of [
  ["a scene", undefined],
  ["no scene", []],
  ["no canvas", [], true],
]) {
  test(
    `an empty world with ${name} reaches applied damage in at most six clicks`,
    { tag: scenes ? [] : "@v13" },
    async ({ table }) => {
      await table.start({ world: emptyWorld(scenes && { scenes }) });
      const gm = await table.seat("Gamemaster", { noCanvas, before: countClicks });
      // Marlo Quill hits, the gunner fails to dodge, and the revolver does 6 + 5 + 2, less 1 for the coat.
      table.dice([
        [100, 10],
        [100, 90],
        [8, 6],
        [8, 5],
      ]);
      await button(welcomeCard(gm), "Set up a sample fight").click();
      await expect(rowNames(gm)).toHaveCount(4);
      await trackerButton(gm, "Begin combat").click();
      await expect(currentName(gm)).toHaveText("Marlo Quill");
      await attackButton(gm, "Marlo Quill").click();
      await button(dialog(gm), "Mob gunner").click();
      await expect.poll(() => gm.evaluate(() => game.actors.getName("Mob gunner").system.guts.value)).toBe(35 - 12);
      await expect(lastCard(gm)).toContainText("12");
      expect(await gm.evaluate(() => window.clicks)).toBe(4);
    },
  );
}

test("a second sample has fresh fighters of its own", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { noCanvas: true });
  await trackerButton(gm, "Set up a sample fight").click();
  await expect(rowNames(gm)).toHaveCount(4);
  await gm.evaluate(() => game.actors.getName("Marlo Quill").update({ "system.guts.value": -40 }));
  await expect(row(gm, "Marlo Quill")).toContainText("Dead");
  await expect(notifications(gm).first()).toContainText("The sample fight is in the combat tracker");
  await expect.poll(() => gm.evaluate(() => ui.combat.active)).toBe(true);
  await button(welcomeCard(gm), "Set up a sample fight").click();
  await expect(row(gm, "Marlo Quill 2")).toContainText("49/49");
  await expect(rowNames(gm)).toHaveCount(4);
});

test("the tour runs to its end, with and without a fight, and points only at the system's own markup", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster", { noCanvas: true });
  const targets = async () => {
    const found = new Set();
    await button(welcomeCard(gm), "Take the tour").click();
    for (let step = 1; step <= 8; step += 1) {
      await expect(gm.locator(".tour")).toContainText(`${step} of 8`);
      const markup = (all) => all.map((element) => element.closest(".fracas") && element.outerHTML);
      for (const target of await gm.locator(".tour-target").evaluateAll(markup)) found.add(target);
      await button(gm.locator(".tour"), step < 8 ? "Next" : "Finish").click();
    }
    await expect(gm.locator(".tour")).toHaveCount(0);
    expect(found).not.toContain(null);
    return found.size;
  };
  expect(await targets()).toBe(4);
  await button(welcomeCard(gm), "Set up a sample fight").click();
  await expect(rowNames(gm)).toHaveCount(4);
  expect(await targets()).toBe(6);
});

test("Quick NPCs are made by keyboard and can attack, and the ways in pass axe in both themes", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { noCanvas: true });
  await expect(welcomeCard(gm)).toBeVisible();
  await trackerButton(gm, "Quick NPCs").first().click();
  const form = gm.locator("#fracas-quick-npcs");
  await form.getByLabel("How many").fill("0");
  await button(form, "Create NPCs").click();
  await expect(form.getByRole("alert")).not.toBeEmpty();
  const ways = ".fracas-welcome, .fracas-directory-buttons, .fracas-no-turns, #fracas-quick-npcs";
  expect(await violationsInBothThemes(gm, ways)).toEqual([]);

  await form.getByRole("radio", { name: "EXP" }).press("Space");
  await form.getByLabel("How many").fill("2");
  await form.getByLabel("How many").press("Enter");
  await expect(rowNames(gm)).toHaveCount(2);
  await expect(form).toHaveCount(0);
  const [attacker, target] = table.snapshot().actors;
  const weapon = attacker.items.find(({ type, system }) => type === "weapon" && system.slot === "wielded");
  await attackButton(gm, attacker.name).click();
  await button(dialog(gm), target.name).click();
  await expect(lastCard(gm)).toContainText(weapon.name);
});
