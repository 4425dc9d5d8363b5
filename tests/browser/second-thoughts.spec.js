// A GM who changes their mind after play has moved on.
import { answerPrompt, button, cards, changeDie, lastCard, overruleCard, prompts } from "../support/cards.js";
import { notifications, openSheet } from "../support/face.js";
import { expect, idFor, test } from "../support/index.js";
import { api, expectReplayed, fighterAt, fightersAt, give, strike, tokenUuid, turn } from "../support/play.js";
import {
  ability,
  answerWarning,
  arena,
  cardById,
  character,
  ego,
  encounter,
  persona,
  PISTOL,
  runWorld,
  shotAtEgo,
  shotInHeart,
} from "../support/scenes.js";
import { openRow, passTime, row } from "../support/tracker.js";

const faces = (sides, ...values) => values.map((face) => [sides, face]);
const harm = async (page, name, amount) => cardById(page, (await api(page, "harm", tokenUuid(name), amount)).cards[0]);
const everyone = async (page, pool) => Object.values(await fightersAt(page)).map((fighter) => fighter[pool]);

/** Waits until the writer has answered the click just made on a card. */
const answered = (card) => expect(card).not.toHaveAttribute("aria-busy", "true");

async function press(card, ...names) {
  for (const name of names) {
    await button(card, name).click();
    await answered(card);
  }
}

function setBrawl(page, name, brawl) {
  return page.evaluate(
    async ([uuid, value]) => void (await fromUuidSync(uuid).actor.update({ "system.attributes.brawl": value })),
    [tokenUuid(name), brawl],
  );
}

async function halve(card, name) {
  const menu = card.locator(".fracas-card-controls details");
  if ((await menu.getAttribute("open")) === null) await menu.locator("summary").click();
  await button(menu.getByRole("group", { name }), "Halve").click();
  await answered(card);
}

test("overruling one target leaves the others, and nobody's fall since unmakes what they did", async ({ table }) => {
  const world = give(
    arena([ego("Ash"), ego("Bo"), ego("Cy"), ego("Di")]),
    "Ash",
    { name: "Bomb", type: "weapon", system: { kind: "powered", damage: "1d20", area: true } },
    ability("Dread", { value: 60, cost: 3, dodgeable: true, effect: "harm", pool: "mojo", amount: "1d6" }),
  );
  const gm = await runWorld(table, world);
  table.dice([...faces(100, 10, 10, 90), [20, 9], [100, 90], ...faces(100, 40, 90), [6, 6], [100, 10]]);
  const bomb = cardById(gm, await strike(gm, "Ash", ["Bo", "Cy"], { weapon: "Bomb" }));
  const dread = cardById(gm, await strike(gm, "Ash", ["Bo", "Di"], { weapon: "Dread" }));
  await harm(gm, "Cy", 70);
  for (const name of ["Ash", "Di"]) await harm(gm, name, 45);

  await halve(bomb, "Bo");
  expect(await everyone(gm, "guts")).toEqual([-5, 36, -39, -5]);
  await halve(bomb, "Cy");
  await expect(notifications(gm).filter({ hasText: "Cy has died since" })).toHaveCount(1);
  expect(await everyone(gm, "guts")).toEqual([-5, 36, -39, -5]);

  await halve(dread, "Bo");
  expect(await everyone(gm, "mojo")).toEqual([37, 37, 40, 40]);
  await press(dread, "Undo", "Redo");
  expect(await everyone(gm, "mojo")).toEqual([37, 37, 40, 40]);
  await changeDie(dread, "Dodge, d100: 10", 11);
  await answered(dread);
  expect(await everyone(gm, "mojo")).toEqual([37, 37, 40, 40]);
  await table.expectDiceUsed();
  await expectReplayed([gm], await api(gm, "export"));
});

test("a discarded hit can be had back, a treatment depends on its wound, and a full weapon takes no shot back", async ({
  table,
}) => {
  const fighters = [character("Ash", { weapons: [PISTOL] }), character("Kit", { side: "players" })];
  const world = arena(fighters, { settings: { automation: "confirm" } });
  world.actors[1].system.habits = { defence: "dodge", pain: "roll" };
  const gm = await runWorld(table, world);
  table.dice(shotInHeart(6));
  const card = cardById(gm, await strike(gm, "Ash", "Kit"));
  await press(card, "Discard", "Undo", "Redo", "Apply", "Treat: Kit");
  await overruleCard(card, "Halve");
  await answerWarning(gm, "what the GM did to Kit", "Cancel");
  expect(await fighterAt(gm, "Kit")).toMatchObject({ hp: 14, wounds: ["heart"], conditions: [] });

  await button(await openSheet(gm, "Ash"), "Reload Pistol").click();
  await expect(lastCard(gm)).toContainText("Ash reloads Pistol");
  await button(card, "Undo").click();
  await answerWarning(gm, "what the GM did to Kit", "Undo them too");
  await answered(card);
  expect(await fightersAt(gm)).toMatchObject({ Ash: { ammo: { Pistol: 6 } }, Kit: { hp: 20, wounds: [] } });
  await expectReplayed([gm], await api(gm, "export"));
});

test("a melee's end that runs again sees neither the wounds nor the treatment that came after it", async ({
  table,
}) => {
  const fighters = [character("Ash", { weapons: [PISTOL] }), character("Kit"), character("Lu")];
  const gm = await runWorld(table, arena(fighters));
  table.dice([...faces(20, 15, 5, 4), ...shotInHeart(5, 1), [6, 4], ...faces(20, 15, 5, 4), ...shotInHeart(5)]);
  await turn(gm, "startCombat");
  await strike(gm, "Ash", "Kit");
  await turn(gm, "nextRound");
  const end = cards(gm).filter({ hasText: "End of melee 1" });
  await strike(gm, "Ash", "Lu");
  await press(end, "Treat: Kit");
  const before = await fightersAt(gm);
  expect(await everyone(gm, "hp")).toEqual([20, 11, 15]);

  await turn(gm, "previousTurn");
  await turn(gm, "nextRound");
  expect(await fightersAt(gm)).toEqual(before);
  await changeDie(end, "Blood loss, d6: 4", 1);
  await answered(end);
  await turn(gm, "previousRound");
  await turn(gm, "nextRound");
  expect(await everyone(gm, "hp")).toEqual([20, 14, 15]);
  await expect(end).toContainText("The GM changed the blood loss d6 from 4 to 1");

  // Points can be placed until the next melee ends, and again if that is taken back.
  table.dice([[6, 2]]);
  await expect(button(end, "Place points: Kit")).toHaveCount(1);
  await passTime(gm, 1, "melees");
  await expect(button(end, "Place points: Kit")).toHaveCount(0);
  const passed = cards(gm).filter({ hasText: "Time passes" });
  await press(passed, "Undo");
  await expect(button(end, "Place points: Kit")).toHaveCount(1);

  table.dice([[6, 3], ...faces(20, 15, 5, 4)]);
  await turn(gm, "nextRound");
  await press(passed, "Redo");
  await expect(notifications(gm).filter({ hasText: "The clock has moved" })).toHaveCount(1);
  expect([await everyone(gm, "hp"), (await encounter(gm)).seconds]).toEqual([[20, 14, 12], 30]);
  await table.expectDiceUsed();
  await expectReplayed([gm], await api(gm, "export"));
});

test("a long action's turns go back with the tracker, never begin early, and come back with a redo", async ({
  table,
}) => {
  const world = give(arena([ego("Doc", { brawl: 90 }), ego("Kit")]), "Doc", ability("Rite", { value: 60, turns: 3 }));
  const gm = await runWorld(table, world);
  await turn(gm, "startCombat");
  await turn(gm, "nextRound");
  const card = cardById(gm, await strike(gm, "Doc", "Doc", { weapon: "Rite" }));
  for (const [move, left] of [
    ["previousRound", "2 turns"],
    ["nextRound", "2 turns"],
    ["nextRound", "One turn"],
    ["previousTurn", "2 turns"],
    ["nextRound", "One turn"],
  ]) {
    await turn(gm, move);
    await expect(card, move).toContainText(`${left} to go`);
  }
  await press(card, "Undo", "Redo");
  await expect(card).toContainText("One turn to go");

  table.dice([[100, 61]]);
  await turn(gm, "nextRound");
  await changeDie(card, "Roll, d100: 61", 60);
  await expect(card).toContainText("Success");
  await expect(row(gm, "Doc")).toContainText("Acted");

  await gm.evaluate(() => game.combat.update({ round: 9 }).then(() => null));
  await expect.poll(async () => (await encounter(gm)).seconds).toBe(16);
  await turn(gm, "previousTurn");
  expect((await encounter(gm)).round).toBe(8);
});

test("a card tells what a hook changed, and a hook that fires again does not build on itself", async ({ table }) => {
  const gm = await runWorld(table, arena([ego("Ash", { weapons: [PISTOL] }), ego("Kit")]));
  await gm.evaluate(() => {
    Hooks.on("fracas.preStrike", ({ blow }) => void (blow.modifier += 10));
    Hooks.on("fracas.preApply", ({ blow }) => void (blow.damage += 2));
  });
  table.dice(shotAtEgo(5));
  const card = cardById(gm, await strike(gm, "Ash", "Kit"));
  await expect(card).toContainText(/Hit\s+7 damage[^]*A module changed this/);
  await press(card, "Undo", "Redo");
  expect((await fighterAt(gm, "Kit")).guts).toBe(33);
  await changeDie(card, "Strike, d100: 10", 61);
  await expect(card).toContainText("Miss");

  await gm.evaluate(() => Hooks.once("fracas.strike", ({ blow }) => void (blow.outcome = "hit")));
  table.dice([...faces(100, 99, 100), [20, 1]]);
  await strike(gm, "Ash", "Kit");
  await expect(lastCard(gm)).toContainText(/Hit\s+3 damage/);
  await gm.evaluate(() => Hooks.once("fracas.damage", ({ blow }) => void (blow.outcome = "miss")));
  table.dice(shotAtEgo(5));
  await strike(gm, "Ash", "Kit");
  await expect(lastCard(gm).locator(".fracas-outcome")).toHaveText("Miss");
  expect((await fighterAt(gm, "Kit")).guts).toBe(37);
  await expectReplayed([gm], await api(gm, "export"));
});

test("what follows from a card keeps its mode, happens once, and reaches whoever must answer", async ({ table }) => {
  const fighters = [
    character("Ash", { side: "players", weapons: [PISTOL] }),
    character("Kit", { weapons: [{ name: "Club", damage: "1d4" }] }),
    persona("Bot", { family: "robot", hps: 110 }),
  ];
  const world = arena(fighters, { settings: { automation: "ask" } });
  world.actors[0].system.habits = { rollWithBlow: true };
  world.combats[0].combatants.find(({ tokenId }) => tokenId === idFor("Kit")).hidden = true;
  const gm = await runWorld(table, world);
  const player = await table.seat("Player 1");
  const setMode = (page, label) => page.getByLabel("Roll mode").selectOption({ label });

  // Kit's token is in sight, though its row in the tracker is not.
  await setMode(player, "Private to GMs");
  table.dice([...faces(20, 15, 1, 5), ...faces(100, 10, 1, 1), [20, 20]]);
  const shot = cardById(gm, await strike(player, "Ash", "Kit"));
  await expect(button(prompts(player), "Let the roll stand")).toHaveCount(1);
  await expect(lastCard(player)).not.toContainText("Kit");
  await answerPrompt(player, "Let the roll stand");
  await press(shot, "Treat: Kit");
  const [attack, treatment] = table.snapshot().messages;
  expect(treatment.whisper).toEqual(attack.whisper);

  await setMode(gm, "Blind to GMs");
  const crash = await harm(gm, "Bot", 115);
  await setMode(gm, "Public");
  table.dice([
    [100, 20],
    [6, 6],
  ]);
  await press(crash, "Roll malfunction: Bot");
  await expect(button(crash, "Roll malfunction: Bot")).toHaveCount(0);
  await expect(cards(player)).toHaveCount(2);
  const wits = () => gm.evaluate((uuid) => fromUuidSync(uuid).actor.system.attributes.int, tokenUuid("Bot"));
  for (const [name, expected] of [
    ["Undo", 10],
    ["Redo", 8],
  ]) {
    await press(crash, name);
    expect(await wits()).toBe(expected);
  }

  table.dice([[20, 15]]);
  await strike(gm, "Kit", "Ash");
  await expect(prompts(player).getByRole("checkbox", { name: "Roll with the blow" })).toBeChecked();

  await setMode(player, "Self only");
  await api(player, "harm", tokenUuid("Ash"), 3);
  await expect(lastCard(gm)).not.toContainText("Ash");
  await press(lastCard(gm), "Undo");
  expect((await fighterAt(gm, "Ash")).hp).toBe(20);
  await table.expectDiceUsed();
});

test("nobody loses a turn when the order changes mid-round, and a leaver's turn skips the down", async ({ table }) => {
  const fighters = ["Ash", "Bo", "Cy", "Di", "Ed"].map((name, index) => ego(name, { brawl: 80 - 10 * index }));
  const gm = await runWorld(table, arena(fighters));
  await turn(gm, "startCombat");
  await setBrawl(gm, "Ash", 10);
  await turn(gm, "nextTurn");
  expect(await encounter(gm)).toMatchObject({ round: 1, current: "Bo" });
  await setBrawl(gm, "Ed", 95);
  await turn(gm, "nextTurn");
  expect(await encounter(gm)).toMatchObject({ round: 1, current: "Ed" });
  await turn(gm, "nextRound");
  expect(await encounter(gm)).toMatchObject({ order: ["Ed", "Bo", "Cy", "Di", "Ash"], current: "Ed" });

  await harm(gm, "Bo", 45);
  await gm.evaluate(() => game.combat.combatant.delete().then(() => null));
  await expect.poll(async () => (await encounter(gm)).current).toBe("Cy");
});

test("nobody loses a turn to Previous Turn or Previous Round after the order has changed", async ({ table }) => {
  const fighters = ["Ash", "Bo", "Cy"].map((name, index) => ego(name, { brawl: 80 - 10 * index }));
  const gm = await runWorld(table, arena(fighters));
  await turn(gm, "startCombat");
  await setBrawl(gm, "Ash", 10);
  await turn(gm, "nextTurn");
  for (const back of ["previousTurn", "previousRound"]) {
    await turn(gm, back);
    expect(await encounter(gm)).toMatchObject({ round: 1, current: "Ash" });
    await turn(gm, "nextTurn");
    expect(await encounter(gm)).toMatchObject({ round: 1, current: "Bo" });
    await turn(gm, "nextRound");
  }
});

test("a fighter whom the GM moves ahead of the present turn takes that turn", async ({ table }) => {
  const gm = await runWorld(table, arena(["Ash", "Bo", "Cy"].map((name) => persona(name))));
  await turn(gm, "startCombat");
  await button(await openRow(gm, "Bo"), "Move earlier").click();
  await expect.poll(() => encounter(gm)).toMatchObject({ order: ["Bo", "Ash", "Cy"], current: "Bo" });
  await turn(gm, "nextTurn");
  await button(await openRow(gm, "Ash"), "Move later").click();
  await expect.poll(() => encounter(gm)).toMatchObject({ order: ["Bo", "Cy", "Ash"], current: "Cy" });
  await turn(gm, "nextTurn");
  expect(await encounter(gm)).toMatchObject({ round: 1, current: "Ash" });
});

test("Previous Round goes to the top of a round too long for its first turn to be remembered", async ({ table }) => {
  const gm = await runWorld(table, arena(["Ash", "Bo", "Cy", "Di"].map((name) => character(name, { attacks: 10 }))));
  await turn(gm, "startCombat");
  const { order } = await encounter(gm);
  await turn(gm, "nextTurn", 61);
  await turn(gm, "previousRound");
  expect(await encounter(gm)).toMatchObject({ round: 1, order, current: order[0] });
});
