// Going back as a GM sees it, and as Foundry stores it. What the numbers come to is tested in tests/unit/play.
import { answerPrompt, button, cards, changeDie, lastCard, overruleCard, prompts } from "../support/cards.js";
import { redoCard, retarget, undoCard } from "../support/cards.js";
import { notifications } from "../support/face.js";
import { expect, idFor, SCENE_ID, test } from "../support/index.js";
import { api, expectReplayed, fighterAt, statusesAt, strike, tokenUuid, turn } from "../support/play.js";
import {
  answerWarning,
  arena,
  cardById,
  character,
  ego,
  persona,
  PISTOL,
  runWorld,
  shotAtEgo,
  shotInHeart,
} from "../support/scenes.js";
import { passTime, row } from "../support/tracker.js";
import { untilQuiet } from "../support/writer.js";

test.use({ panels: ["chat"] });

const faces = (sides, ...values) => values.map((face) => [sides, face]);
const harm = async (page, name, amount) => cardById(page, (await api(page, "harm", tokenUuid(name), amount)).cards[0]);

/** Waits until the writer has answered the click just made on a card. */
const answered = (card) => expect(card).not.toHaveAttribute("aria-busy", "true");

async function press(card, ...names) {
  for (const name of names) {
    await button(card, name).click();
    await answered(card);
  }
}

test("a wounded unlinked thug bleeds and is undone, and its two fellows and their actor never change", async ({
  table,
}) => {
  const world = arena([character("Ash", { weapons: [PISTOL] }), character("Thug")]);
  const [{ tokens }] = world.scenes;
  for (const name of ["Thug 2", "Thug 3"]) {
    tokens.push({ ...tokens[1], _id: idFor(name), name });
    world.combats[0].combatants.push({
      _id: idFor(name),
      tokenId: idFor(name),
      actorId: idFor("Thug"),
      sceneId: SCENE_ID,
    });
  }
  const gm = await runWorld(table, world);
  await turn(gm, "startCombat");
  const untouched = () => {
    const { actors, scenes } = table.snapshot();
    return [actors[1], scenes[0].tokens[1], scenes[0].tokens[3]];
  };
  const [before, whole] = [untouched(), await fighterAt(gm, "Thug 2")];

  table.dice([...shotInHeart(5), [6, 4]]);
  const hit = await strike(gm, "Ash", "Thug 2");
  await turn(gm, "nextRound");
  expect(await fighterAt(gm, "Thug 2")).toMatchObject({ hp: 11, wounds: ["heart"], conditions: ["bleeding"] });
  await expect.poll(() => statusesAt(gm, "Thug 2")).toEqual(["bleeding"]);
  expect(untouched()).toEqual(before);

  await button(cardById(gm, hit), "Undo").click();
  await answerWarning(gm, "the end of round 1", "Cancel");
  expect((await fighterAt(gm, "Thug 2")).hp).toBe(11);
  await button(cardById(gm, hit), "Undo").click();
  await answerWarning(gm, "the end of round 1", "Undo them too");
  await expect.poll(() => fighterAt(gm, "Thug 2")).toEqual(whole);
  await expect.poll(() => statusesAt(gm, "Thug 2")).toEqual([]);
  expect(untouched()).toEqual(before);
});

test("what a full pool had no room for is kept through a reload, and counts again with a redo", async ({ table }) => {
  const gm = await runWorld(table, arena([ego("Ash"), ego("Kit")]));
  await turn(gm, "startCombat");
  const blow = await harm(gm, "Kit", 45);
  await turn(gm, "nextRound", 3);
  // With no id, the API undoes the latest card that stands.
  await api(gm, "undo");
  expect((await fighterAt(gm, "Kit")).guts).toBe(40);
  await table.reload(gm);
  await redoCard(blow);
  await expect.poll(() => fighterAt(gm, "Kit")).toMatchObject({ guts: -3 });
});

test("a card says what the GM overruled, and what a module changed", async ({ table }) => {
  const gm = await runWorld(table, arena([ego("Ash", { weapons: [PISTOL] }), ego("Kit"), ego("Lu")]));
  await gm.evaluate(() => void Hooks.on("fracas.preApply", ({ blow }) => void (blow.damage += 2)));
  table.dice(shotAtEgo(5));
  const card = cardById(gm, await strike(gm, "Ash", "Kit"));
  await expect(card).toContainText(/Hit\s+7 damage[^]*A module changed this/);
  await overruleCard(card, "Halve");
  await expect(card).toContainText("The GM halved it");
  await retarget(card, "Lu");
  await expect(card).toContainText("The GM moved the hit from Kit to Lu");
  await changeDie(card, "Strike, d100: 10", 51);
  await expect(card).toContainText("Miss");

  await gm.evaluate(() => Hooks.once("fracas.strike", ({ blow }) => void (blow.outcome = "hit")));
  table.dice([...faces(100, 99, 100), [20, 1]]);
  await strike(gm, "Ash", "Kit");
  await expect(lastCard(gm)).toContainText(/Hit\s+3 damage/);
  await gm.evaluate(() => Hooks.once("fracas.damage", ({ blow }) => void (blow.outcome = "miss")));
  table.dice(shotAtEgo(5));
  await strike(gm, "Ash", "Kit");
  await expect(lastCard(gm).locator(".fracas-outcome")).toHaveText("Miss");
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
  await expect.poll(() => table.snapshot().messages).toHaveLength(2);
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

  table.dice([[20, 15]]);
  await strike(gm, "Kit", "Ash");
  await expect(prompts(player).getByRole("checkbox", { name: "Roll with the blow" })).toBeChecked();

  await setMode(player, "Self only");
  await api(player, "harm", tokenUuid("Ash"), 3);
  await expect.poll(() => fighterAt(gm, "Ash")).toMatchObject({ hp: 17 });
  await expect(lastCard(gm)).not.toContainText("Ash");
  await press(lastCard(gm), "Undo");
  await expect.poll(() => fighterAt(gm, "Ash")).toMatchObject({ hp: 20 });
  await table.expectDiceUsed();
});

test.describe("with the tracker", () => {
  test.use({ panels: ["chat", "combat"] });

  test("after a reload, undo and redo move a hit's status icons and its attacker's Acted", async ({ table }) => {
    const fighters = [ego("Ash", { weapons: [PISTOL] }), ego("Kit", { guts: { value: 15, max: 40 } })];
    const gm = await runWorld(table, arena(fighters, { options: { painful: true } }));
    await turn(gm, "startCombat");
    table.dice([...shotAtEgo(16), ...faces(100, 20, 1, 1), [20, 1]]);
    const hit = await strike(gm, "Ash", "Kit");
    await expect.poll(() => statusesAt(gm, "Kit")).toEqual(["bleeding", "shock", "unconscious"]);
    await expect(row(gm, "Ash")).toContainText("Acted");

    await table.reload(gm);
    await undoCard(cardById(gm, hit));
    await expect.poll(() => statusesAt(gm, "Kit")).toEqual([]);
    await expect(row(gm, "Ash")).not.toContainText("Acted");
    await redoCard(cardById(gm, hit));
    await expect(row(gm, "Ash")).toContainText("Acted");
    await untilQuiet(table, [gm]);
    await expectReplayed([gm], await api(gm, "export"));
  });

  test("the card of a melee's end follows what is overruled and undone around it", async ({ table }) => {
    const gm = await runWorld(
      table,
      arena([character("Ash", { weapons: [PISTOL] }), character("Kit"), character("Lu", { weapons: [PISTOL] })]),
    );
    table.dice([
      ...faces(20, 15, 5, 4),
      ...shotInHeart(5, 1),
      ...shotInHeart(5),
      ...faces(6, 4, 3),
      ...faces(20, 15, 5, 4),
    ]);
    await turn(gm, "startCombat");
    await strike(gm, "Lu", "Kit");
    const hit = cardById(gm, await strike(gm, "Ash", "Lu"));
    await turn(gm, "nextRound");
    const end = cards(gm).filter({ hasText: "End of melee 1" });
    await button(hit, "Undo").click();
    await answerWarning(gm, "the end of round 1, for Lu alone", "Undo them too");
    await expect(end).toContainText(/Lu[^]*This was undone with what it depended on/);
    await changeDie(end, "Blood loss, d6: 4", 1);
    await expect(end).toContainText("The GM changed the blood loss d6 from 4 to 1");

    table.dice([[6, 2]]);
    await expect(button(end, "Place points: Kit")).toHaveCount(1);
    await passTime(gm, 1, "melees");
    await expect(button(end, "Place points: Kit")).toHaveCount(0);
    const passed = cards(gm).filter({ hasText: "Time passes" });
    await press(passed, "Undo");
    await expect(button(end, "Place points: Kit")).toHaveCount(1);
    table.dice(faces(20, 15, 5, 4));
    await press(end, "Treat: Kit");
    await turn(gm, "nextRound");
    await press(passed, "Redo");
    await expect(notifications(gm).filter({ hasText: "The clock has moved" })).toHaveCount(1);
  });
});
