import { fightFrom } from "../src/files/read-fight.ts";
import { decide } from "../src/play/self-play/decide.ts";
import { sightOf, type Sighted } from "../src/play/self-play/sighting.ts";
import { crowdedScene, pieceAt } from "./map.ts";
import { rounded, timeAll, type Suite } from "./measure.ts";

const [FIGHTERS, TARGET] = [40, 50];
const WEAPONS = [
  { name: "Knife", damage: "1d6" },
  { name: "Pistol", kind: "powered", damage: "2d6", ammo: 6, range: 10, decay: 50 },
  { name: "Rifle", kind: "powered", damage: "3d6", ammo: 30, modes: [{ name: "Burst", ammo: 3, times: 2 }] },
];
const TYPES = ["ego", "persona", "character"];

/** One fighter with three weapons, and 39 foes of all three rulesets spread over the scene in front of it. */
export const choosingSpeed: Suite = () => {
  const { fighters, options } = fightFrom({
    format: "fracas-fight/1",
    fighters: Array.from({ length: FIGHTERS }, (_, index) => ({
      name: `Fighter ${index}`,
      type: TYPES[index % TYPES.length],
      side: index === 0 ? "referee" : "players",
      weapons: WEAPONS,
    })),
  });
  const cast = fighters.map((fighter, index) => ({
    fighter,
    piece: pieceAt(3 * (index % 8), 3 * Math.floor(index / 8)),
  }));
  const [own, ...others] = cast;
  if (!own) throw new RangeError("The benchmark has no fighters.");
  const footing = { map: crowdedScene(cast.map(({ piece }) => piece)), piece: own.piece };
  const choose = (): number => {
    // A foe behind curtains is measured like any other, and is then kept, so that all 39 are weighed.
    const foes = others.map(({ fighter, piece }): Sighted => {
      const situation = sightOf(footing, piece, () => false) ?? { distance: 20 };
      return { key: piece.key, name: fighter.name, fighter, piece, situation };
    });
    const moves = { walk: 8, run: 12, actionsLeft: Infinity };
    const { choice } = decide({ fighter: own.fighter, options, foes, footing, ...moves, canReload: () => true });
    return "foe" in choice ? foes.findIndex(({ key }) => key === choice.foe.key) : -1;
  };
  const { median, checksum } = timeAll({ choose }, 300).choose;
  return [
    {
      measure: "Choosing an NPC's turn among 40 fighters and 1,000 walls",
      figure: `${rounded(median, 1)} ms, checksum ${checksum}`,
      target: `${TARGET} ms`,
      met: median < TARGET,
    },
  ];
};
