import { practiceWorld } from "../../sandbox/practice-world.ts";
import { idFor } from "./index.js";

/**
 * Starts a world of the practice table's shoot-out alone, with seeded dice and nobody asked. Big Lomas, who has
 * dynamite, will act first. `map` is the encounter's use of the map.
 */
export async function startCountingHouse(table, map = "enforce") {
  const whole = practiceWorld();
  const [scene, combat] = [whole.scenes, whole.combats].map((all) => all.find(({ _id }) => _id === idFor("Map")));
  const world = {
    ...whole,
    actors: whole.actors.filter(({ _id }) => scene.tokens.some(({ actorId }) => actorId === _id)),
    scenes: [{ ...scene, active: true }],
    combats: [{ ...combat, active: true, system: { ...combat.system, map } }],
    settings: { ...whole.settings, "fracas.welcomed": true, "fracas.automation": "automatic" },
  };
  await table.start({ world });
  table.seedDice(1);
}
