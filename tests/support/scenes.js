// Fighters and dice that the tests of the table share.
import { expect } from "@playwright/test";
import { FIGHT_ID, worldFromFight } from "./play.js";

export const PISTOL = { name: "Pistol", kind: "powered", damage: "1d20", ammo: 6 };
export const ability = (name, use) => ({ name, type: "ability", system: { use } });

/** Fighters of the referee's, unless they say otherwise. */
export const ego = (name, keys) => ({ name, type: "ego", side: "referee", ...keys });
export const persona = (name, keys) => ({ name, type: "persona", side: "referee", ...keys });
export const character = (name, keys) => ({ name, type: "character", side: "referee", ...keys });

/** A world of these fighters under the automatic preset. Takes `options`, and what `worldFromFight` takes. */
export function arena(fighters, { options = {}, settings, ...rest } = {}) {
  return worldFromFight({ fighters, options }, { settings: { automation: "automatic", ...settings }, ...rest });
}

/** Starts a world and seats its GM. */
export async function runWorld(table, world, seat) {
  await table.start({ world });
  return table.seat("Gamemaster", seat);
}

/** The pistol hits an ego, who fails to dodge. */
export const shotAtEgo = (damage) => [
  [100, 10],
  [100, 90],
  [20, damage],
];

/** The pistol hits a character, who fails to dodge, deep in the heart. `pain` is the save's face. */
export const shotInHeart = (damage, pain = 20) => [
  [20, 12],
  [20, 1],
  [20, damage],
  [100, 20],
  [100, 1],
  [100, 1],
  [20, pain],
];

export const cardById = (page, id) => page.locator(`#chat .chat-log [data-message-id="${id}"] .fracas-card`);

export function encounter(page, id = FIGHT_ID) {
  return page.evaluate((wanted) => {
    const { round, system, combatant, turns } = game.combats.get(wanted);
    return {
      round,
      pass: system.pass,
      seconds: system.seconds,
      current: combatant?.name,
      order: turns.map(({ name }) => name),
    };
  }, id);
}

/** Answers the dialog in which a GM is warned before going on. */
export async function answerWarning(page, text, choice) {
  const dialog = page.getByRole("dialog").filter({ hasText: text });
  await dialog.getByRole("button", { name: choice }).click();
  await expect(dialog).toHaveCount(0);
}
