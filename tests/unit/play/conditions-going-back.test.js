import { describe, expect, it } from "vitest";
import { MemoryScene } from "../map/scenes.js";
import { notesOf, useWords, viewAt } from "../cards/reading.js";
import { changeDie, everyone, expectReplayed } from "./going-back.js";
import { character, ego, persona, tableOf } from "./table.js";

useWords();

const FORCE = { force: true };
const give = (table, name, condition, seconds = null) => table.gmAction(name, { name: "give", condition, seconds });
const given = (table, name) => table.actor(name).system.given;
const holders = (table) => given(table, "Bo").map(({ holder }) => holder);

describe.each([
  ["egos", ego, { strike: 10, defence: 90 }],
  ["personas", persona, { strike: 999 }],
  ["characters", character, { strike: 19, defence: 1 }],
])("among %s", (_, fighter, hits) => {
  const three = () => tableOf([fighter("Ash", { side: "players" }), fighter("Bo"), fighter("Cy")], { seed: 3 });
  const grapple = (table, name, rolls = hits) =>
    table.attack(name, "Bo", {
      weapon: "unarmed",
      use: { manoeuvre: "grapple" },
      rolls: { ...rolls, contest: [20, 1] },
    });
  const fell = (table) => table.harm("Ash", 500);

  async function holding() {
    const table = await three();
    return { table, hold: await grapple(table, "Ash") };
  }

  it.each([
    ["undone", (table, hold) => table.undo(hold, FORCE)],
    ["overruled", (table, hold) => changeDie(table, hold, "contest", 1, FORCE)],
  ])("undoing a holder's fall brings back no grapple that was %s", async (_, takeBack) => {
    const { table, hold } = await holding();
    const fall = await fell(table);
    await takeBack(table, hold);
    expect(table.card(fall).status).toBe("done");
    await table.undo(fall);
    expect(holders(table)).toEqual([]);
    expectReplayed(table);
  });

  it("undoing a grapple leaves the miss that had ended it", async () => {
    const { table, hold } = await holding();
    const miss = await table.attack("Ash", "Cy", { rolls: { strike: fighter === ego ? 99 : 1 } });
    await table.undo(hold, FORCE);
    expect(table.card(miss).status).toBe("done");
    await table.redo(hold);
    expect(holders(table)).toEqual([]);
    await table.undo(miss);
    expect(holders(table)).toEqual(["Ash"]);
    expectReplayed(table);
  });

  it("a grapple that is redone after its maker's fall holds nobody", async () => {
    const { table, hold } = await holding();
    await table.undo(hold);
    await fell(table);
    await table.redo(hold);
    expect(holders(table)).toEqual([]);
    expectReplayed(table);
  });

  it.each([
    ["an escape", (table) => table.escape("Bo", { rolls: { contest: [20, 1] } })],
    ["letting go", (table) => table.gmAction("Bo", { name: "clear", condition: "held" })],
  ])("undoing %s brings the hold back only if the holder is still up", async (_, free) => {
    const { table } = await holding();
    const freed = await free(table);
    await table.undo(freed);
    expect(holders(table)).toEqual(["Ash"]);
    await table.redo(freed);
    await fell(table);
    await table.undo(freed);
    expect([table.card(freed).status, holders(table)]).toEqual(["undone", []]);
    expectReplayed(table);
  });

  it.each([
    ["as it was left", () => undefined],
    ["harmed meanwhile", (table) => table.harm("Bo", 1)],
  ])("a stun that is undone, rewound and redone has its whole time, on a fighter %s", async (_, meanwhile) => {
    const table = await three();
    await table.turn("start");
    const stun = await give(table, "Bo", "stunned", 40);
    await table.turn("nextRound", FORCE);
    const round = table.tracker.seconds;
    await table.turn("nextRound", FORCE);
    await table.undo(stun);
    await table.turn("previousRound", FORCE);
    await meanwhile(table);
    await table.redo(stun);
    expect(given(table, "Bo")).toMatchObject([{ seconds: 40 - round }]);
    await table.undo(stun);
    await table.turn("previousRound", FORCE);
    await table.redo(stun);
    expect(given(table, "Bo")).toMatchObject([{ seconds: 40 }]);
    await table.turn("nextRound", FORCE);
    expect(given(table, "Bo")).toMatchObject([{ seconds: 40 - round }]);
    expectReplayed(table);
  });

  it("a holder who is still down after an overrule holds nobody", async () => {
    const { table } = await holding();
    const fall = await table.harm("Ash", "1d6+500");
    await changeDie(table, fall, "effect", 1);
    expect(holders(table)).toEqual([]);
    expectReplayed(table);
  });

  it("a fall that is redone does not end another's hold", async () => {
    const { table } = await holding();
    const fall = await fell(table);
    await table.undo(fall);
    await grapple(table, "Cy", { strike: hits.strike });
    await table.redo(fall);
    expect(holders(table)).toEqual(["Cy"]);
    expectReplayed(table);
  });

  it("undoing a fire asks to undo its burns too, and a redo brings them back", async () => {
    const table = await three();
    await table.turn("start");
    const before = everyone(table);
    const fire = await give(table, "Bo", "burning", 40);
    await table.turn("nextRound", FORCE);
    const after = everyone(table);
    await expect(table.undo(fire)).rejects.toMatchObject({ problem: { key: "dependents" } });
    await table.undo(fire, FORCE);
    expect(everyone(table)).toEqual(before);
    await table.redo(fire);
    expect(everyone(table)).toEqual(after);
    expectReplayed(table);
  });

  it("an overrule does not start a stun's time afresh", async () => {
    const table = await three();
    await table.turn("start");
    const trap = { name: "save", kind: "body", intensity: 60, harm: null, condition: "stunned", seconds: 40 };
    const card = await table.gmAction("Bo", trap);
    await table.turn("nextRound", FORCE);
    await changeDie(table, card, "save", 2);
    expect(given(table, "Bo")).toMatchObject([{ seconds: 40 - table.tracker.seconds }]);
    expectReplayed(table);
    await table.turn("previousRound", FORCE);
    expect(given(table, "Bo")).toMatchObject([{ seconds: 40 }]);
  });
});

it.each([4, 10])("a stun for 4 seconds and then for %i leaves no card that says so in vain", async (seconds) => {
  const table = await tableOf([ego("Bo")]);
  const [first, second] = [await give(table, "Bo", "stunned", 4), await give(table, "Bo", "stunned", seconds)];
  await table.undo(first, FORCE);
  expect(table.card(second).status).toBe("undone");
  await table.redo(second);
  expect(given(table, "Bo")).toMatchObject([{ seconds }]);
});

it("standing up on the map takes the move and leaves the action, also when it is redone", async () => {
  const cast = [ego("Ash", { side: "players", move: 8, brawl: 90 }), ego("Bo", { brawl: 10 })];
  const table = await tableOf(cast, { settings: { useMap: "enforce" }, seed: 1 });
  const scene = (table.world.scene = new MemoryScene({}));
  cast.forEach(({ name }, at) => scene.put(name, at, 0));
  await table.turn("start");
  await give(table, "Ash", "prone");
  const stand = () => table.gmAction("Ash", { name: "stand" }, { as: "Player 1" });
  const card = await stand();
  await table.undo(card);
  await table.redo(card);
  await table.attack("Ash", "Bo", { as: "Player 1" });
  await give(table, "Ash", "prone");
  await expect(stand()).rejects.toMatchObject({ problem: { key: "alreadyMoved" } });
});

it("tells of a wound that mends and one that closes, and keeps an NPC's figure secret", async () => {
  const table = await tableOf([character("Bo")], { options: { mending: true }, seed: 1 });
  await table.harm("Bo", 9);
  for (const damage of [2, 5])
    await table.gmAction("Bo", { name: "wound", id: null, kind: "lungs", location: "chest", damage, treated: true });
  const card = await table.heal("Bo", 3);
  const mending = (user) => notesOf(viewAt(table, card, user).rows[0]).filter((note) => note.includes("chest"));
  expect(mending("Gamemaster")).toEqual([expect.stringMatching(/: closes\.$/), expect.stringMatching(/mends to 4\.$/)]);
  expect(mending("Player 1")).toEqual([expect.stringMatching(/: closes\.$/), expect.stringMatching(/: mends\.$/)]);
});
