import { aimAt, lastCard } from "../support/cards.js";
import { expect, test } from "../support/index.js";
import { api, strike, tokenUuid, turn } from "../support/play.js";
import { expectSameEnd, sitDown } from "../support/rulebook-fights.js";
import { arena, character, ego, encounter, runWorld } from "../support/scenes.js";

test.use({ panels: ["chat"] });

test("cards name a neurosis and a parry, and the sheet keeps the neurosis", async ({ table }) => {
  const cast = [ego("A"), ego("B"), character("Ash")];
  const gm = await runWorld(table, arena(cast, { options: { neuroses: true } }));
  table.dice([
    [20, 8],
    [20, 20],
    [10, 2],
    [10, 1],
  ]);
  await strike(gm, "A", "Ash");
  await expect(lastCard(gm)).toContainText("Parried");
  for (const [name, neurosis] of [
    ["A", "Tourettes"],
    ["B", "Nail biter"],
  ]) {
    await api(gm, "harm", tokenUuid(name), 63, { pool: "mojo" });
    await expect(lastCard(gm)).toContainText(neurosis);
  }
  const sheet = await gm.evaluate(
    async (uuid) => (await fromUuidSync(uuid).actor.sheet.render({ force: true })).id,
    tokenUuid("A"),
  );
  await expect(gm.locator(`[id="${sheet}"]`)).toContainText("Tourettes");
});

test("painful-aim, with an aim named beforehand and one chosen on the card", async ({ table }) => {
  const fight = await sitDown(table, "painful-aim");
  const { gm, player } = fight;
  table.dice([
    [20, 15],
    [20, 5],
  ]);
  await turn(gm, "startCombat");
  expect((await encounter(gm)).order).toEqual(["Ash", "Kit"]);

  table.dice([
    [20, 15],
    [20, 9],
    [6, 1],
    [6, 1],
    [6, 1],
    [100, 12],
    [100, 99],
    [20, 10],
  ]);
  await strike(player, "Ash", "Kit", { aim: "head" });
  await expect(lastCard(player)).toContainText("Chest");
  await turn(gm, "nextTurn", 2);

  table.dice([
    [20, 15],
    [20, 9],
    [6, 3],
    [6, 2],
    [6, 2],
    [100, 12],
    [100, 99],
    [20, 6],
  ]);
  await strike(player, "Ash", "Kit");
  await aimAt(player, "Neck");
  await expect(lastCard(player)).toContainText("Neck wound");

  table.dice([
    [8, 8],
    [20, 3],
    [20, 4],
  ]);
  await turn(gm, "nextRound");
  await expect(lastCard(player)).toContainText("bleeding and suffocating");
  await expectSameEnd(table, fight);
});
