// Small fights for the tests of the tracker and the GM's windows. Fighters are written as in a fight file.
import { fightFrom } from "../../src/formats/read-fight.ts";
import { toNewActor } from "../../src/formats/stored/from-fighter.ts";
import { emptyWorld, idFor, SCENE_ID } from "./index.js";

export const PAUL = { name: "Paul", type: "ego", brawl: 65, weapons: [{ name: "Crysknife", damage: "+3" }] };
export const FEYD = {
  name: "Feyd", type: "ego", side: "referee", meat: 45, brawl: 70, weapons: [{ name: "Knife", damage: "+4", toHit: 5 }],
};

export function thugs(count) {
  return Array.from({ length: count }, (_, index) => ({ name: `Thug ${index + 1}`, type: "ego", side: "referee", brawl: 40, guts: 30 }));
}

export const fightOf = (fighters) => fightFrom({ format: "fracas-fight/1", fighters });

/** "Thug 1" and "Thug 10" would pad to the same id. */
const idOf = (name) => idFor(/\d$/.test(name) ? `${name}x` : name);

/** The players' side is linked, and Player 1's. */
export function actorData(written) {
  const [fighter] = fightOf([written]).fighters;
  const actorLink = fighter.side === "players";
  const ownership = actorLink ? { [idFor("Player 1")]: 3 } : {};
  return { ...toNewActor(fighter, "Armour"), _id: idOf(fighter.name), ownership, prototypeToken: { actorLink } };
}

/** A world with these fighters on its map and in an encounter that has not begun. */
export function fightWorld(fighters, { settings = {}, map = true, encounter = true } = {}) {
  const actors = fighters.map(actorData);
  const tokens = actors.map(({ _id, name, prototypeToken }, index) => (
    { _id, name, actorId: _id, ...prototypeToken, x: 100 * (index % 12), y: 100 * Math.floor(index / 12) }
  ));
  const combatants = actors.map(({ _id }) => ({ _id, actorId: _id, ...(map && { tokenId: _id, sceneId: SCENE_ID }) }));
  return emptyWorld({
    actors,
    ...(map ? { tokens } : { scenes: [] }),
    combats: encounter ? [{ active: true, combatants }] : [],
    settings: Object.fromEntries(Object.entries(settings).map(([key, value]) => [`fracas.${key}`, value])),
  });
}
