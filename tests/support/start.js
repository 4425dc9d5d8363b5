// Gestures at the welcome card, Quick NPCs and the roster window. Each takes a seat's page.
import { button } from "./cards.js";
import { openFightOptions, trackerButton } from "./tracker.js";

export const welcomeCard = (page) => page.locator("#chat .chat-log .fracas-welcome");

/** "Quick NPCs" or "Roster", in the directory of actors. */
export const directoryButton = (page, name) => button(page.locator("#actors"), name);

export async function openRoster(page) {
  await openFightOptions(page);
  await trackerButton(page, "Roster").first().click();
  return page.locator("#fracas-roster");
}

export const rosterText = (roster) => roster.getByRole("textbox");
export const rosterRows = (roster) => roster.locator("tbody tr");

/** The names in the encounter in view, in the order of their turns. It needs no tracker. */
export const namesInFight = (page) => page.evaluate(() => game.combat?.turns.map(({ name }) => name) ?? []);
