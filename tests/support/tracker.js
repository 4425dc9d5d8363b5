// Gestures at the tracker and the GM's windows. Each takes a seat's page. A fighter is given by the name on its row.
import { expect } from "@playwright/test";
import { violationsIn, violationsInBothThemes } from "./axe.js";
import { tracker } from "./face.js";
import { pressWhenFree } from "./sheets.js";

/** Options for a seat that draws the tracker alone, and for one that draws no panel. Neither has a canvas. */
export const TRACKER_ONLY = { panels: ["combat"] };
export const UNDRAWN = { panels: [] };

export const rows = (page) => tracker(page).locator(".combatant");
export const rowNames = (page) => rows(page).locator(".fracas-turn-name");
export const currentName = (page) => tracker(page).locator(".combatant.active .fracas-turn-name");
export const trackerButton = (page, name) => tracker(page).getByRole("button", { name, exact: true });

/** `index` picks among rows that share a name. */
export function row(page, name, index = 0) {
  return rows(page)
    .filter({ has: page.locator(".fracas-turn-name").getByText(name, { exact: true }) })
    .nth(index);
}

export const attackButton = (page, name, index = 0) =>
  row(page, name, index).getByRole("button", { name: /: attack / });

/** Presses one of Foundry's controls, such as "Begin combat" or "Next turn", and waits until the turn has moved. */
export async function moveTurn(page, control) {
  const turn = () =>
    page.evaluate(() => [game.combat.round, game.combat.system.pass, game.combat.system.current].join());
  const before = await turn();
  // Foundry replaces these controls at each render, so one may go between taking the focus and hearing a key.
  const press = (button) =>
    button.isConnected && !button.matches(":disabled, [aria-busy]") && (button.focus(), button.click(), true);
  await expect.poll(() => trackerButton(page, control).evaluate(press), { intervals: [20] }).toBe(true);
  await expect.poll(turn, { intervals: [20] }).not.toBe(before);
}

async function expand(button) {
  if ((await button.getAttribute("aria-expanded")) !== "true") await button.press("Enter");
  await expect(button).toHaveAttribute("aria-expanded", "true");
}

/** Shows a row's further controls, and gives the row. */
export async function openRow(page, name, index = 0) {
  await expand(row(page, name, index).getByRole("button", { name: /^More for/ }));
  return row(page, name, index);
}

export const openFightOptions = (page) => expand(trackerButton(page, "Fight options"));

export async function openTools(page) {
  const tools = page.locator("#fracas-tools");
  if ((await tools.count()) === 0) await trackerButton(page, "GM tools").press("Enter");
  await expect(tools).toBeVisible();
  return tools;
}

/** Presses a tool's button for just these fighters. `values` are by label, such as `{ Amount: 5, Pool: "Mojo" }`. */
export async function doGmAction(page, names, tool, values = {}) {
  const tools = await openTools(page);
  await tools.getByRole("button", { name: "None", exact: true }).press("Enter");
  await expect(tools.getByRole("heading", { name: "Selected: 0" })).toBeVisible();
  for (const [index, name] of names.entries()) {
    await tools.getByRole("checkbox", { name, exact: true }).press("Space");
    await expect(tools.getByRole("heading", { name: `Selected: ${index + 1}` })).toBeVisible();
  }
  for (const [label, value] of Object.entries(values)) {
    const control = tools.getByLabel(label, { exact: true });
    await (typeof value === "number" ? control.fill(String(value)) : control.selectOption({ label: value }));
  }
  await pressWhenFree(tools.getByRole("button", { name: tool, exact: true }));
}

/** `clock` is "This encounter" or "The world". */
export async function passTime(page, count, unit, { resting = false, clock } = {}) {
  const tools = await openTools(page);
  await tools.getByLabel("How long").fill(String(count));
  await tools.getByLabel("Unit of time").selectOption(unit);
  await tools.getByLabel("Resting").setChecked(resting);
  if (clock) await tools.getByLabel("Clock", { exact: true }).selectOption({ label: clock });
  await pressWhenFree(tools.getByRole("button", { name: "Pass time" }));
}

export async function openForecast(page) {
  await trackerButton(page, "Forecast").press("Enter");
  return page.locator("#fracas-forecast");
}

/** Gives the downloaded file's name and text. */
export async function exportFight(page) {
  await openFightOptions(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    trackerButton(page, "Export this fight").click(),
  ]);
  const chunks = await (await download.createReadStream()).toArray();
  return { name: download.suggestedFilename(), text: Buffer.concat(chunks).toString() };
}

/** `content` is a file's bytes or text, or an object to write as JSON. */
export async function importFight(page, content) {
  await openFightOptions(page);
  const buffer = Buffer.from(
    typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    trackerButton(page, "Import a fight").first().click(),
  ]);
  await chooser.setFiles({ name: "fight.json", mimeType: "application/json", buffer });
}

/** Drops what a directory would drag, for things that the sandbox's lists do not show, such as folders. */
export async function dropOnTracker(page, data) {
  const dataTransfer = await page.evaluateHandle((dragged) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", JSON.stringify(dragged));
    return transfer;
  }, data);
  await tracker(page).dispatchEvent("drop", { dataTransfer });
}

export async function expectAccessible(page, selector) {
  expect(await violationsIn(page, selector)).toEqual([]);
}

export async function expectAccessibleInBothThemes(page, selector) {
  expect(await violationsInBothThemes(page, selector)).toEqual([]);
}
