// Gestures on Fracas's sheets and their dialogs. A sheet is the window that `openSheet` or `openEntry` gives.
import { expect } from "@playwright/test";

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** A control is deaf while it is at work. Playwright waits for that before a click, but not before a key. */
export async function pressWhenFree(control, keys = "Enter") {
  await expect(control).toBeEnabled();
  await control.press(keys);
}

/** A field by its label, on the tab that is showing. */
export const field = (scope, label) => scope.getByLabel(label, { exact: true }).filter({ visible: true });

/** The dialog that a sheet, the tracker or a macro has opened to ask about an attack. */
export const dialog = (page) => page.locator("dialog.fracas-ask");

/** The row of a weapon, an ability, an item or a wound, on the tab that is showing. */
export function row(scope, name) {
  const label = scope.page().locator(".fracas-label > b").getByText(name, { exact: true });
  return scope.getByRole("listitem").filter({ has: label });
}

/** A derived number on the Fight tab, such as `Precedence` or `AR`. Its working is its `data-tooltip-text`. */
export function figure(sheet, name) {
  return sheet.locator(".fracas-figures > div").filter({ has: sheet.page().getByText(name, { exact: true }) });
}

export const odds = (scope, name) => row(scope, name).locator("[data-odds]");
export const status = (sheet) => sheet.getByRole("list", { name: "Status" });

export async function showTab(sheet, name) {
  const tab = sheet.getByRole("tab", { name });
  await tab.press("Enter");
  await expect(tab).toHaveAttribute("aria-selected", "true");
}

export async function setMode(sheet, mode) {
  const [wanted, other] = mode === "edit" ? ["Done", "Edit"] : ["Edit", "Done"];
  if (await button(sheet, other).count()) await button(sheet, other).press("Enter");
  await expect(button(sheet, wanted)).toBeVisible();
}

/** Types over a field, or chooses in a list by label, and leaves it so that it is saved. */
export async function enter(scope, label, value) {
  const control = field(scope, label);
  if (await control.evaluate((element) => element.nodeName === "SELECT")) await control.selectOption({ label: value });
  else await control.fill(String(value));
  await control.blur();
}

/** Attacks the targets. `details` go in the modifier dialog: `modifier`, `cover`, `aim` (labels) and `shots`. */
export async function attackWith(sheet, weapon, details) {
  await pressWhenFree(button(sheet, `Attack with ${weapon}`), details ? "Shift+Enter" : "Enter");
  if (!details) return;
  const asked = dialog(sheet.page());
  for (const [name, value] of Object.entries(details)) {
    const control = asked.locator(`[name="${name}"]`);
    await (typeof value === "string" ? control.selectOption({ label: value }) : control.fill(String(value)));
  }
  await button(asked, "Attack").click();
}

/** Answers the list of fighters that opens when no token is targeted. */
export async function chooseTargets(page, ...names) {
  if (names.length === 1) return button(dialog(page), names[0]).click();
  for (const name of names) await dialog(page).getByLabel(`Include ${name}`, { exact: true }).check();
  return button(dialog(page), "Choose the ticked").click();
}
