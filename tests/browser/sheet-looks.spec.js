import { violationsInBothThemes } from "../support/axe.js";
import { closeWindow } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { seatWith, setTargets, sheetFor, sheetWorld } from "../support/sheet-world.js";
import { button, dialog, odds, setMode, showTab } from "../support/sheets.js";

const TONIC = { id: "a", source: "Tonic", key: "meat", amount: 10, seconds: 300 };
const VERA = { nutsoid: true, mojoFrozen: true, neurosis: 7, modifiers: [TONIC] };

/** Runs axe on a window, or on a `part` of it, in both themes, and checks that nothing sticks out sideways. */
async function inspect(window, name, part = "") {
  await expect(window).toBeVisible();
  const { id, spills } = await window.evaluate((root) => ({
    id: root.id,
    spills: [...root.querySelectorAll(".window-content, .fracas-panel")].some(
      (box) => box.scrollWidth > box.clientWidth,
    ),
  }));
  expect.soft(await violationsInBothThemes(window.page(), `[id="${id}"] ${part}`), name).toEqual([]);
  expect.soft(spills, `${name} spills sideways`).toBe(false);
}

/** Axe is slow with a window that lies on others, so each is closed once it has been looked at. */
async function inspectAndClose(window, name) {
  await inspect(window, name);
  await closeWindow(window);
}

test.beforeEach(({ table }) => table.start({ world: sheetWorld({ neuroses: true }, { Vera: VERA }) }));

for (const name of ["Vera", "Okra", "Marsh", "Thug"]) {
  test(`every tab and mode of ${name}'s sheet is accessible in both themes, and the fight fits`, async ({ table }) => {
    const gm = await seatWith(table, ["board"]);
    await setTargets(gm, "Warden");
    const sheet = await sheetFor(gm, name);
    await expect(odds(sheet, "Unarmed")).toContainText("%");
    expect.soft(await sheet.getByRole("tabpanel").evaluate((panel) => panel.scrollHeight - panel.clientHeight)).toBe(0);
    const tabs = ["Fight", ...(name === "Marsh" ? ["Body"] : []), "Inventory", "Details", "Notes"];
    const seen = new Set();
    for (const mode of name === "Thug" ? ["play"] : ["play", "edit"]) {
      await setMode(sheet, mode);
      // The header is the same above every tab, so it is checked with the one that is showing already.
      await inspect(sheet, `${tabs[0]} in ${mode} mode`);
      for (const tab of tabs.slice(1)) {
        await showTab(sheet, tab);
        // A tab that is drawn just as it was in the other mode has nothing new to show.
        const drawn = await sheet.getByRole("tabpanel").evaluate((panel) => panel.clientWidth + panel.outerHTML);
        if (seen.has(drawn)) continue;
        seen.add(drawn);
        await inspect(sheet, `${tab} in ${mode} mode`, ":is([role=tablist], [role=tabpanel].active)");
      }
      tabs.reverse();
    }
  });
}

for (const [user, view] of [
  ["Player 2", "an observer's view"],
  ["Player 3", "the limited view"],
]) {
  test(`${view} is accessible in both themes`, async ({ table }) => {
    await inspect(await sheetFor(await seatWith(table, [], user), "Marsh"), view);
  });
}

test("every item sheet is accessible in both themes", async ({ table }) => {
  const gm = await seatWith(table, []);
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
  for (const [owner, name] of items) await inspectAndClose(await sheetFor(gm, owner, name), name);
});

test("every dialog, and the card of a new fighter, is accessible in both themes", async ({ table }) => {
  const gm = await seatWith(table, ["board", "chat"]);
  const visit = async (sheet, name) => {
    await button(sheet, name).press("Enter");
    await inspectAndClose(dialog(gm), name);
  };
  const okra = await sheetFor(gm, "Okra");
  await visit(okra, "Attack with Rifle");
  await setTargets(gm, "Warden");
  await visit(okra, "Modifiers for Rifle");
  await setTargets(gm, "Marsh");
  await visit(okra, "Modifiers for Unarmed");
  await setTargets(gm);
  await setMode(okra, "edit");
  await visit(okra, "Roll a new persona");
  await closeWindow(okra);

  const marsh = await sheetFor(gm, "Marsh");
  await visit(marsh, "Modifiers for Climbing");
  await visit(marsh, "Repair armour");
  await showTab(marsh, "Body");
  await visit(marsh, "Edit Lung wound");
  await showTab(marsh, "Inventory");
  await visit(marsh, "Delete Sabre");
  await closeWindow(marsh);

  const vera = await sheetFor(gm, "Vera");
  await setMode(vera, "edit");
  await button(vera, "Roll a new ego").press("Enter");
  await inspect(dialog(gm), "Roll a new ego");
  await button(dialog(gm), "Roll and replace").click();
  await closeWindow(vera);
  await expect(gm.locator(".fracas-generation")).toBeVisible();
  await inspect(gm.locator("#chat"), "the card");
});
