import { cards, changeDie, overruleCard, redoCard, retarget, undoCard, button } from "../support/cards.js";
import { expect, idFor, SCENE_ID, test } from "../support/index.js";
import { api, expectReplayed, fighterAt, fightersAt, strike, tokenUuid, turn } from "../support/play.js";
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
import { row } from "../support/tracker.js";

const PRECEDENCE = { options: { order: "precedence" } };
const statuses = (page, name) =>
  page.evaluate((uuid) => [...fromUuidSync(uuid).actor.statuses].sort(), tokenUuid(name));

test("scene 1: a wounded unlinked thug bleeds and is undone, and its two fellows and their actor never change", async ({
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
  expect(await statuses(gm, "Thug 2")).toEqual(["bleeding"]);
  expect(untouched()).toEqual(before);

  await button(cardById(gm, hit), "Undo").click();
  await answerWarning(gm, "the end of round 1", "Cancel");
  expect((await fighterAt(gm, "Thug 2")).hp).toBe(11);
  await button(cardById(gm, hit), "Undo").click();
  await answerWarning(gm, "the end of round 1", "Undo them too");
  await expect.poll(() => fighterAt(gm, "Thug 2")).toEqual(whole);
  await expect.poll(() => statuses(gm, "Thug 2")).toEqual([]);
  expect(untouched()).toEqual(before);
});

test("scene 11: undoing a hit after a reload takes its wound, bleeding, shock and knock-out, and leaves a later hit", async ({
  table,
}) => {
  const fighters = [
    ego("Ash", { weapons: [PISTOL] }),
    ego("Bo", { weapons: [PISTOL] }),
    ego("Kit", { guts: { value: 15, max: 40 } }),
  ];
  const gm = await runWorld(table, arena(fighters, { options: { painful: true } }));
  await turn(gm, "startCombat");
  table.dice([...shotAtEgo(16), [100, 20], [100, 1], [100, 1], [20, 1]]);
  const first = await strike(gm, "Ash", "Kit");
  expect(await statuses(gm, "Kit")).toEqual(["bleeding", "shock", "unconscious"]);
  table.dice([
    [100, 10],
    [20, 2],
    [100, 50],
    [100, 99],
    [20, 20],
  ]);
  await strike(gm, "Bo", "Kit");
  await expect(row(gm, "Ash")).toContainText("Acted");

  await table.reload(gm);
  await undoCard(cardById(gm, first));
  const { Ash, Bo, Kit } = await fightersAt(gm, { painful: true });
  expect(Kit).toMatchObject({ guts: 13, wounds: [], disabled: [], conditions: [], body: { iq: 10, spd: 10 } });
  expect([Ash.ammo.Pistol, Bo.ammo.Pistol]).toEqual([6, 5]);
  await expect.poll(() => statuses(gm, "Kit")).toEqual([]);
  await expect(row(gm, "Ash")).not.toContainText("Acted");

  await redoCard(cardById(gm, first));
  expect(await fightersAt(gm, { painful: true })).toMatchObject({
    Ash: { ammo: { Pistol: 5 } },
    Kit: { guts: -3, wounds: ["heart"], conditions: ["bleeding", "shock", "unconscious"] },
  });
  await expect(row(gm, "Ash")).toContainText("Acted");
  await table.expectDiceUsed();
  await expectReplayed([gm], await api(gm, "export"));
});

test("the GM halves, doubles and retargets damage and changes dice, and the card says so", async ({ table }) => {
  const gm = await runWorld(table, arena([ego("Ash", { weapons: [PISTOL] }), ego("Kit"), ego("Lu", { armour: 2 })]));
  const guts = async () => Object.values(await fightersAt(gm)).map((fighter) => fighter.guts);
  table.dice(shotAtEgo(9));
  const card = cardById(gm, await strike(gm, "Ash", "Kit"));
  // The attacker's fall does not unmake what it did before.
  await api(gm, "harm", tokenUuid("Ash"), 41);

  await overruleCard(card, "Halve");
  await expect.poll(guts).toEqual([-1, 36, 40]);
  await expect(card).toContainText("The GM halved it");
  await overruleCard(card, "Double");
  await expect.poll(guts).toEqual([-1, 22, 40]);
  await retarget(card, "Lu");
  await expect.poll(guts).toEqual([-1, 40, 26]);
  await expect(card).toContainText("The GM moved the hit from Kit to Lu");
  await changeDie(card, "Damage, d20: 9", 3);
  await expect.poll(guts).toEqual([-1, 40, 38]);
  await changeDie(card, "Strike, d100: 10", 51);
  await expect.poll(guts).toEqual([-1, 40, 40]);
  await expect(card).toContainText("Miss");
  await changeDie(card, "Strike, d100: 51", 50);
  await expect.poll(guts).toEqual([-1, 40, 38]);
  expect((await fighterAt(gm, "Ash")).ammo.Pistol).toBe(5);
  await table.expectDiceUsed();
  await expectReplayed([gm], await api(gm, "export"));
});

test("undo gives back armour and a dodge's attack, and reverses a robot's reset and a mind's break", async ({
  table,
}) => {
  const fighters = [
    character("Ash", { weapons: [PISTOL] }),
    character("Kit", { armour: { ar: 14, sdc: 5 } }),
    persona("Bot", { family: "robot", hps: 110 }),
    ego("Eve", { smarts: 71 }),
  ];
  const gm = await runWorld(table, arena(fighters, PRECEDENCE));
  await turn(gm, "startCombat");
  const before = await fightersAt(gm);
  table.dice([
    [20, 12],
    [20, 1],
    [20, 9],
  ]);
  await strike(gm, "Ash", "Kit");
  await expect(row(gm, "Kit")).toContainText("3 attacks left");
  const dent = await api(gm, "harm", tokenUuid("Bot"), 60);
  await api(gm, "harm", tokenUuid("Bot"), 55);
  await api(gm, "harm", tokenUuid("Eve"), 60, { pool: "mojo" });
  expect(await fightersAt(gm)).toMatchObject({
    Kit: { armourSdc: 0 },
    Bot: { hps: 94, maxHps: 99 },
    Eve: { smarts: 35, conditions: ["nutsoid"] },
  });

  await api(gm, "undo");
  await button(cardById(gm, dent.cards[0]), "Undo").click();
  await answerWarning(gm, "what the GM did to Bot", "Undo them too");
  await expect(button(cardById(gm, dent.cards[0]), "Redo")).toBeEnabled();
  await api(gm, "undo");
  expect(await fightersAt(gm)).toEqual(before);
  await expect(row(gm, "Kit")).toContainText("4 attacks left");
  await expect(cards(gm)).toHaveCount(4);
});

test("undoing a knock-out and then rewinding the rounds that healed it leaves the ego whole", async ({ table }) => {
  const gm = await runWorld(table, arena([ego("Ash"), ego("Kit")]));
  await turn(gm, "startCombat");
  const {
    cards: [blow],
  } = await api(gm, "harm", tokenUuid("Kit"), 45);
  await turn(gm, "nextRound", 3);
  expect((await fighterAt(gm, "Kit")).guts).toBe(-3);
  await api(gm, "undo", blow);
  await turn(gm, "previousRound", 3);
  expect(await fighterAt(gm, "Kit")).toMatchObject({ guts: 40, conditions: [] });
});
