// Small fights for the tests of the tracker and the GM's windows. Fighters are written as in a fight file.
import { fightFrom } from "../../src/files/read-fight.ts";
import { worldFromFight } from "./play.js";

export const PAUL = { name: "Paul", type: "ego", brawl: 65, weapons: [{ name: "Crysknife", damage: "+3" }] };
export const FEYD = {
  name: "Feyd",
  type: "ego",
  side: "referee",
  meat: 45,
  brawl: 70,
  weapons: [{ name: "Knife", damage: "+4", toHit: 5 }],
};

/** Their numbers are of one length, so that no name is the start of another. */
export function thugs(count) {
  const name = (index) => `Thug ${String(index + 1).padStart(String(count).length, "0")}`;
  return Array.from({ length: count }, (_, index) => ({
    name: name(index),
    type: "ego",
    side: "referee",
    brawl: 40,
    guts: 30,
  }));
}

export const fightOf = (fighters) => fightFrom({ format: "fracas-fight/1", fighters });

/** These fighters on the map, the NPCs' names hidden, in an encounter that has not begun. */
export function fightWorld(fighters, options = {}) {
  return worldFromFight({ fighters }, { namesShown: false, ...options });
}

export const actorData = (fighter) => fightWorld([fighter]).actors[0];
