// The fixture is a Pulp fight in its fifteenth round, as version 1.0 saved it. Thug was harmed for 30, healed a point
// in round 10, was shot for 12 in round 12, and has healed two more. Kit drank a tonic that has worn off, had a harm
// of 5 undone, and has yet to answer Ash's shot.
import { readFileSync } from "node:fs";
import { answerPrompt, redoCard, undoCard } from "../support/cards.js";
import { expect, test } from "../support/index.js";
import { api, expectReplayed, fighterAt, turn } from "../support/play.js";
import { cardById, runWorld } from "../support/scenes.js";

const world = JSON.parse(readFileSync(new URL("../fixtures/world-version-1-pulp.json", import.meta.url), "utf8"));
const [harm, , , , , undone] = world.messages.map(({ _id }) => _id);
const guts = async (page, name) => (await fighterAt(page, name)).guts;

test("version 1.0's rounds are rewound, and going forward again changes nothing", async ({ table }) => {
  const gm = await runWorld(table, world);
  const tonics = () => gm.evaluate(() => game.actors.getName("Kit").system.modifiers.length);
  await turn(gm, "previousRound", 3);
  expect([await guts(gm, "Thug"), await tonics()]).toEqual([-1, 1]);
  await turn(gm, "previousRound", 3);
  expect(await guts(gm, "Thug")).toBe(-2);
  await turn(gm, "nextRound", 6);
  expect([await guts(gm, "Thug"), await tonics()]).toEqual([1, 0]);
});

test.describe("on the cards", () => {
  test.use({ panels: ["chat"] });

  test("a player answers the question that version 1.0 left open", async ({ table }) => {
    const gm = await runWorld(table, world);
    table.dice([[20, 6]]);
    await answerPrompt(await table.seat("Player 1"), "Take it");
    await expect.poll(() => guts(gm, "Kit")).toBe(34);
  });

  test("version 1.0's cards are undone and redone", async ({ table }) => {
    const gm = await runWorld(table, world);
    await redoCard(cardById(gm, undone));
    await undoCard(cardById(gm, harm));
    await expect.poll(async () => [await guts(gm, "Kit"), await guts(gm, "Thug")]).toEqual([35, 31]);
    await expectReplayed([gm], await api(gm, "export"));
  });
});
