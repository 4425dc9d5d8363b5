// What a table feels like over a slow connection.
import { skipTime } from "../support/clock.js";
import { expect, test } from "../support/index.js";
import { aimCrowd, countRoundTrips, crowd, crowdWorld, HERO, tripsToNextAction } from "../support/round-trips.js";
import { button } from "../support/sheets.js";
import { doGmAction, openTools, TRACKER_ONLY } from "../support/tracker.js";
import { duel, duelWorld, loadDice, notices, shoot, takeSeats, unawaited, untilQuiet } from "../support/writer.js";

const start = (seat, order) => () => seat.evaluate((given) => void game.fracas.attack(given), order);

test("a player's attack reaches their card in three round trips", async ({ table }) => {
  await table.start({ world: duelWorld() });
  const seats = await takeSeats(table, "Gamemaster", "Player 1");
  const [, player] = seats;
  const attack = start(player, { attacker: duel().attacker, weapon: "Pistol", targets: [duel().target] });
  const hasCard = () => player.evaluate(() => game.messages.size > 0);
  expect(await countRoundTrips(table, seats, attack, hasCard)).toBe(3);
});

test("an area attack that fells 30, and the next action, take seven round trips", async ({ table }) => {
  await table.start({ world: crowdWorld(30) });
  const seats = await takeSeats(table, "Gamemaster", "Player 1");
  const [gm, player] = seats;
  await gm.evaluate(() => game.combat.startCombat().then(() => {}));
  await untilQuiet(table, seats);
  const attack = start(player, { attacker: HERO, weapon: "Bomb", targets: crowd(30) });
  expect(await tripsToNextAction(table, seats, player, attack)).toBeLessThanOrEqual(7);
  const felled = (keys) => keys.filter((key) => fromUuidSync(key).actor.statuses.size > 0).length;
  await expect.poll(() => player.evaluate(felled, crowd(30))).toBe(30);
});

test("a GM whose own client is slow to write is not told to wait for the GM", async ({ table }) => {
  await table.start({ world: duelWorld() });
  const [gm] = await takeSeats(table, "Gamemaster");
  table.sandbox.hub.storageTime = () => 60_000;
  unawaited(shoot(gm));
  await expect.poll(() => table.sandbox.hub.storing.size).toBe(1);
  await skipTime(gm, 8000);
  expect(await notices(gm).textContent()).not.toContain("Your action is kept");
});

test("a button that is pressed again while it is at work acts once, and can then be used again", async ({ table }) => {
  await table.start({ world: crowdWorld(1) });
  const gm = await table.seat("Gamemaster", TRACKER_ONLY);
  await untilQuiet(table, [gm]);
  const resume = table.stall(gm);
  await doGmAction(gm, ["Hero"], "Harm", { Amount: 5 });
  const harm = button(await openTools(gm), "Harm");
  await expect(harm).toHaveAttribute("aria-busy", "true");
  await harm.evaluate((control) => control.click());
  resume();
  await untilQuiet(table, [gm]);
  expect(await heroGuts(gm)).toBe(895);
  await harm.click();
  await expect.poll(() => heroGuts(gm)).toBe(890);
});

for (const last of ["edit", "harm"]) {
  test(`a sheet edit and a harm that cross on one pool both count, with the ${last} stored last`, async ({ table }) => {
    await table.start({ world: duelWorld() });
    const [gm, player] = await takeSeats(table, "Gamemaster", "Player 1");
    const { attacker: ash } = duel();
    const edit = () =>
      player.evaluate(
        (key) =>
          fromUuidSync(key)
            .actor.update({ "system.hp.value": 17 })
            .then(() => {}),
        ash,
      );
    const harm = () => gm.evaluate((key) => game.fracas.harm(key, 5, { pool: "hp" }), ash);
    const { hub } = table.sandbox;
    const slowUser = last === "edit" ? "Player 1" : "Gamemaster";
    const isSlow = ({ user, documentName }) => user === slowUser && documentName === "Actor";
    hub.storageTime = (write) => (isSlow(write) ? 1500 : 1);
    const slow = last === "edit" ? edit() : harm();
    await expect.poll(() => table.log.some(isSlow), { intervals: [10] }).toBe(true);
    hub.storageTime = () => 1;
    await Promise.all([slow, last === "edit" ? harm() : edit()]);
    await expect(notices(player)).toContainText("Both changes count");
    await expect.poll(() => player.evaluate((key) => fromUuidSync(key).actor.system.hp.value, ash)).toBe(20 - 3 - 5);
  });
}

test("a setting is read from Foundry once, and again when it changes", async ({ table }) => {
  await table.start({ world: duelWorld() });
  const [gm] = await takeSeats(table, "Gamemaster");
  const reads = await gm.evaluate(async ({ attacker, target }) => {
    const get = game.settings.get.bind(game.settings);
    let count = 0;
    game.settings.get = (scope, key) => ((count += key === "dodgeTies"), get(scope, key));
    const readsInOdds = async () => {
      count = 0;
      await game.fracas.odds({ attacker, target, weapon: "Pistol" });
      return count;
    };
    await readsInOdds();
    const unchanged = await readsInOdds();
    await game.settings.set("fracas", "eyeChance", 7);
    return [unchanged, count + (await readsInOdds())];
  }, duel());
  expect(reads).toEqual([0, 1]);
});

const advance = (gm, seconds) => gm.evaluate((delta) => game.time.advance(delta), seconds);
const heroGuts = (gm) => gm.evaluate((key) => fromUuidSync(key).actor.system.guts.value, HERO);
const setHeroGuts = (gm, value) =>
  gm.evaluate(
    ([key, guts]) =>
      fromUuidSync(key)
        .actor.update({ "system.guts.value": guts })
        .then(() => {}),
    [HERO, value],
  );

test("world time writes nothing while nobody is hurt, and heals a fighter from when they are", async ({ table }) => {
  await table.start({ world: crowdWorld(1) });
  const [gm] = await takeSeats(table, "Gamemaster");
  table.clearLog();
  await advance(gm, 100);
  await untilQuiet(table, [gm]);
  expect(table.traffic().writes.count).toBe(1);
  await setHeroGuts(gm, -10);
  await advance(gm, 4);
  await expect.poll(() => heroGuts(gm)).toBe(-8);
});

test("the next writer does not run idle world time on a fighter who was hurt after it", async ({ table }) => {
  await table.start({ world: crowdWorld(1) });
  const [gm] = await takeSeats(table, "Gamemaster");
  await advance(gm, 100);
  await setHeroGuts(gm, -10);
  await untilQuiet(table, [gm]);
  await table.reload(gm);
  await untilQuiet(table, [gm]);
  expect(await heroGuts(gm)).toBe(-10);
});

test("20 attacking together, and the next action, take seven round trips", async ({ table }) => {
  await table.start({ world: crowdWorld(20) });
  const [writer] = await takeSeats(table, "Second GM");
  await writer.evaluate(() => game.combat.startCombat().then(() => {}));
  const gm = await table.seat("Gamemaster", { before: loadDice, panels: ["board", "combat"] });
  const attack = await aimCrowd(gm);
  expect(await tripsToNextAction(table, [writer, gm], gm, attack)).toBeLessThanOrEqual(7);
  expect(table.snapshot().messages).toHaveLength(21);
});
