import { button, cardDialog, lastCard, undoCard } from "../support/cards.js";
import { expect, idFor, test } from "../support/index.js";
import { api, fighterAt, strike, tokenUuid, turn } from "../support/play.js";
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
import { untilQuiet } from "../support/writer.js";

const initiative = (...faces) => faces.map((face) => [20, face]);

test("Foundry's own combatants follow the dead, the sheets, and a turn set by a macro", async ({ table }) => {
  const cast = [ego("Ash", { brawl: 70 }), ego("Bo", { brawl: 60 }), ego("Cy")];
  const gm = await runWorld(table, arena(cast));
  const mirrored = (key) => expect.poll(() => gm.evaluate((name) => game.combat.turns.map((each) => each[name]), key));
  await turn(gm, "startCombat");
  await api(gm, "harm", tokenUuid("Bo"), 60);
  await turn(gm, "nextTurn");
  await mirrored("defeated").toEqual([false, true, false]);

  await gm.evaluate((uuid) => fromUuidSync(uuid).actor.update({ "system.attributes.brawl": 95 }), tokenUuid("Cy"));
  await expect.poll(() => encounter(gm)).toMatchObject({ order: ["Cy", "Ash", "Bo"], current: "Cy" });
  await mirrored("initiative").toEqual([3, 2, 1]);
  await gm.evaluate(() => game.settings.set("fracas", "revealArmour", true));
  await mirrored("initiative").toEqual([2375, 1750, 1500]);

  await gm.evaluate(() => game.combat.update({ round: 8, turn: 1 }).then(() => null));
  await expect.poll(() => encounter(gm)).toMatchObject({ round: 8, seconds: 14, current: "Ash" });
});

test("Pass Time waits for the GM's word before anyone dies, and its undo takes world time back", async ({ table }) => {
  const dying = persona("Dying", { side: "players", hps: { value: -2, max: 30 } });
  const gm = await runWorld(table, arena([dying], { encounter: false }), { panels: ["combat", "chat"] });
  const state = async () => [(await fighterAt(gm, "Dying")).hps, await gm.evaluate(() => game.time.worldTime)];
  await gm.evaluate(() => Combat.create({ active: true }).then(() => null));

  await passTime(gm, 9, "days", { resting: true });
  await answerWarning(gm, "could bleed to death in that time: Dying.", "Cancel");
  expect(await state()).toEqual([-2, 0]);
  await passTime(gm, 9, "days", { resting: true });
  await answerWarning(gm, "could bleed to death", "Let the time pass");
  await expect.poll(state).toEqual([-15, 9 * 86_400]);
  await undoCard(lastCard(gm));
  await expect.poll(state).toEqual([-2, 0]);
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
  await expect.poll(() => table.sandbox.world.messages.length, { timeout: 90_000 }).toBe(2);
  await untilQuiet(table, [gm]);
  const { actors, messages } = table.snapshot();
  expect(messages.map(({ type }) => type)).toEqual(["card", "card"]);
  expect(new Set(actors.map(({ system }) => system.hps.value))).toEqual(new Set([300, -15]));
});

test("a player places the points that a melee's end recovers", async ({ table }) => {
  const world = arena([
    character("Ash", { weapons: [PISTOL] }),
    character("Kit", { side: "players", level: 2, hp: 40 }),
  ]);
  const gm = await runWorld(table, world);
  const player = await table.seat("Player 1", { panels: ["chat"] });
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
});
