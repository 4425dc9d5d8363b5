import { afterAll, beforeAll, vi } from "vitest";
import { cardView } from "../../../src/foundry/applications/cards/view.ts";
import { knowsOfCard, recipients } from "../../../src/play/secrecy.ts";
import { localize, translationOf } from "../play/memory-world.js";

const has = (key) => Boolean(translationOf(key));

/** Gives a file's tests `game.i18n`, which is all that a card's view asks of Foundry. */
export function useWords() {
  beforeAll(() => vi.stubGlobal("game", { i18n: { lang: "en", has, localize, format: localize } }));
  afterAll(() => vi.unstubAllGlobals());
}

export const viewerAt = (table, name) => ({ world: table.world, user: table.user(name) });

/** A card, or the card with this id, as a user's chat log has it. Null if it is not there. */
export function viewAt(table, cardOrId, name = "Gamemaster") {
  const [viewer, card] = [viewerAt(table, name), table.card(cardOrId) ?? cardOrId];
  const whispered = recipients(table.world, card);
  if (whispered.length > 0 && !whispered.includes(viewer.user.id) && !viewer.user.isGM) return null;
  return knowsOfCard(viewer, card) ? cardView(viewer, card, true) : null;
}

/** Every text in a view, in its order. */
export function wordsOf(value) {
  if (typeof value === "string") return value;
  return Object.values(value instanceof Object ? value : {})
    .map(wordsOf)
    .filter(Boolean)
    .join(" | ");
}

export const notesOf = ({ notes }) => notes.map(({ lead, text }) => [lead, text].filter(Boolean).join(" "));
export const stepOf = ({ steps }, label) => steps.find((step) => step.label === label).text;
