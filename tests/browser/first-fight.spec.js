import { answerPrompt, cards, lastCard, openWorkings } from "../support/cards.js";
import { dragActor, openSheet, targetToken, toggleCombat, tracker } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { caseFile, expectReplayed, fightersAt, worldFromFight } from "../support/play.js";
import { attackWith } from "../support/sheets.js";
import { moveTurn, rows } from "../support/tracker.js";

const duel = caseFile("pulp-knife-fight");

test("a GM and a player fight the knife duel by clicks", { tag: "@v13" }, async ({ table }) => {
  await table.start({ world: worldFromFight(duel, { encounter: false }), prefix: "games/pulp" });
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];

  await toggleCombat(gm, "Feyd");
  await expect(rows(gm)).toHaveCount(1);
  await dragActor(gm, "Paul", tracker(gm));
  for (const seat of [gm, player]) await expect(rows(seat)).toContainText(["Paul", "Feyd"]);
  await expect(rows(gm)).toContainText(["1625", "1575"]);
  await expect.poll(() => gm.evaluate(() => game.combat.turns.map((each) => each.initiative))).toEqual([2, 1]);
  await moveTurn(gm, "Begin combat");

  table.dice([
    [100, 52],
    [100, 34],
  ]);
  await targetToken(player, "Feyd");
  await attackWith(await openSheet(player, "Paul"), "Crysknife");
  await expect(lastCard(player)).toContainText("Dodged");
  await moveTurn(gm, "Next turn");

  table.dice([
    [100, 45],
    [100, 62],
    [10, 5],
  ]);
  await targetToken(gm, "Paul");
  await attackWith(await openSheet(gm, "Feyd"), "Knife");
  await answerPrompt(player, "Dodge");
  await expectReplayed([gm, player], duel);
  await table.expectDiceUsed();

  for (const seat of [gm, player]) {
    await table.reload(seat);
    expect((await fightersAt(seat)).Paul.guts).toBe(34);
    await expect(cards(seat)).toHaveCount(2);
  }
  await openWorkings(lastCard(gm));
  for (const text of ["45", "70 Brawl + 5 weapon", "62", "− 3 hand damage + 4 weapon"])
    await expect(lastCard(gm)).toContainText(text);
});
