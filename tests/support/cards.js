// Gestures on Fracas's chat cards. Each takes a seat's page, or a card's locator.
import { expect } from "@playwright/test";
import { button } from "./sheets.js";

export const cards = (page) => page.locator("#chat .chat-log .fracas-card");
export const lastCard = (page) => cards(page).last();

/** The prompts that this seat is the one to answer, oldest first. */
export const prompts = (page) => page.locator("#chat .chat-log .fracas-prompt[data-asked]");

export { button };

/** Answers the newest prompt at this seat by its button: Parry, Dodge, Take it, Roll d20, Apply and so on. */
export async function answerPrompt(page, name, { rollWithBlow = false } = {}) {
  const prompt = prompts(page)
    .filter({ has: button(page, name) })
    .last();
  if (rollWithBlow) await prompt.getByRole("checkbox", { name: "Roll with the blow" }).check();
  await button(prompt, name).click();
}

/** Aims the newest hit at a location, by its name on the diagram, such as "Left arm". */
export async function aimAt(page, location) {
  await prompts(page)
    .getByRole("button", { name: new RegExp(`^${location}`) })
    .last()
    .click();
}

/** Unfolds every die and sum on a card. */
export async function openWorkings(card) {
  const closed = card.locator('details[data-keep^="steps"]:not([open]) > summary:visible');
  while ((await closed.count()) > 0) await closed.first().click();
}

/** Clicks an entry of the GM's menu: Halve, Double, Restore, Retarget or Change a die. */
export async function overruleCard(card, entry) {
  const menu = card.locator(".fracas-card-controls details");
  if ((await menu.getAttribute("open")) === null) await menu.locator("summary").click();
  await button(menu, entry).first().click();
}

export const cardDialog = (page) => page.locator(".fracas-card-dialog");

/** `die` is as the dialog lists it, such as "Strike, d100: 45". */
export async function changeDie(card, die, face) {
  await overruleCard(card, "Change a die");
  const dialog = cardDialog(card.page());
  await dialog.getByRole("combobox", { name: "Die" }).selectOption({ label: die });
  await dialog.getByLabel("New face").fill(String(face));
  await button(dialog, "Change").click();
}

export async function retarget(card, name) {
  await overruleCard(card, "Retarget");
  const dialog = cardDialog(card.page());
  await dialog.getByRole("combobox", { name: "New target" }).selectOption({ label: name });
  await button(dialog, "Retarget").click();
}

export async function undoCard(card) {
  await button(card, "Undo").click();
  await expect(button(card, "Redo")).toBeEnabled();
}

export async function redoCard(card) {
  await button(card, "Redo").click();
  await expect(button(card, "Undo")).toBeEnabled();
}

/** The window that holds a user's questions and results while the chat log is out of sight. */
export const tray = (page) => page.locator("#fracas-card-tray");
export const popUps = (page) => page.locator("#chat-notifications .chat-message");

/** Opens a tab of a one-tab sidebar, such as "combat" or "chat". */
export async function openTab(page, name) {
  const tab = page.locator(`#sidebar-tabs [data-tab="${name}"]`);
  if ((await tab.getAttribute("aria-pressed")) !== "true") await tab.click();
}
