import { expect, test } from "vitest";
import { MemoryScene } from "../map/scenes.js";
import { ego, FIGHT, tableOf } from "../play/table.js";
import { useWords, viewAt, wordsOf } from "./reading.js";

useWords();

/** The card of a goon who plays itself, so many squares from its foe, having moved so many metres already. */
async function played(squares, moved, keys) {
  const fighters = [ego("Goon", { brawl: 80, move: 8, ...keys }), ego("Ash", { side: "players", brawl: 20 })];
  const table = await tableOf(fighters, { settings: { useMap: "advise" }, seed: 1 });
  const scene = (table.world.scene = new MemoryScene());
  scene.put("Goon", 0, 0, { moved });
  scene.put("Ash", squares, 0);
  await table.turn("start");
  if (keys?.morale) await table.harm("Goon", 1);
  const id = await table.request({ kind: "play", encounter: FIGHT, fighter: "Goon" });
  return { gm: viewAt(table, id), player: viewAt(table, id, "Player 1") };
}

test.each([
  ["an attack", [3, 0], "Goon attacks", /only foe in sight\. It moved 4 m\. One attack: [\d.]+% to hit/],
  ["a run", [12, 0], "Running", /Ash was the nearest.*It moved 12 m\./],
  ["a walk too short to be a run", [12, 0, { move: 2 }], "Goon closes in", /It moved 2 m\./],
  ["a wait", [12, 12], "Goon waits", /no nearer to Ash/],
  ["a flight", [3, 0, { morale: 100 }], "Out", /morale of 100%/],
])("the card of %s tells the GM why, and nobody else", async (_, given, what, why) => {
  const { gm, player } = await played(...given);
  expect(gm.tactic).toMatch(why);
  expect(wordsOf(player)).toContain(what);
  expect(wordsOf(player)).not.toMatch(why);
});
