// Gestures at the editors of the hand-damage table and the neuroses.
import { expect } from "@playwright/test";
import { openSettings } from "./face.js";

const EDITORS = { "Edit hand damage": "#fracas-hand-damage", "Edit neuroses": "#fracas-neuroses" };
export const saved = (page, key) => page.evaluate((wanted) => game.settings.get("fracas", wanted), key);
export const press = (editor, name) => editor.getByRole("button", { name, exact: true }).click();
export const field = (editor, name) => editor.getByRole("textbox", { name, exact: true });

export async function openEditor(page, label) {
  if ((await page.locator("#settings-config").count()) === 0) await openSettings(page);
  await page.locator("#settings-config").locator("button", { hasText: label }).press("Enter");
  await expect(page.locator(EDITORS[label])).toBeVisible();
  return page.locator(EDITORS[label]);
}

export async function save(editor) {
  await press(editor, "Save");
  await expect(editor).toHaveCount(0);
}
