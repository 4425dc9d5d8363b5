import { aimAt, answerPrompt, cards, lastCard } from "../support/cards.js";
import { closeWindow, notifications, openSheet, targetToken } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { api, caseFile, expectReplayed, fighterAt, worldFromFight } from "../support/play.js";
import { attackWith } from "../support/sheets.js";
import { attackButton, currentName, moveTurn, passTime, rowNames, doGmAction } from "../support/tracker.js";

/** Starts a reference fight with a GM and the player who owns the players' side. */
async function sitDown(table, name, options) {
  const file = caseFile(name);
  await table.start({ world: worldFromFight(file, options) });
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

test("pulp-nutsoid, through the GM's tools and the tracker", async ({ table }) => {
  const fight = await sitDown(table, "pulp-nutsoid");
  const { gm, player } = fight;
  await moveTurn(gm, "Begin combat");
  table.dice([
    [10, 2],
    [10, 1],
  ]);
  await doGmAction(gm, ["A"], "Harm", { Amount: 63, Pool: "Mojo" });
  await expect(lastCard(player)).toContainText("Tourettes");
  await doGmAction(gm, ["B"], "Harm", { Amount: 60, Pool: "Mojo" });
  await expect(lastCard(player)).toContainText("Nail biter");
  await passTime(gm, 1, "minutes");
  await expect(cards(gm)).toHaveCount(3);
  for (const [index, [name, tool]] of [
    ["A", "Rest"],
    ["B", "Intervene"],
    ["B", "Rest"],
  ].entries()) {
    await doGmAction(gm, [name], tool);
    await expect(cards(gm)).toHaveCount(4 + index);
  }
  await expectSameEnd(table, fight);
  await expect(await openSheet(player, "A")).toContainText("Tourettes");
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

test("painful-shock, with the defender's own choice and pain save", async ({ table }) => {
  const fight = await sitDown(table, "painful-shock", { owners: { Ash: null, Kit: "Player 1" } });
  const { gm, player } = fight;
  table.dice([
    [20, 15],
    [20, 5],
  ]);
  await moveTurn(gm, "Begin combat");

  table.dice([
    [20, 9],
    [6, 6],
    [6, 6],
    [6, 6],
    [100, 20],
    [100, 5],
    [100, 90],
    [20, 3],
  ]);
  await attack(gm, "Ash", "Pistol", "Kit");
  await answerPrompt(player, "Take it");
  await answerPrompt(player, "Roll d20");
  await expect(lastCard(player)).toContainText("The legs are useless");
  expect((await fighterAt(player, "Kit")).conditions).toEqual(["shock"]);

  for (const coma of [50, 12]) {
    table.dice([
      [100, coma],
      [20, 3],
      [20, 4],
    ]);
    await moveTurn(gm, "Next round");
    if (coma === 12) break;
    await targetToken(player, "Ash");
    const sheet = await openSheet(player, "Kit");
    await attackWith(sheet, "Unarmed");
    await expect(notifications(player).last()).toContainText("Kit is down");
  }
  await expectSameEnd(table, fight);
});

test("mixed-three-ways, with each conversion on its card", async ({ table }) => {
  const fight = await sitDown(table, "mixed-three-ways");
  const { gm, player } = fight;
  await expect(rowNames(gm)).toHaveText(["Ego", "Merc", "Ash"]);
  await moveTurn(gm, "Begin combat");

  table.dice([
    [1000, 499],
    [100, 71],
    [1000, 500],
    [4, 2],
  ]);
  await attack(player, "Ego", "Unarmed", "Merc");
  await expect(lastCard(gm)).toContainText("edge +20%");
  await attack(gm, "Merc", "Sword", "Ego");
  await attack(gm, "Ash", "Unarmed", "Merc");
  await moveTurn(gm, "Next round");

  table.dice([
    [1000, 500],
    [10, 7],
    [100, 70],
    [100, 71],
    [8, 6],
  ]);
  await attack(player, "Ego", "Unarmed", "Merc");
  await attack(gm, "Merc", "Sword", "Ego");
  await answerPrompt(player, "Dodge");
  await expect(lastCard(player)).toContainText("6 damage");
  await moveTurn(gm, "Next round");

  table.dice([
    [20, 8],
    [20, 12],
  ]);
  await attack(player, "Ego", "Unarmed", "Ash");
  await expect(lastCard(player)).toContainText("Parried");
  await moveTurn(gm, "Next round");
  table.dice([
    [20, 8],
    [20, 11],
    [10, 6],
    [100, 50],
    [100, 11],
    [20, 2],
  ]);
  await attack(player, "Ego", "Unarmed", "Ash");
  await expectSameEnd(table, fight);
});
