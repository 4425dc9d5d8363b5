import { button, cardDialog, cards, lastCard, redoCard, undoCard } from "../support/cards.js";
import { expect, idFor, SCENE_ID, test } from "../support/index.js";
import { api, expectReplayed, FIGHT_ID, fighterAt, fightersAt, strike, tokenUuid, turn } from "../support/play.js";
import {
  answerWarning,
  arena,
  character,
  ego,
  encounter,
  persona,
  PISTOL,
  runWorld,
  shotInHeart,
} from "../support/scenes.js";
import { passTime } from "../support/tracker.js";

const initiative = (...faces) => faces.map((face) => [20, face]);
const duellists = () => [character("Ash", { weapons: [PISTOL], attacks: 2 }), character("Kit", { attacks: 3 })];

async function bleedingFight(table, options) {
  const gm = await runWorld(table, arena(duellists(), options));
  table.dice([...initiative(15, 5), ...shotInHeart(5)]);
  await turn(gm, "startCombat");
  await strike(gm, "Ash", "Kit");
  return gm;
}

test("scene 6: on a melee, back and on again is one blood loss, with the chat cleared too", async ({ table }) => {
  const gm = await bleedingFight(table);
  const hp = async () => (await fighterAt(gm, "Kit")).hp;
  table.dice([[6, 4], ...initiative(3, 18)]);
  await turn(gm, "nextRound");
  const ahead = await encounter(gm);
  expect(ahead).toMatchObject({ round: 2, seconds: 15, order: ["Kit", "Ash"], current: "Kit" });
  expect(await hp()).toBe(11);

  for (const back of ["previousRound", "previousTurn", "previousRound"]) {
    await turn(gm, back);
    expect(await encounter(gm)).toMatchObject({ round: 1, seconds: 0, order: ["Ash", "Kit"], current: "Ash" });
    expect(await hp()).toBe(15);
    await turn(gm, "nextRound");
    expect([await hp(), await encounter(gm)]).toEqual([11, ahead]);
    await expect(cards(gm).filter({ hasText: "End of melee 1" })).toHaveCount(1);
    if (back === "previousTurn")
      await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
  }
  await table.expectDiceUsed();
  await expectReplayed([gm], await api(gm, "export"));
});

test("scene 7: Next Turn and Next Round bring a bleeding fight to the same place, pass after pass", async ({
  table,
}) => {
  const gm = await bleedingFight(table);
  table.dice([[6, 4], ...initiative(3, 18)]);
  const turns = [];
  while ((await encounter(gm)).round === 1) {
    const { pass, current } = await encounter(gm);
    turns.push(`${pass} ${current}`);
    await turn(gm, "nextTurn");
  }
  // Kit's dodge cost one of three attacks.
  expect(turns).toEqual(["1 Ash", "1 Kit", "2 Ash", "2 Kit"]);
  const byTurns = [await fightersAt(gm), await encounter(gm)];
  expect(byTurns[0].Kit.hp).toBe(11);

  await turn(gm, "previousRound");
  await turn(gm, "nextRound");
  expect([await fightersAt(gm), await encounter(gm)]).toEqual(byTurns);
  await table.expectDiceUsed();
});

test("a melee's end can be undone and redone, and a rewind does not take it back twice", async ({ table }) => {
  const gm = await bleedingFight(table);
  table.dice([[6, 4], ...initiative(3, 18)]);
  await turn(gm, "nextRound");
  await undoCard(lastCard(gm));
  expect((await fighterAt(gm, "Kit")).hp).toBe(15);
  await redoCard(lastCard(gm));
  expect((await fighterAt(gm, "Kit")).hp).toBe(11);
  await undoCard(lastCard(gm));
  await turn(gm, "previousRound");
  expect((await fighterAt(gm, "Kit")).hp).toBe(15);
  await table.expectDiceUsed();
});

test("the order follows the sheets and keeps the turn, skips the down, marks the dead, and follows a round set by a macro", async ({
  table,
}) => {
  const gm = await runWorld(
    table,
    arena([ego("Ash", { brawl: 70 }), ego("Bo", { brawl: 60 }), ego("Cy"), ego("Di", { brawl: 40 })]),
  );
  await turn(gm, "startCombat");
  await api(gm, "harm", tokenUuid("Bo"), 45);
  await api(gm, "harm", tokenUuid("Cy"), 60);
  await turn(gm, "nextTurn");
  expect((await encounter(gm)).current).toBe("Di");
  expect(await gm.evaluate(() => game.combat.turns.map(({ defeated }) => defeated))).toEqual([
    false,
    false,
    true,
    false,
  ]);

  await gm.evaluate((uuid) => fromUuidSync(uuid).actor.update({ "system.attributes.brawl": 95 }), tokenUuid("Di"));
  await expect.poll(() => encounter(gm)).toMatchObject({ order: ["Di", "Ash", "Bo", "Cy"], current: "Di" });
  await expect.poll(() => gm.evaluate(() => game.combat.combatant.initiative)).toBe(2375);

  await gm.evaluate(() => game.combat.update({ round: 8, turn: 1 }).then(() => null));
  await expect.poll(() => encounter(gm)).toMatchObject({ round: 8, seconds: 14, current: "Ash" });
  expect(await fighterAt(gm, "Bo")).toMatchObject({ guts: 1, conditions: [] });
  await expectReplayed([gm], await api(gm, "export"));
});

test("a fighter in two encounters follows the older one's clock only, and world time not at all", async ({ table }) => {
  const world = arena([persona("Ash", { side: "players", hps: { value: -1, max: 30 } }), persona("Kit")]);
  const other = idFor("Later");
  world.combats[0]._stats = { createdTime: 1 };
  world.combats.push({
    _id: other,
    scene: SCENE_ID,
    _stats: { createdTime: 2 },
    combatants: world.combats[0].combatants,
  });
  const gm = await runWorld(table, world);
  await gm.evaluate(
    async (ids) => {
      for (const id of ids) await game.combats.get(id).startCombat();
      for (let round = 0; round < 5; round += 1) for (const id of ids) await game.combats.get(id).nextRound();
      await game.time.advance(20);
    },
    [FIGHT_ID, other],
  );
  await api(gm, "harm", tokenUuid("Kit"), 1);
  expect((await fighterAt(gm, "Ash")).hps).toBe(-2);
  await expectReplayed([gm], await gm.evaluate((id) => game.fracas.export(game.combats.get(id)), other));
});

test("Pass Time warns before anyone dies, heals by days of rest, and is undone with its clock", async ({ table }) => {
  const hurt = (value) => ({ value, max: 30 });
  const fighters = [
    persona("Dying", { hps: hurt(-2) }),
    persona("Anthro", { hps: hurt(5) }),
    persona("Alien", { family: "alien", hps: hurt(5) }),
    persona("Robot", { family: "robot", hps: hurt(5) }),
    ego("Ego", { guts: hurt(5) }),
    character("Kit", { hp: hurt(5) }),
  ].map((fighter) => ({ ...fighter, side: "players" }));
  const gm = await runWorld(table, arena(fighters, { encounter: false }));
  const life = async () => Object.values(await fightersAt(gm)).map(({ hps, guts, hp }) => hps ?? guts ?? hp);
  const before = await life();
  await gm.evaluate(() => Combat.create({ active: true }).then(() => null));

  await passTime(gm, 9, "days", { resting: true });
  await answerWarning(gm, "could bleed to death in that time: Dying.", "Cancel");
  expect(await life()).toEqual(before);
  await passTime(gm, 9, "days", { resting: true });
  await answerWarning(gm, "could bleed to death", "Let the time pass");
  await expect.poll(life).toEqual([-15, 16, 23, 5, 30, 23]);
  await expect.poll(() => gm.evaluate(() => game.time.worldTime)).toBe(9 * 86_400);

  await undoCard(lastCard(gm));
  expect([await life(), await gm.evaluate(() => game.time.worldTime)]).toEqual([before, 0]);
  await gm.evaluate(() => game.time.advance(10));
  await expect.poll(life).toEqual([-3, 5, 5, 5, 5, 5]);
  await gm.evaluate(() => game.time.advance(-10));
  await api(gm, "heal", tokenUuid("Robot"), 1);
  expect(await life()).toEqual([-3, 5, 5, 6, 5, 5]);
});

test("a year of world time with 200 actors lets the page draw as it goes, and makes one card", async ({ table }) => {
  const fighters = Array.from({ length: 200 }, (_, index) =>
    persona(`Alien ${index}x`, { family: "alien", side: "players", hps: { value: 1, max: 300 } }),
  );
  const world = arena([...fighters.slice(1), persona("Dying", { side: "players", hps: { value: -1, max: 30 } })], {
    encounter: false,
  });
  world.scenes[0].tokens = [];
  const gm = await runWorld(table, world, { noCanvas: true });
  await api(gm, "heal", `Actor.${idFor("Dying")}`, 0);
  table.clearLog();
  const breaths = await gm.evaluate(async () => {
    let count = 0;
    const timer = setInterval(() => (count += 1), 0);
    const started = new Promise((resolve) => Hooks.once("preUpdateActor", resolve));
    await game.time.advance(365 * 86_400);
    count = 0;
    await started;
    clearInterval(timer);
    return count;
  });
  expect(breaths, "other tasks that ran while the year was worked out").toBeGreaterThan(3);
  await expect(cards(gm)).toHaveCount(2, { timeout: 90_000 });
  expect(new Set(table.snapshot().actors.map(({ system }) => system.hps.value))).toEqual(new Set([300, -15]));
});

test("a player places the points that a melee's end recovers", async ({ table }) => {
  const world = arena([
    character("Ash", { weapons: [PISTOL] }),
    character("Kit", { side: "players", level: 2, hp: 40 }),
  ]);
  const gm = await runWorld(table, world);
  const player = await table.seat("Player 1");
  table.dice([...initiative(15, 5), ...shotInHeart(5, 1), [6, 1], ...initiative(3, 4)]);
  await turn(gm, "startCombat");
  await strike(gm, "Ash", "Kit");
  await turn(gm, "nextRound");
  expect((await fighterAt(gm, "Kit")).body).toMatchObject({ iq: 7, me: 7, pp: 6 });

  await button(lastCard(player), "Place points: Kit").click();
  for (const [name, points] of [
    ["iq", 0],
    ["me", 0],
    ["pp", 2],
  ])
    await cardDialog(player).locator(`[name="${name}"]`).fill(String(points));
  await cardDialog(player).locator('[name="pp"]').press("Enter");
  await expect.poll(async () => (await fighterAt(gm, "Kit")).body).toMatchObject({ iq: 6, me: 6, pp: 8 });
  await turn(gm, "previousRound");
  expect((await fighterAt(gm, "Kit")).body).toMatchObject({ iq: 6, me: 6, pp: 6 });
});
