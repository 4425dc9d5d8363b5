import { expect, test } from "vitest";
import { seededRoller } from "../../../src/engine/dice/seeded.ts";
import { endPartedHolds } from "../../../src/play/actions/parting.ts";
import { followToken } from "../../../src/play/actions/running.ts";
import { Refused } from "../../../src/play/problem.ts";
import { MemoryScene } from "../map/scenes.js";
import { expectReplayed } from "./going-back.js";
import { character, ego, FIGHT, persona, tableOf } from "./table.js";

const WEAPONS = [
  { name: "Club", damage: "1d6" },
  { name: "Grenade", kind: "thrown", damage: "2d10", ammo: 3, radius: 3, range: 12, decay: 100 },
];
const NAMES = ["Ash", "Kit", "Mo", "Lu"];
const MOVES = ["nextTurn", "nextTurn", "nextRound", "previousTurn", "previousRound", "delay"];

/** Runs, blasts, holds and self-played turns, which are undone, redone and rewound in any order. */
async function playAtRandom(make, seed) {
  const roll = seededRoller(seed);
  const pick = (list) => list[roll(list.length) - 1];
  const fighters = NAMES.map((name, at) =>
    make(name, { side: at % 2 ? "referee" : "players", move: 4, weapons: WEAPONS }),
  );
  const table = await tableOf(fighters, { settings: { useMap: "advise" }, seed });
  const scene = (table.world.scene = new MemoryScene());
  NAMES.forEach((name, at) => scene.put(name, 9 * (at % 2), at));
  await table.turn("start");
  const someCard = () => pick(table.world.cardIds().slice(-6).concat("None"));
  const current = () => table.tracker.current || "Ash";
  const deeds = {
    turn: () => table.turn(table.tracker.round > 0 ? pick(MOVES) : "start"),
    play: () => table.request({ kind: "play", encounter: FIGHT, fighter: pick([current(), "Kit"]) }),
    walk(key = current()) {
      scene.put(key, roll(9), roll(4), { moved: pick([2, 6, 40]) });
      return table.run((draft) => followToken(draft, FIGHT, key, roll(2) > 1).then(() => endPartedHolds(draft, key)));
    },
    blast: ({ x, y } = scene.piece(pick(NAMES))) => table.blast(current(), { spot: { x, y } }),
    grapple: () => table.attack(current(), pick(NAMES), { use: { manoeuvre: "grapple" }, force: true }),
    trip: () => table.gmAction(pick(NAMES), { name: "give", condition: pick(["prone", "crouching"]), seconds: null }),
    undo: () => table.undo(someCard(), { force: true }),
    redo: () => table.redo(someCard()),
  };
  for (let step = 0; step < 30; step += 1) {
    const deed = pick([...Object.keys(deeds), "turn", "play", "walk", "undo", "redo"]);
    await deeds[deed]().catch((error) => {
      if (!(error instanceof Refused)) throw error;
    });
  }
  return table;
}

const FIGHTS = Object.entries({ ego, persona, character }).flatMap(([type, make]) =>
  Array.from({ length: 3 }, (_, at) => [type, at + 1, make]),
);

test.each(FIGHTS)(
  "a fight of %ss on the map, from seed %i, replays and leaves nobody running",
  async (_, seed, make) => {
    const table = await playAtRandom(make, seed);
    expectReplayed(table);
    if (table.tracker.round === 0) await table.turn("start");
    const last = table.tracker.round + 2;
    while (table.tracker.round < last) await table.turn("nextTurn");
    const living = NAMES.map((name) => table.fighter(name).conditions).filter((names) => !names.includes("dead"));
    expect(living.flat()).not.toContain("running");
  },
);
