import { describe, expect, test } from "vitest";
import { builtInRow } from "../../../src/engine/condition-rows.ts";
import { giveCondition } from "../../../src/engine/given.ts";
import { exportFight } from "../../../src/files/export-fight.ts";
import { fightFrom } from "../../../src/files/read-fight.ts";
import { replay } from "../../../src/files/replay.ts";
import { areNeighbours } from "../../../src/play/map/distance.ts";
import { positionsOf } from "../../../src/play/map/positions.ts";
import { playSide, playTurn } from "../../../src/play/self-play/side.ts";
import { CURTAIN, MemoryScene, OPEN_DOOR, wall, WINDOW } from "../map/scenes.js";
import { ego, FIGHT, PISTOL, tableOf } from "./table.js";

const CLUB = { name: "Club", damage: "1d6" };
const hero = (name, keys) => ego(name, { side: "players", brawl: 20, guts: 500, ...keys });
const goon = (name, keys) => ego(name, { brawl: 80, move: 8, weapons: [CLUB], ...keys });
const goons = (count, keys) => Array.from({ length: count }, (_, at) => goon(`Goon ${at}`, keys));

/** A fight that has begun. With `places`, by name, it has a map of 2 m squares. */
async function begun(fighters, { places, settings, options, ...floor } = {}) {
  const table = await tableOf(fighters, {
    settings: { useMap: places ? "advise" : "off", ...settings },
    options,
    seed: 1,
  });
  const scene = (table.world.scene = new MemoryScene(floor));
  for (const [name, place] of Object.entries(places ?? {})) scene.put(name, ...place);
  await table.turn("start");
  const seat = {
    world: table.world,
    ask: async (intent) => ({ ok: true, cards: [(await table.request(intent)) ?? []].flat() }),
    changed: () => Promise.reject(new Error("Nothing should be waited for.")),
    isStopped: () => false,
  };
  return Object.assign(table, {
    play: async (name = "Goon") => (await playTurn(seat, FIGHT, name)).cards,
    playSide: async (own) => (await playSide({ ...seat, ...own }, FIGHT)).cards,
    whys: (cards) => cards.map((id) => table.card(id).tactic.why),
    square: (name) => [scene.piece(name).x, scene.piece(name).y].map((at) => at / 100 - 0.5),
    touch: (a, b) => areNeighbours(scene.grid, scene.piece(a), scene.piece(b)),
    spent: (name) => (table.encounter.system.spent[name] ?? []).filter(({ kind }) => kind === "action").length,
  });
}

const apart = (squares, floor, keys) =>
  begun([goon("Goon", keys), hero("Ash")], { places: { Goon: [0, 0], Ash: [squares, 0] }, ...floor });

describe("with no map", () => {
  test("an NPC attacks with its best weapon, and its card holds the exact odds", async () => {
    const table = await begun([goon("Goon", { eye: 80, weapons: [CLUB, PISTOL] }), hero("Ash")]);
    const [id] = await table.play();
    const { action, tactic } = table.card(id);
    expect([action.weapon.name, table.spent("Goon"), table.tracker.current]).toEqual(["Pistol", 1, "Goon"]);
    expect(tactic).toMatchObject({ why: "attack", foe: "Ash", foes: 1, odds: { down: 0 } });
    expect(tactic.odds.meanDamage).toBeGreaterThan(tactic.odds.hit);
  });

  test("it leaves out a foe who is hidden or down, and stops if none is left", async () => {
    const table = await begun([goon("Goon"), hero("Ash"), hero("Kit")]);
    table.actor("Ash").hidden = true;
    await table.gmAction("Kit", { name: "condition", condition: "out", active: true });
    await expect(table.play()).rejects.toThrow("Goon can see no foe");
    expect(table.spent("Goon")).toBe(0);
  });

  test("it uses no area weapon", async () => {
    const table = await begun([goon("Goon", { eye: 80, weapons: [PISTOL, CLUB] }), hero("Ash")]);
    table.actor("Goon").item("Pistol").system.area = true;
    expect(table.card((await table.play())[0]).action.weapon.name).not.toBe("Pistol");
  });

  test("it reloads an empty gun that is worth the wait", async () => {
    const table = await begun([goon("Goon", { eye: 90, weapons: [{ ...PISTOL, damage: "10d20" }] }), hero("Ash")]);
    table.actor("Goon").item("Pistol").system.ammo.value = 0;
    expect(table.whys(await table.play())).toEqual(["reload"]);
    expect(table.actor("Goon").item("Pistol").system.ammo.value).toBe(6);
  });

  test("standing up is its whole turn", async () => {
    const table = await begun([goon("Goon"), hero("Ash")]);
    await table.gmAction("Goon", { name: "give", condition: "prone", seconds: null });
    expect([table.whys(await table.play()), table.spent("Goon")]).toEqual([["stand"], 1]);
  });

  test("it tries to escape a hold", async () => {
    const table = await begun([goon("Goon"), hero("Ash", { brawl: 90 })]);
    const grapple = {
      attacker: "Ash",
      weapon: "unarmed",
      targets: ["Goon"],
      shots: 1,
      manoeuvre: "grapple",
      rolls: [],
    };
    await table.request(
      { kind: "attack", attacks: [grapple] },
      { rolls: { strike: 2, defence: 100, contest: [20, 1] } },
    );
    expect(table.whys(await table.play())).toEqual(["escape"]);
  });

  test("below its morale it leaves the fight, until that is undone", async () => {
    const table = await begun([goon("Goon", { guts: 40, morale: 50 }), hero("Ash")]);
    await table.harm("Goon", 21);
    const [id] = await table.play();
    expect([table.card(id).tactic, table.fighter("Goon").conditions]).toEqual([{ why: "flee", morale: 50 }, ["out"]]);
    await table.undo(id);
    expect(table.fighter("Goon").conditions).toEqual([]);
  });

  test("it stops at a formula that cannot be read, and names it", async () => {
    const table = await begun([goon("Goon"), hero("Ash")]);
    table.actor("Goon").item("Club").system.damage = "lots";
    await expect(table.play()).rejects.toThrow(/Goon.*lots/);
  });

  test("only a GM may ask, and only once the fight has begun", async () => {
    const table = await tableOf([goon("Goon"), hero("Ash")]);
    const intent = { kind: "play", encounter: FIGHT, fighter: "Goon" };
    await expect(table.request(intent, { as: "Player 1" })).rejects.toMatchObject({ problem: { key: "gmOnly" } });
    await expect(table.request(intent)).rejects.toMatchObject({ problem: { key: "beginFirst" } });
  });
});

describe("on a map", () => {
  test("it walks up and attacks on one card, which is undone and redone with the move", async () => {
    const table = await apart(4);
    const [id, ...others] = await table.play();
    expect([table.square("Goon"), table.card(id).parts[0].blow.distance, others]).toEqual([[3, 0], 2, []]);
    await table.undo(id);
    expect([table.square("Goon"), table.spent("Goon")]).toEqual([[0, 0], 0]);
    await table.redo(id);
    expect([table.square("Goon"), table.spent("Goon")]).toEqual([[3, 0], 1]);
  });

  test("undo leaves a token that has been moved since", async () => {
    const table = await apart(4);
    const [id] = await table.play();
    table.world.scene.put("Goon", 9, 9);
    await table.undo(id);
    expect(table.square("Goon")).toEqual([9, 9]);
  });

  test("undo puts a token back on its own square, and leaves another that has come to stand there", async () => {
    const table = await apart(4);
    const [id] = await table.play();
    table.world.scene.put("Ash", 0, 0);
    await table.undo(id);
    expect(["Goon", "Ash"].map((name) => table.square(name).join())).toEqual(["0,0", "0,0"]);
  });

  test("undoing its walk ends a hold that was taken on it where the walk ended", async () => {
    const table = await apart(4);
    const [id] = await table.play();
    await table.run((draft) => giveCondition(draft.fighter("Goon"), builtInRow("held"), null, {}, "Ash"));
    await table.undo(id);
    expect([table.square("Goon"), table.fighter("Goon").conditions]).toEqual([[0, 0], []]);
  });

  test("going back over two rounds of running takes back each run and its move", async () => {
    const table = await apart(30);
    const state = () => [table.square("Goon")[0], table.fighter("Goon").conditions];
    await table.play();
    await table.turn("nextRound");
    table.world.scene.piece("Goon").moved = 0;
    await table.play();
    expect(state()).toEqual([12, ["running"]]);
    await table.turn("previousRound");
    expect(state()).toEqual([6, ["running"]]);
    await table.turn("previousRound");
    expect(state()).toEqual([0, []]);
  });

  test("played ahead of its turn, it has stopped its last run and has that turn's move", async () => {
    const table = await begun([goon("Goon"), hero("Ash", { brawl: 95 })], { places: { Goon: [0, 0], Ash: [7, 0] } });
    await table.turn("nextTurn");
    await table.play();
    await table.turn("nextTurn");
    expect([table.tracker.current, table.fighter("Goon").conditions]).toEqual(["Ash", ["running"]]);
    expect(table.card((await table.play()).at(-1)).tactic.why).toBe("attack");
    expect([table.fighter("Goon").conditions, table.encounter.system.moves.Goon.at(-1).round]).toEqual([[], 2]);
  });

  test("it attacks once with a mode that takes no action", async () => {
    const modes = [{ name: "Snap", actions: 0, times: 3 }];
    const table = await apart(4, {}, { eye: 80, weapons: [{ ...PISTOL, modes }] });
    const cards = await table.play();
    expect(cards.map((id) => table.card(id).action.mode)).toEqual(["Snap"]);
  });

  test("it runs at a foe who is beyond its move, and the run is undone with the move", async () => {
    const table = await apart(12);
    const [id] = await table.play();
    const state = () => [table.square("Goon"), table.fighter("Goon").conditions, table.spent("Goon")];
    expect(state()).toEqual([[6, 0], ["running"], 1]);
    await table.undo(id);
    expect(state()).toEqual([[0, 0], [], 0]);
  });

  test("it has only what is left of its move", async () => {
    const table = await apart(4);
    table.world.scene.piece("Goon").moved = 6;
    expect([table.whys(await table.play()), table.square("Goon")]).toEqual([["advance"], [3, 0]]);
  });

  test("having stood up, it attacks from where it is", async () => {
    const table = await apart(1);
    await table.gmAction("Goon", { name: "give", condition: "prone", seconds: null });
    expect(table.whys(await table.play())).toEqual(["stand", "attack"]);
  });

  test.each([
    ["square", { distance: 5, units: "ft" }],
    ["hexRows", {}],
    ["hexColumns", {}],
    ["gridless", {}],
  ])("it comes to blows on a %s scene", async (shape, floor) => {
    const table = await begun([goon("Goon"), hero("Ash")], { places: { Goon: [0, 0], Ash: [3, 2] }, shape, ...floor });
    expect([table.whys(await table.play()), table.touch("Goon", "Ash")]).toEqual([["attack"], true]);
  });

  test.each([
    ["a wall", {}, "can see no foe"],
    ["a curtain", CURTAIN, "can see no foe"],
    ["a window", WINDOW, "no straight way"],
  ])("it stops at %s", async (_, kind, problem) => {
    const table = await apart(4, { walls: [wall(1, -9, 1, 9, kind)] });
    await expect(table.play()).rejects.toThrow(problem);
  });

  test("it shoots through a window, and walks through an open door", async () => {
    const shooting = await apart(4, { walls: [wall(1, -9, 1, 9, WINDOW)] }, { weapons: [PISTOL] });
    expect([shooting.whys(await shooting.play()), shooting.square("Goon")]).toEqual([["attack"], [0, 0]]);
    const walking = await apart(4, { walls: [wall(1, -9, 1, 0), wall(1, 0, 1, 1, OPEN_DOOR), wall(1, 1, 1, 9)] });
    expect([walking.whys(await walking.play()), walking.square("Goon")]).toEqual([["attack"], [3, 0]]);
  });

  test("an exported fight gives each fighter its place in metres, unless the map is off", async () => {
    const table = await apart(4);
    const exported = () => {
      const positions = positionsOf(table.world, table.encounter, ["Goon", "Ash"]);
      const fighters = ["Goon", "Ash"].map((key) => ({ key, fighter: table.actor(key).fighter() }));
      return exportFight({ title: "", journal: [], fighters, options: table.options, positions }).fighters;
    };
    expect(exported().map(({ at }) => String(at))).toEqual(["1,1", "9,1"]);
    table.world.settings.useMap = "off";
    expect(exported().filter((fighter) => "at" in fighter)).toEqual([]);
  });
});

describe("the referee's side", () => {
  test("ten goons crowd one player, each on a square of its own, and the export replays", async () => {
    const side = goons(10);
    const places = { Ash: [4, 2], ...Object.fromEntries(side.map(({ name }, at) => [name, [at % 2, at >> 1]])) };
    const table = await begun([...side, hero("Ash")], { places });
    const cards = await table.playSide();
    expect([cards.length, table.tracker.current]).toEqual([10, "Ash"]);
    expect(new Set(Object.keys(places).map((name) => String(table.square(name)))).size).toBe(11);
    expect(table.whys(cards).filter((why) => why === "attack").length).toBeGreaterThan(3);
    const { fighters } = replay(fightFrom(table.export()));
    for (const name of Object.keys(places)) expect(fighters[name]).toEqual(table.fighter(name));
  });

  test("one who cannot get past its friend in a corridor waits", async () => {
    const places = { "Goon 0": [1, 0], "Goon 1": [0, 0], Ash: [2, 0] };
    const table = await begun([...goons(2), hero("Ash")], { places, walls: [wall(-9, 0, 9, 0), wall(-9, 1, 9, 1)] });
    expect(table.whys(await table.playSide())).toEqual(["attack", "wait"]);
  });

  test("it ends with the round, and passes over one who is stunned", async () => {
    const table = await begun([...goons(2), hero("Ash")]);
    await table.gmAction("Goon 0", { name: "give", condition: "stunned", seconds: null });
    await table.attack("Ash", "Goon 0", { rolls: { strike: 90 } });
    const cards = await table.playSide();
    expect(cards.map((id) => table.card(id).fighters[0].key)).toEqual(["Goon 1"]);
    expect(table.tracker).toMatchObject({ round: 2, current: "Goon 0" });
  });

  const asking = () => begun([...goons(2, { brawl: 99 }), hero("Ash")], { settings: { automation: "ask" } });

  test("it waits for each of a player's answers, and then goes on", async () => {
    const table = await asking();
    const waited = [];
    const changed = async () => {
      waited.push([table.tracker.current, table.world.openCardIds().length]);
      await table.answer(table.world.openCardIds()[0], { kind: "usual" }, { as: "Player 1" });
    };
    await table.playSide({ changed });
    expect([waited.join(" "), table.tracker.current]).toEqual(["Goon 0,1 Goon 1,1", "Ash"]);
  });

  test("it ends when the GM undoes its card", async () => {
    const table = await asking();
    const cards = await table.playSide({ changed: () => table.undo(table.world.openCardIds()[0]) });
    expect([cards.length, table.tracker.current]).toEqual([1, "Goon 0"]);
  });

  test("it is refused in a player's turn", async () => {
    const table = await begun([goon("Goon"), hero("Ash", { brawl: 95 })]);
    await expect(table.playSide()).rejects.toMatchObject({ problem: { key: "notRefereesTurn" } });
  });
});
