import { cards, lastCard, undoCard } from "../support/cards.js";
import { notifications, openSheet, toggleStatus, typeInBar } from "../support/face.js";
import { expect, idFor, test } from "../support/index.js";
import { api, expectReplayed, fighterAt, fightersAt, give, strike, tokenUuid, turn } from "../support/play.js";
import {
  ability,
  answerWarning,
  arena,
  character,
  ego,
  encounter,
  persona,
  PISTOL,
  runWorld,
  shotAtEgo,
  shotInHeart,
} from "../support/scenes.js";
import { button } from "../support/sheets.js";
import { row } from "../support/tracker.js";

const attackWith = (page, attacker, weapon, target) =>
  api(page, "attack", { attacker: tokenUuid(attacker), weapon, targets: [tokenUuid(target)] });
const itemOf = (page, name, item) =>
  page.evaluate(
    ([uuid, wanted]) => fromUuidSync(uuid).actor.items.getName(wanted).system.toObject(),
    [tokenUuid(name), item],
  );

test("scene 10: a token's bar goes below 0, to unconscious and to dead", async ({ table }) => {
  const gm = await runWorld(table, arena([ego("Kit", { guts: { value: 5, max: 50 } })]));
  await typeInBar(gm, "Kit", "-10");
  await expect.poll(() => fighterAt(gm, "Kit")).toMatchObject({ guts: -5, conditions: ["unconscious"] });
  await typeInBar(gm, "Kit", "=-25");
  await expect.poll(() => fighterAt(gm, "Kit")).toMatchObject({ guts: -25, conditions: ["dead"] });
  await typeInBar(gm, "Kit", "20");
  await expect.poll(() => gm.evaluate((uuid) => [...fromUuidSync(uuid).actor.statuses], tokenUuid("Kit"))).toEqual([]);

  await toggleStatus(gm, "Kit", "out");
  await expect.poll(() => fighterAt(gm, "Kit")).toMatchObject({ guts: 20, conditions: ["out"] });
  await toggleStatus(gm, "Kit", "out");
  await expect.poll(() => fighterAt(gm, "Kit")).toMatchObject({ conditions: [] });
});

test("scene 12: unreadable damage gets a message and changes nothing, and blank armour counts as none", async ({
  table,
}) => {
  const weapons = ["", "abc", "1d", "999d6", "0"].map((damage, index) => ({
    name: `Gun ${index}x`,
    type: "weapon",
    system: { kind: "powered", damage },
  }));
  const world = give(arena([ego("Ash"), ego("Kit")]), "Ash", ...weapons);
  give(world, "Kit", { name: "Coat", type: "armour", system: { value: "" } });
  const gm = await runWorld(table, world);
  const messages = [];
  for (const { name } of weapons.slice(0, -1)) messages.push((await attackWith(gm, "Ash", name, "Kit")).message);
  expect(messages).toEqual(
    [/is blank/, /"abc", cannot be read/, /"1d", cannot be read/, /from 1 to 100 dice/].map((text) =>
      expect.stringMatching(text),
    ),
  );
  await expect(notifications(gm).filter({ hasText: "abc" })).toHaveCount(1);
  await expect(cards(gm)).toHaveCount(0);
  table.dice([
    [100, 10],
    [100, 90],
  ]);
  await strike(gm, "Ash", "Kit", { weapon: "Gun 4x" });
  expect((await fighterAt(gm, "Kit")).guts).toBe(40);
  await table.expectDiceUsed();
});

test("a second action is refused to a player, and a GM is warned and may overrule", async ({ table }) => {
  const gm = await runWorld(table, arena([ego("Ash", { side: "players", weapons: [PISTOL] }), ego("Kit")]));
  const player = await table.seat("Player 1");
  await turn(gm, "startCombat");
  table.dice([...shotAtEgo(3), [100, 99], ...shotAtEgo(4)]);
  await strike(player, "Ash", "Kit");
  expect(await attackWith(player, "Ash", "Pistol", "Kit")).toMatchObject({
    ok: false,
    message: expect.stringContaining("already acted"),
  });
  expect(await attackWith(player, "Kit", "Unarmed", "Ash")).toMatchObject({ ok: false, reason: "notYours" });
  for (const expected of [37, 33]) {
    const overruled = attackWith(gm, "Ash", "Pistol", "Kit");
    await answerWarning(gm, "Ash has already acted", "Act anyway");
    expect((await overruled).ok).toBe(true);
    expect((await fighterAt(gm, "Kit")).guts).toBe(expected);
  }
  await table.expectDiceUsed();
});

test("an automatic weapon pays for each shot, an area attack for one with one damage roll, and a reload uses a clip", async ({
  table,
}) => {
  const gun = (name, system) => ({
    name,
    type: "weapon",
    system: { ruleset: "exp", kind: "powered", damage: "2d10", ...system },
  });
  const world = give(
    arena([persona("Ash"), persona("Bo", { ar: 600 }), persona("Cy", { ar: 600 }), ego("Di", { armour: 3 })]),
    "Ash",
    gun("Rifle", { rate: 3, ammo: { value: 2, max: 5 }, reloadsFrom: "Clip" }),
    gun("Bomb", { area: true, ammo: { value: 1, max: 1 } }),
    { name: "Clip", type: "gear", system: { quantity: 1, slot: "inventory" } },
  );
  const gm = await runWorld(table, world);
  table.dice([
    [1000, 700],
    [1000, 1],
    [1000, 700],
    [10, 2],
    [10, 3],
  ]);
  await strike(gm, "Ash", "Bo", { weapon: "Rifle", shots: 3 });
  await expect(lastCard(gm)).toContainText("The weapon is empty");
  table.dice([
    [1000, 700],
    [1000, 1],
    [100, 10],
    [10, 4],
    [10, 5],
    [100, 90],
  ]);
  await strike(gm, "Ash", ["Bo", "Cy", "Di"], { weapon: "Bomb" });
  expect(await fightersAt(gm)).toMatchObject({
    Ash: { ammo: { Rifle: 0, Bomb: 0 } },
    Bo: { hps: 16 },
    Cy: { hps: 30 },
    Di: { guts: 34 },
  });
  await table.expectDiceUsed();
  await expectReplayed([gm], await api(gm, "export"));

  await button(await openSheet(gm, "Ash"), "Reload Rifle").click();
  await expect(lastCard(gm)).toContainText("Ash reloads Rifle");
  expect((await itemOf(gm, "Ash", "Rifle")).ammo.value).toBe(5);
  expect((await itemOf(gm, "Ash", "Clip")).quantity).toBe(0);
  await undoCard(lastCard(gm));
  expect([(await itemOf(gm, "Ash", "Rifle")).ammo.value, (await itemOf(gm, "Ash", "Clip")).quantity]).toEqual([0, 1]);
});

test("a psionic costs Mojo and can be dodged, and a tonic's modifier reorders the fight until it wears off", async ({
  table,
}) => {
  const world = give(
    arena([ego("Ash", { brawl: 40 }), ego("Bo"), ego("Cy", { brawl: 45 }), persona("Di", { dex: 1 })]),
    "Ash",
    ability("Dread", { value: 60, cost: 3, dodgeable: true, effect: "harm", pool: "mojo", amount: "2d6" }),
    {
      name: "Tonic",
      type: "gear",
      system: { use: { consumed: true, modifiers: [{ key: "Brawl", amount: 30 }], seconds: 4 } },
    },
  );
  const gm = await runWorld(table, world);
  await turn(gm, "startCombat");
  table.dice([
    [100, 40],
    [100, 40],
    [100, 41],
    [6, 2],
    [6, 5],
  ]);
  await strike(gm, "Ash", ["Bo", "Cy", "Di"], { weapon: "Dread" });
  expect(await fightersAt(gm)).toMatchObject({
    Ash: { mojo: 37 },
    Bo: { mojo: 40 },
    Cy: { mojo: 33 },
    Di: { hps: 30 },
  });
  await expect(lastCard(gm)).toContainText("the GM decides");

  await turn(gm, "nextRound");
  await strike(gm, "Ash", "Ash", { weapon: "Tonic" });
  await expect.poll(async () => (await encounter(gm)).order[0]).toBe("Ash");
  await turn(gm, "nextRound", 2);
  expect((await encounter(gm)).order).toEqual(["Bo", "Cy", "Ash", "Di"]);
  expect(await attackWith(gm, "Ash", "Tonic", "Ash")).toMatchObject({ ok: false, reason: "usedUp" });
  await table.expectDiceUsed();
});

test("a player's three-turn first aid counts down once a turn, rolls on the last, and treats another's wound", async ({
  table,
}) => {
  const fighters = [
    character("Ash", { weapons: [PISTOL] }),
    character("Kit"),
    ego("Doc", { side: "players", brawl: 90 }),
  ];
  const world = give(
    arena(fighters),
    "Doc",
    ability("Stitch", { value: 60, turns: 3, effect: "heal", amount: "1d4", treats: true }),
  );
  const gm = await runWorld(table, world);
  const player = await table.seat("Player 1");
  await turn(gm, "startCombat");
  table.dice(shotInHeart(9));
  await strike(gm, "Ash", "Kit");
  await strike(player, "Doc", "Kit", { weapon: "Stitch" });
  await expect(row(player, "Doc")).toContainText("Stitch: 2 turns to go");
  for (const move of ["nextRound", "previousRound", "nextRound"]) await turn(gm, move);
  await expect(row(player, "Doc")).toContainText("Stitch: 1 turn to go");
  expect((await fighterAt(gm, "Kit")).conditions).toEqual(["bleeding"]);
  table.dice([
    [100, 60],
    [4, 3],
  ]);
  await turn(gm, "nextRound");
  expect(await fighterAt(gm, "Kit")).toMatchObject({ hp: 14, wounds: ["heart"], conditions: [] });
  await table.expectDiceUsed();
});

test("pools typed on a sheet meet their thresholds, on a card that can be undone", async ({ table }) => {
  const gm = await runWorld(table, arena([persona("Bot", { family: "robot", hps: 110, side: "players" })]));
  await api(gm, "heal", tokenUuid("Bot"), 0);
  await gm.evaluate(
    (id) =>
      game.actors
        .get(id)
        .update({ "system.hps.value": -5 })
        .then(() => null),
    idFor("Bot"),
  );
  await expect.poll(() => fighterAt(gm, "Bot")).toMatchObject({ hps: 94, maxHps: 99 });
  table.dice([
    [100, 20],
    [6, 6],
  ]);
  await button(lastCard(gm), "Roll malfunction: Bot").click();
  await expect(lastCard(gm)).toContainText("The brain misfires");
  expect(table.snapshot().actors[0].system.attributes.int).toBe(8);
  await expectReplayed([gm], await api(gm, "export"));
});
