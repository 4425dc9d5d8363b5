import { describe, expect, test } from "vitest";
import { circleOf, drawnNow, hasFaded } from "../../../src/play/blast/circles.ts";
import { openQuestions } from "../../../src/play/cards.ts";
import { notesOf, useWords, viewAt, wordsOf } from "../cards/reading.js";
import { MemoryScene, OPEN_DOOR, SHUT_DOOR, wall } from "../map/scenes.js";
import { changeDie, everyone, expectReplayed, halve, poolOfEach, turnState } from "./going-back.js";
import { character, ego, persona, tableOf } from "./table.js";

useWords();

const GRENADE = { name: "Grenade", kind: "thrown", damage: "1d20", ammo: 3, radius: 3, range: 12, decay: 100 };
const PLAYER = { as: "Player 1" };
/** The centre of a square. */
const at = (column, row) => ({ x: column * 100 + 50, y: row * 100 + 50 });
const FAILS = 100;

/** Ash, a player's, needs 50 or under. Kit and Ash's friend Mo stand at the spot, and Lu 6 m beyond it. All have 40 Guts. */
async function yard({ useMap = "advise", automation = "automatic", grenade, ...floor } = {}) {
  const fighters = [
    ego("Ash", { side: "players", weapons: [{ ...GRENADE, ...grenade }] }),
    ego("Kit"),
    ego("Mo", { side: "players" }),
    ego("Lu"),
  ].map((fighter) => ({ guts: 40, eye: 50, brawl: 50, ...fighter }));
  const table = await tableOf(fighters, { settings: { useMap, automation } });
  const scene = (table.world.scene = new MemoryScene(floor));
  for (const [name, ...place] of [
    ["Ash", 0, 5],
    ["Kit", 5, 5],
    ["Mo", 5, 6],
    ["Lu", 8, 5],
  ])
    scene.put(name, ...place);
  const lob = (rolls, aim = {}, how = {}) => table.blast("Ash", { spot: at(5, 5), ...aim }, { rolls, ...how });
  return { table, scene, lob, guts: () => poolOfEach(table, "guts") };
}

const TRUE_THROW = { strike: 10, damage: 12, save: [FAILS, FAILS] };
/** Misses by 300 points, and goes three hexes straight on, to Lu. */
const OVERTHROW = { strike: 80, scatter: 3, direction: 1, damage: 12, save: FAILS };
const ammo = (table) => table.actor("Ash").item("Grenade").system.ammo.value;
const landing = (table, card) => table.card(card).action.ground.landing;

function expectExportedAsBlast(table, caught) {
  const file = table.export();
  expect(file.steps.at(-1)).toMatchObject({ blast: "Ash", weapon: "Grenade", caught });
  expectReplayed(table, file);
}

describe("on a map", () => {
  test("one damage roll falls on friend and foe in the circle, and a dive halves it", async () => {
    const { table, lob, guts } = await yard();
    await lob({ ...TRUE_THROW, save: [FAILS, 1] }, {}, PLAYER);
    expect([guts(), ammo(table)]).toEqual([[40, 28, 34, 40], 2]);
    expectExportedAsBlast(table, [{ name: "Kit" }, { name: "Mo" }]);
  });

  test("the thrower can be caught", async () => {
    const { lob, guts } = await yard();
    await lob({ ...TRUE_THROW, save: FAILS }, { spot: at(1, 5) });
    expect(guts()).toEqual([28, 40, 40, 40]);
  });

  test.each([
    [1, at(8, 5), "straight on, at 12"],
    [4, at(5, 8), "to the right, at 3"],
    [7, at(2, 5), "straight back, at 6"],
    [11, { x: 700, y: 290.19 }, "on and to the left, at 10"],
  ])("a miss with a direction of %i scatters clockwise from straight on", async (direction, { x, y }, words) => {
    const { table, lob } = await yard({ grenade: { radius: 1 } });
    const card = await lob({ ...OVERTHROW, direction, save: direction === 1 ? FAILS : [] });
    expect(landing(table, card)).toMatchObject({ x: expect.closeTo(x), y: expect.closeTo(y) });
    expect(notesOf(viewAt(table, card).rows[0])).toContain(`It lands 6 m from the spot: ${words} o'clock.`);
  });

  test("a persona's fumble scatters from the thrower, on a scene in feet", async () => {
    const table = await tableOf([persona("Ash", { weapons: [GRENADE] })], { settings: { useMap: "advise" } });
    (table.world.scene = new MemoryScene({ distance: 5, units: "ft" })).put("Ash", 0, 5);
    const rolls = { strike: 1, scatter: 2, direction: 1, damage: 5 };
    const card = await table.blast("Ash", { spot: at(5, 5), modifier: -900 }, { rolls });
    expect(landing(table, card).x).toBeCloseTo(50 + 400 / 1.524);
  });

  test.each([
    ["a wall", [wall(4.9, 6, 7, 6)], 40],
    ["a shut door", [wall(4.9, 6, 7, 6, SHUT_DOOR)], 40],
    ["an open door", [wall(4.9, 6, 7, 6, OPEN_DOOR)], 28],
    ["half a wall", [wall(5.5, 6, 7, 6)], 34],
    ["a wall that is behind them", [wall(4, 7, 7, 7)], 28],
  ])("cover is measured from the centre, past %s", async (_, walls, left) => {
    const { table, lob, guts } = await yard({ walls });
    await lob({ ...TRUE_THROW, save: left === 40 ? FAILS : [FAILS, FAILS] });
    expect(guts()).toEqual([40, 28, left, 40]);
    expectReplayed(table);
  });

  test("range is a line of the throw", async () => {
    const { table, lob } = await yard({ grenade: { range: 6 } });
    const card = await lob(TRUE_THROW);
    expect(table.card(card).parts[0].events[0].needs).toBe(30);
  });

  test("a spot out of range or behind a wall is refused and costs nothing, unless the GM goes on", async () => {
    const { table, lob, guts } = await yard({ grenade: { decay: null }, walls: [wall(2, 0, 2, 9)] });
    await expect(lob({}, { spot: at(0, 15) })).rejects.toThrow("beyond the range of Grenade");
    await expect(lob({})).rejects.toThrow("behind cover");
    expect(ammo(table)).toBe(3);
    await lob(TRUE_THROW, {}, { force: true });
    expect(guts()).toEqual([40, 28, 28, 40]);
    expectExportedAsBlast(table, [{ name: "Kit" }, { name: "Mo" }]);
  });

  test("a player cannot replace the distance where the map is enforced", async () => {
    const { lob } = await yard({ useMap: "enforce" });
    await expect(lob({}, { distance: 1 }, PLAYER)).rejects.toThrow("The map decides");
  });

  test("an attack with a radius is aimed at its targets, whatever `area` says", async () => {
    const { table, guts } = await yard();
    table.actor("Ash").item("Grenade").system.area = true;
    await table.attack("Ash", "Kit", { rolls: TRUE_THROW });
    expect(guts()).toEqual([40, 28, 28, 40]);
  });

  test("a spot is as high as the token under it, and the circle is a ball", async () => {
    const { scene, lob, guts } = await yard();
    scene.put("Kit", 5, 5, { elevation: 6 });
    await lob({ ...TRUE_THROW, save: FAILS });
    expect(guts()).toEqual([40, 28, 40, 40]);
  });

  test("it takes the turn's action", async () => {
    const { table, lob } = await yard();
    await table.turn("start");
    await lob(TRUE_THROW);
    expect(turnState(table, "Ash").acted).toBe(true);
  });
});

describe("after tokens have moved", () => {
  async function thrownAndScattered(rolls, floor) {
    const { table, scene, lob, guts } = await yard(floor);
    const card = await lob(rolls);
    for (const name of ["Ash", "Kit", "Mo", "Lu"]) scene.put(name, 40, 40);
    scene.standing = [];
    return { table, card, guts };
  }

  test("undo and redo take away and bring back the same harm, and the circle", async () => {
    const { table, card, guts } = await thrownAndScattered(OVERTHROW);
    const after = everyone(table);
    await table.undo(card);
    expect([guts(), ammo(table), circleOf(table.card(card))]).toEqual([[40, 40, 40, 40], 3, null]);
    await table.redo(card);
    expect(everyone(table)).toEqual(after);
    expect(circleOf(table.card(card))).toMatchObject({ centre: at(8, 5), metres: 3, secret: false });
    expectExportedAsBlast(table, [{ name: "Lu" }]);
  });

  test("an overruled throw lands among the tokens and walls as they stood", async () => {
    const { table, card, guts } = await thrownAndScattered(OVERTHROW, { walls: [wall(5.5, 6, 7, 6)] });
    await changeDie(table, card, "strike", 10, { rolls: { save: [FAILS, FAILS] } });
    expect([guts(), ammo(table), landing(table, card)]).toMatchObject([[40, 28, 34, 40], 2, at(5, 5)]);
    expect(viewAt(table, card).rows.map(({ name }) => name)).toEqual(["", "Kit", "Mo"]);
    expectExportedAsBlast(table, [{ name: "Kit" }, { name: "Mo", cover: 50 }]);

    await changeDie(table, card, "strike", 80, { rolls: { scatter: 3, direction: 1 } });
    expect([guts(), ammo(table)]).toEqual([[40, 40, 40, 28], 2]);
    expectExportedAsBlast(table, [{ name: "Lu" }]);
  });

  test("an overruled damage die changes it for all, and a dive or a halving for one", async () => {
    const { table, card, guts } = await thrownAndScattered(TRUE_THROW);
    await changeDie(table, card, "damage", 20);
    expect(guts()).toEqual([40, 20, 20, 40]);
    await changeDie(table, card, "save", 1, { part: 1 });
    expect(guts()).toEqual([40, 30, 20, 40]);
    expectExportedAsBlast(table, [{ name: "Kit" }, { name: "Mo" }]);
    await halve(table, card, { part: 2 });
    expect([guts(), ammo(table)]).toEqual([[40, 30, 30, 40], 2]);
    expectReplayed(table);
  });

  test("a redo on a thrower who has been hurt since spends the shot once", async () => {
    const { table, card, guts } = await thrownAndScattered(TRUE_THROW);
    await table.undo(card);
    await table.harm(["Ash", "Kit"], 1);
    await table.redo(card);
    expect([guts(), ammo(table)]).toEqual([[39, 27, 28, 40], 2]);
  });
});

describe("with no map", () => {
  test("the targets are caught, and after a scatter the GM unticks and ticks them", async () => {
    const { table, guts } = await yard({ useMap: "off" });
    const card = await table.blast(
      "Ash",
      { targets: ["Kit", "Lu"] },
      { rolls: { ...OVERTHROW, save: [FAILS, FAILS] } },
    );
    const ticks = (user) => viewAt(table, card, user).rows.map(({ tick }) => tick?.caught);
    const tick = (caught, how) => table.overrule(card, { kind: "caught", caught }, { part: 1, ...how });
    expect([guts(), ticks(), ticks("Player 1")]).toEqual([
      [40, 28, 40, 28],
      [undefined, true, true],
      Array(3).fill(undefined),
    ]);
    await expect(tick(false, PLAYER)).rejects.toThrow("GM");
    await tick(false);
    expect([guts(), ticks()]).toEqual([
      [40, 40, 40, 28],
      [undefined, false, true],
    ]);
    expectExportedAsBlast(table, [{ name: "Lu" }]);
    await tick(true);
    expect([guts(), ammo(table)]).toEqual([[40, 28, 40, 28], 2]);
  });

  test("a spot is refused, and so is a weapon with no radius", async () => {
    const { table, lob } = await yard({ useMap: "off" });
    await expect(lob({})).rejects.toThrow("A spot needs");
    await expect(table.blast("Ash", { weapon: "unarmed" })).rejects.toThrow("has no blast radius");
  });
});

describe("questions", () => {
  const gas = { effects: [{ save: "body", intensity: "22", condition: "stunned", seconds: "4" }] };

  test("a player rolls their own dive, and an effect's save is another die", async () => {
    const { table, scene, lob, guts } = await yard({ automation: "ask", grenade: gas });
    scene.put("Kit", 20, 20);
    const card = await lob({ strike: 10, damage: 12 });
    const roll = (save) =>
      table.request({ kind: "answer", card, part: 1, reply: { kind: "roll" }, rolls: [["save", 100, save]] }, PLAYER);
    await roll(1);
    expect(openQuestions(table.world)).toMatchObject([{ question: { purpose: "save" } }]);
    await roll(FAILS);
    expect([guts(), table.fighter("Mo").conditions]).toEqual([[40, 40, 34, 40], ["stunned"]]);
    expectExportedAsBlast(table, [{ name: "Mo" }]);
  });

  test("a suit takes its half only once the GM has confirmed", async () => {
    const fighters = [
      ego("Ash", { eye: 50, brawl: 50, weapons: [GRENADE] }),
      character("Kit", { sdc: 30, armour: { ar: 12, sdc: 20 } }),
    ];
    const table = await tableOf(fighters, { settings: { automation: "confirm" }, seed: 1 });
    const suit = () => table.actor("Kit").fighter().suits[0].sdc.value;
    const card = await table.blast("Ash", { targets: ["Kit"] }, { rolls: { strike: 10, damage: 12, save: 1 } });
    expect(suit()).toBe(20);
    await table.answer(card, { kind: "confirm", apply: true }, { part: 1 });
    expect(suit()).toBe(14);
    expectExportedAsBlast(table, [{ name: "Kit" }]);
  });
});

describe("a player who throws", () => {
  test.each([
    ["hidden", ({ table }) => (table.actor("Lu").hidden = true), FAILS],
    ["invisible", ({ scene }) => scene.put("Lu", 8, 5, { hidden: true }), FAILS],
    ["wholly behind a wall", ({ scene }) => scene.put("Lu", 9, 5) && scene.standing.push(wall(9, 0, 9, 9)), []],
  ])("reads the same card whether or not it catches someone %s", async (_, hide, save) => {
    const [there, away] = [await yard(), await yard()];
    hide(there);
    away.scene.put("Lu", 30, 30);
    const cards = [
      await there.lob({ ...OVERTHROW, save }, {}, PLAYER),
      await away.lob({ ...OVERTHROW, save: [] }, {}, PLAYER),
    ];
    expect(wordsOf(viewAt(there.table, cards[0]))).toContain("Lu");
    expect(viewAt(there.table, cards[0], "Player 1")).toEqual(viewAt(away.table, cards[1], "Player 1"));
  });
});

describe("a circle fades", () => {
  test("in a fight, with its round", async () => {
    const { table, lob } = await yard();
    await table.turn("start");
    const drawn = drawnNow(table.world, await lob(TRUE_THROW));
    expect(hasFaded(table.world, drawn, "another")).toBe(false);
    await table.turn("nextRound");
    expect(hasFaded(table.world, drawn)).toBe(true);
  });

  test("outside one, at the next blast or after a minute", async () => {
    const { table, lob } = await yard();
    const drawn = drawnNow(table.world, await lob(TRUE_THROW));
    expect([hasFaded(table.world, drawn), hasFaded(table.world, drawn, "another")]).toEqual([false, true]);
    table.world.time += 60;
    expect(hasFaded(table.world, drawn)).toBe(true);
  });
});
