// Gestures at the welcome card, Quick NPCs and the roster window. Each takes a seat's page.
import { expect } from "@playwright/test";
import { button } from "./cards.js";
import { openFightOptions, trackerButton } from "./tracker.js";

export const welcomeCard = (page) => page.locator("#chat .chat-log .fracas-welcome");

export async function openQuickNpcs(page) {
  await trackerButton(page, "Quick NPCs").first().click();
  return page.locator("#fracas-quick-npcs");
}

/** `ruleset` and `toughness` are as the window labels them. */
export async function quickNpcs(page, { ruleset, toughness, count, join = true }) {
  const form = await openQuickNpcs(page);
  await form.getByRole("radio", { name: ruleset }).check();
  await form.getByRole("radio", { name: toughness }).check();
  await form.getByLabel("How many").fill(String(count));
  await form.getByLabel("Add to the encounter").setChecked(join);
  await button(form, "Create NPCs").dblclick();
  await expect(form).toHaveCount(0);
}

export async function openRoster(page) {
  await openFightOptions(page);
  await trackerButton(page, "Roster").first().click();
  return page.locator("#fracas-roster");
}

export const rosterText = (roster) => roster.getByRole("textbox");
export const rosterRows = (roster) => roster.locator("tbody tr");

/** `scope` is "This encounter" or "All actors". Gives the downloaded bytes. */
export async function exportRoster(roster, scope) {
  const [download] = await Promise.all([roster.page().waitForEvent("download"), button(roster, scope).click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}
