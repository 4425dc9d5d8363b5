import { expect, test } from "vitest";
import { builtInRow } from "../../../src/engine/condition-rows.ts";
import { giveCondition } from "../../../src/engine/given.ts";
import { fightFrom } from "../../../src/files/read-fight.ts";
import { replay } from "../../../src/files/replay.ts";
import { endPartedHolds } from "../../../src/play/actions/parting.ts";
import { followToken, spendMove } from "../../../src/play/actions/running.ts";
import { allowanceOf } from "../../../src/play/map/moves.ts";
import { MemoryScene } from "../map/scenes.js";
import { character, ego, FIGHT, persona, tableOf } from "./table.js";

const PAIR = [ego("Ash", { side: "players", move: 8, brawl: 90 }), ego("Kit", { move: 8, brawl: 10 })];

async function begun(fighters = PAIR, { useMap = "enforce", rolls, ...floor } = {}) {
  const table = await tableOf(fighters, { settings: { useMap }, seed: 1 });
  const scene = (table.world.scene = new MemoryScene(floor));
  fighters.forEach(({ name }, at) => scene.put(name, at, 0));
  await table.turn("start", { rolls });
  return Object.assign(table, {
    /** Gives the card, if there is one, that follows from a turn's moves of this length in all. */
    async walk(key, moved) {
      const tookBack = moved < scene.piece(key).moved;
      scene.piece(key).moved = moved;
      return (await table.run((draft) => followToken(draft, FIGHT, key, tookBack)))[0];
    },
    allowance: (key) => allowanceOf(table.world, table.encounter, key, table.actor(key).fighter()),
    runs: (key) => table.fighter(key).conditions.includes("running"),
    spent: (key) => (table.encounter.system.spent[key] ?? []).filter(({ kind }) => kind === "action").length,
    turns: (key) => (table.encounter.system.moves[key] ?? []).map(({ round, pass }) => [round, pass]),
  });
}

test("a fighter may take its whole move and keep its action", async () => {
  const table = await begun();
  expect([await table.walk("Ash", 8), table.runs("Ash"), table.spent("Ash")]).toEqual([undefined, false, 0]);
});

test("passing the move is a run, which takes the action and lasts until the next turn", async () => {
  const table = await begun();
  await table.walk("Ash", 10);
  await table.walk("Ash", 12);
  expect([table.runs("Ash"), table.spent("Ash"), table.world.cardIds().length]).toEqual([true, 1, 1]);
  expect(table.allowance("Ash")).toMatchObject({ move: 8, run: 12 });
  await table.turn("nextTurn");
  expect(table.runs("Ash")).toBe(true);
  expect(replay(fightFrom(table.export())).fighters.Ash).toEqual(table.fighter("Ash"));
  await table.turn("nextTurn");
  expect(table.runs("Ash")).toBe(false);
  expect(replay(fightFrom(table.export())).fighters.Ash).toEqual(table.fighter("Ash"));
});

test("feet are turned into metres", async () => {
  const table = await begun(PAIR, { distance: 5, units: "ft" });
  await table.walk("Ash", 25);
  expect(table.runs("Ash")).toBe(false);
  await table.walk("Ash", 30);
  expect(table.runs("Ash")).toBe(true);
});

test("a run is undone and redone with its action", async () => {
  const table = await begun();
  const id = await table.walk("Ash", 10);
  await table.undo(id);
  expect([table.runs("Ash"), table.spent("Ash")]).toEqual([false, 0]);
  await table.redo(id);
  expect([table.runs("Ash"), table.spent("Ash")]).toEqual([true, 1]);
});

test("a run that is redone after its turn is over ends at once, and going back brings it back", async () => {
  const table = await begun();
  const id = await table.walk("Ash", 10);
  await table.undo(id);
  await table.turn("nextRound");
  await table.redo(id);
  expect([table.card(id).status, table.runs("Ash")]).toEqual(["done", false]);
  expect(replay(fightFrom(table.export())).fighters.Ash).toEqual(table.fighter("Ash"));
  await table.turn("previousRound");
  expect(table.runs("Ash")).toBe(true);
});

test("a run that was rewound and is redone in its own turn takes the action, and ends at the next", async () => {
  const table = await begun();
  await table.turn("nextRound");
  const id = await table.walk("Ash", 10);
  for (const move of ["previousRound", "nextRound"]) await table.turn(move);
  await table.redo(id);
  expect([table.runs("Ash"), table.spent("Ash"), table.allowance("Ash").move]).toEqual([true, 1, 8]);
  await table.turn("nextRound");
  expect(table.runs("Ash")).toBe(false);
});

test("a run that came after the action takes none when it is redone", async () => {
  const table = await begun();
  await table.attack("Ash", "Kit");
  const id = await table.walk("Ash", 10);
  await table.undo(id);
  await table.redo(id);
  expect([table.runs("Ash"), table.spent("Ash")]).toEqual([true, 1]);
});

test("a run whose end is undone ends at the turn after", async () => {
  const table = await begun();
  await table.walk("Ash", 10);
  await table.turn("nextRound");
  await table.undo(table.encounter.system.moves.Ash.at(-1).stopped);
  expect(table.runs("Ash")).toBe(true);
  await table.turn("nextRound");
  expect(table.runs("Ash")).toBe(false);
});

test("a runner who is killed gets no card for stopping, until the death is undone", async () => {
  const table = await begun();
  await table.walk("Ash", 10);
  const death = await table.gmAction("Ash", { name: "condition", condition: "dead", active: true });
  await table.turn("nextRound");
  expect(table.encounter.system.moves.Ash.at(-1)).toMatchObject({ round: 2, stopped: "" });
  await table.undo(death);
  await table.turn("nextRound");
  expect(table.runs("Ash")).toBe(false);
});

test("taking the last step back undoes the run", async () => {
  const table = await begun();
  await table.walk("Ash", 10);
  await table.walk("Ash", 6);
  expect([table.runs("Ash"), table.spent("Ash")]).toEqual([false, 0]);
});

test("going back a turn brings back the run that the turn ended", async () => {
  const table = await begun();
  await table.walk("Ash", 10);
  for (const move of ["nextTurn", "nextTurn", "previousTurn"]) await table.turn(move);
  expect([table.runs("Ash"), table.turns("Ash")]).toEqual([true, [[1, 1]]]);
});

test("there is no run after the action, out of turn, or with the map off", async () => {
  const table = await begun();
  await table.attack("Ash", "Kit");
  expect([table.allowance("Ash").run, table.allowance("Kit").run, await table.walk("Kit", 10)]).toEqual([
    8,
    8,
    undefined,
  ]);
  const off = await begun(PAIR, { useMap: "off" });
  expect([off.allowance("Ash"), await off.walk("Ash", 10), off.encounter.system.moves]).toEqual([null, undefined, {}]);
});

test("a delayed turn has one move", async () => {
  const table = await begun();
  await table.turn("delay");
  await table.turn("nextTurn");
  expect([table.tracker.current, table.turns("Ash")]).toEqual(["Ash", [[1, 1]]]);
});

test("one who acts early and is passed over still gets a fresh move", async () => {
  const table = await begun();
  await table.attack("Kit", "Ash");
  await table.turn("nextTurn");
  expect([table.tracker.round, table.turns("Kit")]).toEqual([2, [[1, 1]]]);
});

test("a whole side gets its move at once", async () => {
  const table = await begun([persona("Ash", { side: "players" }), persona("Mo", { side: "players" }), persona("Kit")]);
  expect(["Ash", "Mo", "Kit"].map((key) => table.turns(key).length)).toEqual([1, 1, 0]);
});

test("under initiative each pass has its share of the melee's move, and ends the last one's run", async () => {
  const fighters = [character("Ash", { move: 4, attacks: 3 }), character("Kit", { attacks: 1 })];
  const table = await begun(fighters, { rolls: { initiative: [20, 1] } });
  expect(table.allowance("Ash")).toMatchObject({ move: 10, run: 15 });
  await table.walk("Ash", 12);
  await table.turn("nextTurn");
  await table.turn("nextTurn");
  expect([table.runs("Ash"), table.turns("Ash"), table.turns("Kit")]).toEqual([
    false,
    [
      [1, 1],
      [1, 2],
    ],
    [[1, 1]],
  ]);
});

test("standing up takes the move, which under enforce a player must still have", async () => {
  const table = await begun();
  const stand = (user) =>
    table.run((draft) =>
      spendMove({ draft, user: table.user(user), request: {} }, draft.encounter(FIGHT), "Ash", "Card"),
    );
  await stand("Player 1");
  expect(table.allowance("Ash").spent).toBe(8);
  await expect(stand("Player 1")).rejects.toMatchObject({ problem: { key: "alreadyMoved" } });
});

async function standsUp(table, key) {
  await table.gmAction(key, { name: "give", condition: "prone", seconds: null });
  return table.gmAction(key, { name: "stand" }, { as: key === "Ash" ? "Player 1" : "Gamemaster" });
}

test.each([0, 6])("standing up between turns takes the next move, after a turn's move of %i", async (moved) => {
  const table = await begun();
  await table.walk("Ash", moved);
  await table.turn("nextTurn");
  const card = await standsUp(table, "Ash");
  await table.turn("nextTurn");
  expect([table.tracker.current, table.allowance("Ash").spent]).toEqual(["Ash", 8]);
  await table.undo(card);
  await table.gmAction("Ash", { name: "clear", condition: "prone" });
  expect(table.allowance("Ash").spent).toBe(0);
});

test("standing up before a first turn takes that turn's move, and no later one", async () => {
  const table = await begun();
  await standsUp(table, "Kit");
  await table.turn("nextTurn");
  expect(table.allowance("Kit").spent).toBe(8);
  await table.turn("nextTurn");
  await table.turn("nextTurn");
  expect([table.tracker.current, table.allowance("Kit").spent]).toEqual(["Kit", 0]);
});

test("standing up while a turn is put off takes that turn's move alone", async () => {
  const table = await begun();
  await table.turn("delay");
  await standsUp(table, "Ash");
  await table.turn("nextTurn");
  expect([table.tracker.current, table.allowance("Ash").spent]).toEqual(["Ash", 8]);
  await table.turn("nextTurn");
  expect([table.tracker.round, table.allowance("Ash").spent]).toEqual([2, 0]);
});

test("a hold ends when its holder moves away, and not while it stays beside", async () => {
  const table = await begun();
  await table.run((draft) => giveCondition(draft.fighter("Kit"), builtInRow("held"), null, {}, "Ash"));
  const holdsFrom = async (column, row) => {
    table.world.scene.put("Ash", column, row);
    await table.run((draft) => endPartedHolds(draft, "Ash"));
    return table.fighter("Kit").conditions.includes("held");
  };
  expect([await holdsFrom(0, 1), await holdsFrom(0, 2)]).toEqual([true, false]);
});
