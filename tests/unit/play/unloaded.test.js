import { expect, onTestFinished, test, vi } from "vitest";
import { ego, FIGHT, PISTOL, shotAtEgo, tableOf } from "./table.js";

/** Has a file of `src/play/` fail to arrive, until the test ends. */
function cutOff(file) {
  const path = `../../../src/play/${file}`;
  vi.doMock(path, () => Promise.reject(new TypeError("Failed to fetch")));
  onTestFinished(() => vi.doUnmock(path));
}

test.each([
  ["play", "self-play/play-turn.ts", () => ({ encounter: FIGHT, fighter: "Ash" })],
  ["undoGroup", "undo/group.ts", (card) => ({ card })],
  ["redoGroup", "undo/group.ts", (card) => ({ card })],
  ["overrule", "undo/overrule.ts", (card) => ({ card, part: 0, change: { kind: "factor", factor: 2 } })],
])("a request to %s is refused in words if its code cannot be fetched", async (kind, file, details) => {
  const table = await tableOf([ego("Ash", { weapons: [PISTOL] }), ego("Kit")]);
  const card = await table.attack("Ash", "Kit", { rolls: shotAtEgo(5) });
  cutOff(file);
  await expect(table.request({ kind, ...details(card) })).rejects.toThrow(/^This part of Fracas could not be fetched/);
});
