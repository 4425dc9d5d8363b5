// The practice table's scenes.
import { button } from "./sheets.js";

/** The scenes besides the duel and the shoot-out: each one's name, a hero, a foe, and how many fight there. */
export const OTHER_SCENES = [
  ["EXP: The pump house", "Corporal Tusk", "Cistern crawler", 4],
  ["Painful: The loading dock", "Edda Marsh", "Gaffer Stroud", 3],
  ["Mixed: The last train", "Dolores Vane", "The conductor", 4],
];

export const sceneButton = (page, name) => button(page.getByRole("navigation", { name: "Scenes" }), name);

/** Whether no card is waiting for an answer. */
export const isSettled = (page) =>
  page.evaluate(() => game.messages.contents.every(({ system }) => system.status !== "open"));
