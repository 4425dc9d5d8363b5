import { aimAt, cards, lastCard } from "../support/cards.js";
import { closeWindow, openSheet, targetToken } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { api, caseFile, expectReplayed, strike, worldFromFight } from "../support/play.js";
import { arena, character, ego, runWorld } from "../support/scenes.js";
import { attackWith } from "../support/sheets.js";
import { attackButton, currentName, moveTurn, rowNames, doGmAction } from "../support/tracker.js";

/** Starts a reference fight with a GM and the player who owns the players' side. */
async function sitDown(table, name) {
  const file = caseFile(name);
  await table.start({ world: worldFromFight(file) });
  return { file, gm: await table.seat("Gamemaster"), player: await table.seat("Player 1") };
}

async function attack(page, attacker, weapon, target, details) {
  const before = await cards(page).count();
  await targetToken(page, target);
  const sheet = await openSheet(page, attacker);
  await attackWith(sheet, weapon, details);
  await expect(cards(page)).toHaveCount(before + 1);
  await closeWindow(sheet);
}

/** The table, and the table's own export, both end where the reference fight does. */
async function expectSameEnd(table, { file, gm, player }) {
  await expectReplayed([gm, player], file);
  await table.expectDiceUsed();
  const exported = await api(gm, "export");
  await expectReplayed([gm], exported);
  expect(exported.steps.filter((step) => step.why === "edit")).toEqual([]);
}

test("exp-two-on-one, through sheets and tracker", async ({ table }) => {
  const fight = await sitDown(table, "exp-two-on-one");
  const { gm, player } = fight;
  await expect(rowNames(player)).toHaveText(["Merc", "Bio", "Alien"]);
  await moveTurn(gm, "Begin combat");
  table.dice([
    [1000, 679],
    [1000, 804],
    [1000, 680],
    [8, 4],
    [1000, 805],
    ...[8, 5, 9, 10, 4].map((face) => [10, face]),
  ]);

  await attack(player, "Merc", "Sword", "Alien");
  await attack(player, "Bio", "Lazer rifle", "Alien");
  await expect(lastCard(player)).toContainText("Miss");
  await moveTurn(gm, "Next turn");
  await expect(currentName(gm), "those who have acted are skipped").toHaveText("Alien");
  await moveTurn(gm, "Next turn");
  await attackButton(player, "Merc").click();
  await expect(cards(player)).toHaveCount(3);
  await attackButton(player, "Bio").click();
  await expectSameEnd(table, fight);
});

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
    await doGmAction(gm, [name], "Harm", { Amount: 63, Pool: "Mojo" });
    await expect(lastCard(gm)).toContainText(neurosis);
  }
  await expect(await openSheet(gm, "A")).toContainText("Tourettes");
});

test("painful-aim, with an aim named beforehand and one clicked on the diagram", async ({ table }) => {
  const fight = await sitDown(table, "painful-aim");
  const { gm, player } = fight;
  table.dice([
    [20, 15],
    [20, 5],
  ]);
  await moveTurn(gm, "Begin combat");
  await expect(rowNames(gm)).toHaveText(["Ash", "Kit"]);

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
  await attack(player, "Ash", "Pistol", "Kit", { aim: "Head" });
  await expect(lastCard(player)).toContainText("Chest");
  await moveTurn(gm, "Next turn");
  await moveTurn(gm, "Next turn");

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
  await attack(player, "Ash", "Pistol", "Kit");
  await aimAt(player, "Neck");
  await expect(lastCard(player)).toContainText("Neck wound");

  table.dice([
    [8, 8],
    [20, 3],
    [20, 4],
  ]);
  await moveTurn(gm, "Next round");
  await expect(lastCard(player)).toContainText("bleeding and suffocating");
  await expectSameEnd(table, fight);
});
