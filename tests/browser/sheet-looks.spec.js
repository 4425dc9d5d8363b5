import { violationsIn } from "../support/axe.js";
import { clearTargets, closeWindow, targetToken } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { sheetFor, sheetWorld, update } from "../support/sheet-world.js";
import { button, dialog, odds, setMode, showTab } from "../support/sheets.js";

/** Runs axe on a window, and checks that nothing sticks out sideways. SCREENSHOTS names a folder for its picture. */
async function inspect(window, name) {
  await expect(window).toBeVisible();
  if (process.env.SCREENSHOTS) await window.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  expect.soft(await violationsIn(window.page(), `[id="${await window.getAttribute("id")}"]`), name).toEqual([]);
  const spill = (root) =>
    [...root.querySelectorAll(".window-content, .fracas-panel")].some((box) => box.scrollWidth > box.clientWidth);
  expect.soft(await window.evaluate(spill), `${name} spills sideways`).toBe(false);
}

for (const theme of ["light", "dark"]) {
  test.describe(`in the ${theme} theme`, () => {
    test.beforeEach(({ table }) => table.start({ world: sheetWorld({ neuroses: true }) }));

    for (const name of ["Vera", "Okra", "Marsh", "Thug"]) {
      test(`every tab and mode of ${name}'s sheet is accessible, and the fight fits`, async ({ table }) => {
        test.slow();
        const gm = await table.seat("Gamemaster", { theme });
        const modifiers = [{ id: "a", source: "Tonic", key: "meat", amount: 10, seconds: 300 }];
        if (name === "Vera") {
          await update(gm, name, { system: { nutsoid: true, mojoFrozen: true, neurosis: 7, modifiers } });
        }
        await targetToken(gm, "Warden");
        const sheet = await sheetFor(gm, name);
        await expect(odds(sheet, "Unarmed")).toContainText("%");
        expect
          .soft(await sheet.getByRole("tabpanel").evaluate((panel) => panel.scrollHeight - panel.clientHeight))
          .toBe(0);
        for (const mode of name === "Thug" ? ["play"] : ["play", "edit"]) {
          await setMode(sheet, mode);
          for (const tab of ["Fight", ...(name === "Marsh" ? ["Body"] : []), "Inventory", "Details", "Notes"]) {
            await showTab(sheet, tab);
            await inspect(sheet, `${name}-${mode}-${tab}-${theme}`);
          }
        }
      });
    }

    test("an observer's view and the limited view are accessible", async ({ table }) => {
      for (const user of ["Player 2", "Player 3"]) {
        await inspect(await sheetFor(await table.seat(user, { theme }), "Marsh"), `${user}-${theme}`);
      }
    });

    test("every item sheet is accessible", async ({ table }) => {
      test.slow();
      const gm = await table.seat("Gamemaster", { theme });
      const items = [
        ["Vera", "Revolver"],
        ["Okra", "Rifle"],
        ["Vera", "Trench coat"],
        ["Okra", "Studded"],
        ["Marsh", "Vest"],
        ["Vera", "Spectacles"],
        ["Vera", "Dread"],
        [null, "Machete"],
        [null, "Bruiser"],
      ];
      for (const [owner, name] of items) {
        const sheet = await sheetFor(gm, owner, name);
        await inspect(sheet, `item-${name}-${theme}`);
        await closeWindow(sheet);
      }
    });

    test("every dialog is accessible", async ({ table }) => {
      test.slow();
      const gm = await table.seat("Gamemaster", { theme });
      const visit = async (sheet, name) => {
        await button(sheet, name).press("Enter");
        await inspect(dialog(gm), `dialog-${name}-${theme}`);
        await closeWindow(dialog(gm));
      };
      const okra = await sheetFor(gm, "Okra");
      await visit(okra, "Attack with Rifle");
      await targetToken(gm, "Warden");
      await visit(okra, "Modifiers for Rifle");
      await targetToken(gm, "Marsh");
      await visit(okra, "Modifiers for Unarmed");
      await clearTargets(gm);
      await setMode(okra, "edit");
      await visit(okra, "Roll a new persona");
      const marsh = await sheetFor(gm, "Marsh");
      await visit(marsh, "Modifiers for Climbing");
      await visit(marsh, "Repair armour");
      await showTab(marsh, "Body");
      await visit(marsh, "Edit Lung wound");
      await showTab(marsh, "Inventory");
      await visit(marsh, "Delete Sabre");
      const vera = await sheetFor(gm, "Vera");
      await setMode(vera, "edit");
      await visit(vera, "Roll a new ego");
      await button(vera, "Roll a new ego").press("Enter");
      await button(dialog(gm), "Roll and replace").click();
      await closeWindow(vera);
      await expect(gm.locator(".fracas-generation")).toBeVisible();
      await inspect(gm.locator("#chat"), `generation-${theme}`);
    });
  });
}
