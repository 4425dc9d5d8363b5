import { describe, expect, test } from "vitest";
import { fightFrom } from "../../../src/files/read-fight.ts";
import { replay } from "../../../src/files/replay.ts";
import { MemoryScene, OPEN_DOOR, SHUT_DOOR, wall, WINDOW } from "../map/scenes.js";
import { ego, PISTOL, tableOf } from "./table.js";

const GUN = { ...PISTOL, range: 6, decay: 50 };
const KNIFE = { name: "Knife", damage: "+9" };
const PLAYER = { as: "Player 1" };

/** Ash, a player's, and Kit, each placed as `put` takes it. Mo is Ash's friend, and is placed by the test. */
async function fight({ ash = [0, 2], kit = [5, 2], useMap = "advise", ...floor } = {}) {
  const fighters = [ego("Ash", { side: "players", weapons: [GUN, KNIFE] }), ego("Kit"), ego("Mo", { side: "players" })];
  const table = await tableOf(fighters, { settings: { useMap }, seed: 1 });
  const scene = (table.world.scene = new MemoryScene(floor));
  scene.put("Ash", ...ash);
  scene.put("Kit", ...kit);
  const attack = (weapon, stated = {}, how = {}) => {
    const attacks = [{ attacker: "Ash", weapon, targets: ["Kit"], shots: 1, rolls: [], ...stated }];
    return table.request({ kind: "attack", attacks }, how);
  };
  const measures = (id) => {
    const { distance, cover, concealment, facing } = table.card(id).parts[0].blow;
    return { distance, cover, concealment, facing };
  };
  return { table, scene, attack, measures, measured: async (...given) => measures(await attack(...given)) };
}

const HALF_COVER = [wall(5, 0, 5, 2.5)];
const linesOf = (card) => card.parts[0].events.find(({ type }) => type === "strikeUnder").working.slice(1);

describe("a shot is measured", () => {
  test.each([
    ["in the open", {}, { distance: 10 }],
    ["in feet", { distance: 5, units: "ft" }, { distance: 7.62 }],
    ["on hexes", { shape: "hexRows" }, { distance: 10 }],
    ["with no grid", { shape: "gridless", kit: [3, 6] }, { distance: 10 }],
    ["from a large token's nearest square", { ash: [0, 1, { span: 3 }] }, { distance: 6 }],
    ["with height", { kit: [1, 2, { elevation: 12 }] }, { distance: 12 }],
    ["with a wall behind the target", { walls: [wall(6, 0, 6, 5)] }, { distance: 10 }],
    ["through a window", { walls: [wall(3, -9, 3, 9, WINDOW)] }, { distance: 10 }],
    ["through an open door", { walls: [wall(3, -9, 3, 9, OPEN_DOOR)] }, { distance: 10 }],
    ["past a wall's end", { walls: HALF_COVER }, { distance: 10, cover: 50 }],
  ])("%s", async (_, floor, wanted) => {
    expect(await (await fight(floor)).measured("Pistol", {}, PLAYER)).toEqual(wanted);
  });
});

test("range and cover are lines of the roll", async () => {
  const { table, attack } = await fight({ walls: HALF_COVER });
  expect(linesOf(table.card(await attack("Pistol"))).map(([label, points]) => [label, points])).toEqual(
    expect.arrayContaining([
      ["range", -10],
      ["cover50", -13],
    ]),
  );
});

test("nothing is measured with the map off, or for a fighter with no token", async () => {
  expect(await (await fight({ useMap: "off" })).measured("Knife")).toEqual({});
  const { table, measured } = await fight({ useMap: "enforce" });
  table.world.scene = null;
  expect(await measured("Pistol", { cover: 33 }, PLAYER)).toEqual({ cover: 33 });
});

describe("an attack that the map rules out", () => {
  test.each([
    ["Knife", {}, "outOfRange"],
    ["Pistol", { walls: [wall(3, -9, 3, 9, SHUT_DOOR)] }, "fullCover"],
  ])("with a %s is refused before anything is spent, and a GM may go on", async (weapon, floor, key) => {
    const { table, attack } = await fight(floor);
    await expect(attack(weapon, {}, { ...PLAYER, force: true })).rejects.toMatchObject({ problem: { key } });
    await expect(attack(weapon)).rejects.toMatchObject({ problem: { key, overrulable: true } });
    expect(table.world.cardIds()).toEqual([]);
    expect(table.card(await attack(weapon, {}, { force: true })).parts[0].blow.outcome).not.toBe("refused");
    expect(replay(fightFrom(table.export())).fighters.Kit).toEqual(table.fighter("Kit"));
  });
});

test.each([
  ["squares of 10 ft", { distance: 10, units: "ft" }],
  ["exact diagonals", { diagonals: 1 }],
  ["no grid", { shape: "gridless" }],
])("a diagonal neighbour is within a knife's reach with %s, in the export too", async (_, floor) => {
  const { table, attack } = await fight({ ...floor, kit: [1, 3] });
  await attack("Knife", {}, { ...PLAYER, rolls: { strike: 5, defence: 99 } });
  expect(table.export().steps).toMatchObject([{ distance: 2 }]);
  expect(table.fighter("Kit").guts).toBeLessThan(40);
  expect(replay(fightFrom(table.export())).fighters.Kit).toEqual(table.fighter("Kit"));
});

describe("a friend on the target's far side", () => {
  async function facingWith(prepare) {
    const { table, scene, measured } = await fight({ kit: [1, 2] });
    scene.put("Mo", 2, 2);
    await prepare(table);
    return (await measured("Knife")).facing;
  }

  test("puts the attack on the rear", async () => expect(await facingWith(() => {})).toBe("rear"));

  test.each([
    ["down", (table) => table.harm("Mo", 41)],
    ["hidden in the tracker", (table) => (table.encounter.rows[2].hidden = true)],
    ["on the target's side", (table) => (table.actor("Mo").system.side = "referee")],
  ])("does not count when %s", async (_, prepare) => expect(await facingWith(prepare)).toBeUndefined());
});

test("a player learns nothing of where a hidden target is", async () => {
  const { table, measured } = await fight({ walls: [wall(3, -9, 3, 9)] });
  table.actor("Kit").hidden = true;
  expect(await measured("Knife", {}, PLAYER)).toEqual({});
});

describe.each([[{ cover: 0 }], [{ distance: 2 }], [{ facing: "rear" }], [{ ignore: ["cover"] }]])("%j", (stated) => {
  test("is refused to a player under enforce", async () => {
    const { attack } = await fight({ useMap: "enforce", walls: HALF_COVER });
    await expect(attack("Pistol", stated, PLAYER)).rejects.toThrow("Only a GM");
  });

  test.each([
    ["enforce", {}],
    ["advise", PLAYER],
  ])("stands under %s for %j", async (useMap, how) => {
    const { table, attack } = await fight({ useMap, walls: HALF_COVER });
    expect(table.card(await attack("Pistol", stated, how)).parts[0].blow).toMatchObject(stated);
  });
});

test("redo, overrule and the export keep what was measured after the tokens have moved", async () => {
  const { table, scene, attack, measures } = await fight({ walls: HALF_COVER });
  const id = await attack("Pistol", {}, { rolls: { strike: 5, defence: 99, damage: 7 } });
  scene.put("Kit", 1, 2);
  await table.undo(id);
  await table.redo(id);
  expect(table.fighter("Kit").guts).toBe(33);
  // This face would hit in the open.
  await table.overrule(id, { kind: "die", roll: 0, face: 40 });
  expect([table.fighter("Kit").guts, measures(id)]).toEqual([40, { distance: 10, cover: 50 }]);
  expect(replay(fightFrom(table.export())).fighters.Kit).toEqual(table.fighter("Kit"));
});
