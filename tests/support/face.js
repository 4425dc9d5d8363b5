// Gestures at the sandbox's table. Each takes a seat's page. A token is given by its name or its id.
import { expect } from "@playwright/test";

/** The token's element. `index` picks among tokens that share a name. */
export async function token(page, nameOrId, { index = 0 } = {}) {
  const find = ([wanted, nth]) =>
    globalThis.canvas.scene?.tokens.filter(({ id, name }) => id === wanted || name === wanted)[nth]?.id;
  let id;
  const found = async () => (id = await page.evaluate(find, [nameOrId, index]));
  await expect.poll(found, { message: `a token "${nameOrId}" on the board` }).toBeTruthy();
  return page.locator(`#board [data-token-id="${id}"]`);
}

/** The keyboard reaches a control even when a window lies over it. */
async function press(control, { add = false } = {}) {
  await control.press(add ? "Shift+Enter" : "Enter");
}

export async function selectToken(page, name, options = {}) {
  const body = (await token(page, name, options)).locator(".token-body");
  if (!options.add || (await body.getAttribute("aria-pressed")) !== "true") await press(body, options);
  await expect(body).toHaveAttribute("aria-pressed", "true");
}

/** Makes the token the only target, or with `add` one more. */
export async function targetToken(page, name, options = {}) {
  const control = (await token(page, name, options)).locator(".token-target");
  const targeted = (await control.getAttribute("aria-pressed")) === "true";
  if (targeted && !options.add) await press(control);
  if (!targeted || !options.add) await press(control, options);
  await expect(control).toHaveAttribute("aria-pressed", "true");
}

export async function clearTargets(page) {
  const targeted = page.locator('#board .token-target[aria-pressed="true"]');
  if (await targeted.count()) await press(targeted.first());
  await expect(targeted).toHaveCount(0);
}

async function sheetOf(page, uuid) {
  const id = await page.evaluate(async (wanted) => {
    const found = await globalThis.fromUuid(wanted);
    return (found.documentName === "Token" ? found.actor : found).sheet.id;
  }, uuid);
  const sheet = page.locator(`[id="${id}"]`);
  await expect(sheet).toBeVisible();
  return sheet;
}

/** Opens the sheet of a token that this seat owns, and returns its window. */
export async function openSheet(page, name, options = {}) {
  await selectToken(page, name, options);
  const id = await page.locator("#token-hud").getAttribute("data-selected");
  await press(page.locator("#token-hud").getByRole("button", { name: "Open sheet" }));
  return sheetOf(page, await page.evaluate((wanted) => globalThis.canvas.tokens.get(wanted).document.uuid, id));
}

/** A row of a list: `actors`, `items`, `macros`, or a pack's id such as `fracas.weapons`. */
export async function listEntry(page, list, name) {
  const isPack = list.includes(".");
  await press(page.locator(`#sidebar-tabs [data-tab="${isPack ? "compendium" : list}"]`));
  const scope = page.locator(isPack ? `[data-pack="${list}"]` : `#${list}`);
  if (isPack && (await scope.getAttribute("open")) === null) await press(scope.locator("summary"));
  return scope.locator("[data-entry-id]").filter({ has: page.getByRole("button", { name, exact: true }) });
}

/** Opens a sheet from a list, which needs no canvas, and returns its window. */
export async function openEntry(page, list, name) {
  const row = await listEntry(page, list, name);
  await press(row.getByRole("button"));
  return sheetOf(page, await row.getAttribute("data-uuid"));
}

export async function closeWindow(window) {
  await press(window.getByRole("button", { name: "Close window" }));
  await expect(window).toHaveCount(0);
}

export async function toggleCombat(page, name, options = {}) {
  await selectToken(page, name, options);
  const toggle = page.locator("#token-hud").getByRole("button", { name: "In combat" });
  const before = await toggle.getAttribute("aria-pressed");
  await press(toggle);
  await expect(toggle).not.toHaveAttribute("aria-pressed", before);
}

/** Types in a token's bar: `-5` and `+5` are changes, `5` and `=-5` are values. */
export async function typeInBar(page, name, text, { bar = "bar1", ...options } = {}) {
  await selectToken(page, name, options);
  const input = page.locator(`#token-hud input[name="${bar}"]`);
  await input.fill(text);
  await input.press("Enter");
}

export async function toggleStatus(page, name, statusId, options = {}) {
  await selectToken(page, name, options);
  await press(page.locator("#token-hud").getByRole("button", { name: "Statuses" }));
  await page.locator(`#token-statuses [data-status-id="${statusId}"]`).click();
  // A key could land on the status again, since the HUD is redrawn when the status arrives.
  await page.locator("#token-statuses").evaluate((list) => list.hidePopover());
}

/** Drags a list's entry onto a locator with the mouse. `options` are those of Playwright's `dragTo`. */
export async function dragEntry(page, list, name, target, options) {
  await (await listEntry(page, list, name)).dragTo(target, options);
}

export const dragActor = (page, name, target, options) => dragEntry(page, "actors", name, target, options);
export const dragItem = (page, name, target, options) => dragEntry(page, "items", name, target, options);

export async function openSettings(page) {
  await page.locator("#top-bar").getByRole("button", { name: "Settings" }).press("Enter");
  return page.locator("#settings-config");
}

export const tracker = (page) => page.locator("#combat");
export const chatMessages = (page) => page.locator("#chat .chat-log > [data-message-id]");
export const notifications = (page) => page.locator("#notifications .notification");
export const hotbarSlot = (page, slot) => page.locator(`#hotbar [data-slot="${slot}"]`);
