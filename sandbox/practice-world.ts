import exp from "../samples/exp.json" with { type: "json" };
import mixed from "../samples/mixed.json" with { type: "json" };
import painful from "../samples/painful.json" with { type: "json" };
import pulp from "../samples/pulp.json" with { type: "json" };
import shootout from "../samples/shootout.json" with { type: "json" };
import { fightFrom } from "../src/files/read-fight.ts";
import type { World } from "./common/protocol.ts";
import { shootoutFloor } from "./practice-floor.ts";
import { emptyWorld, idFor } from "./server/worlds.ts";
import { stageFight } from "./world-from-fight.ts";

const SAMPLES = { Pulp: pulp, EXP: exp, Painful: painful, Mixed: mixed, Map: shootout };

/** Icons that the compendia bring with them. */
const PORTRAITS = {
  Feyd: "cowled",
  "Corporal Tusk": "boar",
  "Sable Wren": "fox-head",
  "Cistern crawler": "alien-bug",
  "Meter reader": "tracked-robot",
  "Edda Marsh": "swordwoman",
  "Gaffer Stroud": "brute",
  "Lookout Finch": "hooded-figure",
  "Dolores Vane": "fedora",
  "Brother Heron": "eagle-head",
  "The conductor": "police-officer-head",
  "Stoker Grell": "strong-man",
  "Ida Crake": "fedora",
  "Big Lomas": "strong-man",
  "Door guard": "brute",
  "The cashier": "hooded-figure",
};

/** The world that the practice table opens on: each sample on a scene of its own, in an encounter yet to begin. */
export function practiceWorld(): World {
  const world = emptyWorld({ scenes: [] });
  for (const [label, file] of Object.entries(SAMPLES)) {
    const fight = fightFrom(file);
    const scene = idFor(label);
    const { actors, tokens, combatants } = stageFight(fight, { scene, portraits: PORTRAITS, reloads: 1 });
    const [name, active] = [`${label}: ${fight.title}`, file === pulp];
    const floor = file === shootout && shootoutFloor(tokens);
    const system = { ...(fight.options.painful && { painful: "on" }), ...(floor && { map: "enforce" }) };
    world.actors.push(...actors);
    world.scenes.push({ _id: scene, name, active, width: 1200, height: 800, padding: 0, tokens, ...floor });
    world.combats.push({ _id: scene, scene, active, combatants, system });
  }
  return world;
}
