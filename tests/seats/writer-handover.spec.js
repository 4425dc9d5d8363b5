// Two GMs, two tabs, and GMs who come and go.
import { hurry, skipTime } from "../support/clock.js";
import { expect, test } from "../support/index.js";
import {
  begin,
  duel,
  duelWorld,
  endMelee,
  notices,
  score,
  shoot,
  takeSeats,
  unawaited,
  untilQuiet,
  writerName,
  writes,
} from "../support/writer.js";

const UNTOUCHED = { hp: 100, ammunition: 50, cards: [] };
const ONE_HIT = { hp: 91, ammunition: 49, cards: ["done"] };
const harm = (seat, amount) =>
  seat.evaluate(([target, points]) => game.fracas.harm(target, points), [duel().attacker, amount]);
const ashHp = (seat) => seat.evaluate((uuid) => fromUuidSync(uuid).actor.system.hp.value, duel().attacker);
const writingSeats = (table) => [...new Set(writes(table).map(({ seat }) => seat))];

for (const [name, other] of [
  ["two GMs", "Second GM"],
  ["one GM in two tabs", "Gamemaster"],
]) {
  test(`with ${name}, a hit and a round make one deduction, one blood loss and one card each`, async ({ table }) => {
    await table.start({ world: duelWorld() });
    // They arrive together, so both may claim the lease.
    const [[first], [second]] = await Promise.all([takeSeats(table, "Gamemaster"), takeSeats(table, other)]);
    const [player] = await takeSeats(table, "Player 1");
    await begin(first);
    table.clearLog();
    await shoot(player);
    await untilQuiet(table, [first, second, player]);
    expect(await score(player)).toEqual(ONE_HIT);

    // Both click on the same turn, before either hears of the other's click.
    const stalls = [first, second].map((seat) => table.stall(seat));
    const clicks = [endMelee(first), endMelee(second)];
    for (const seat of [first, second]) await seat.evaluate(() => new Promise((resolve) => setTimeout(resolve, 20)));
    for (const resume of stalls) resume();
    await Promise.all(clicks);
    await untilQuiet(table, [first, second, player]);
    for (const seat of [first, second, player])
      expect(await score(seat)).toEqual({ hp: 88, ammunition: 49, cards: ["done", "done"] });
    expect(writingSeats(table)).toHaveLength(1);

    await table.leave(first);
    expect(await hurry([second, player], harm(player, 2))).toMatchObject({ ok: true });
    expect(await ashHp(player)).toBe(18);
  });
}

test("with no GM an attack says so and changes nothing, and it works once one joins", async ({ table }) => {
  await table.start({ world: duelWorld() });
  const [player] = await takeSeats(table, "Player 1");
  expect(await shoot(player)).toMatchObject({ ok: false });
  await expect(notices(player)).toContainText("No GM is connected, so nothing has changed");
  expect(table.log).toEqual([]);

  const [gm] = await takeSeats(table, "Gamemaster");
  await untilQuiet(table, [player, gm]);
  expect(await score(player)).toEqual(UNTOUCHED);
  await shoot(player);
  expect(await score(player)).toEqual(ONE_HIT);
});

test("the only GM drops in mid-attack and returns with an old copy of the world: the attack finishes once", async ({
  table,
}) => {
  await table.start({ world: duelWorld() });
  const [gm, player] = await takeSeats(table, "Gamemaster", "Player 1");
  const cut = table.dropAfterWrite(gm, 1, { documentName: "ChatMessage" });
  const shooting = shoot(player);
  await expect.poll(() => cut.fired).toBe(true);
  await skipTime(player, 7000);
  await expect(notices(player)).toContainText("Your action is kept");
  await table.reconnect(gm, { stale: true });
  expect(await hurry([gm, player], shooting)).toMatchObject({ ok: true });
  await untilQuiet(table, [player]);
  expect(await score(player)).toEqual(ONE_HIT);
});

test("a writer too slow to answer is passed over, and the plan that it stores late does no harm", async ({ table }) => {
  await table.start({ world: duelWorld() });
  const [slow, gm, player] = await takeSeats(table, "Second GM", "Gamemaster", "Player 1");
  table.clearLog();
  await slow.evaluate(() => {
    const set = game.settings.set.bind(game.settings);
    game.settings.set = (...values) => ((globalThis.hasSentPlan = true), set(...values));
  });
  const resume = table.stall(slow);
  const shooting = shoot(player);
  await slow.waitForFunction(() => globalThis.hasSentPlan);
  expect(await hurry([gm, player], shooting)).toMatchObject({ ok: true });
  expect(writerName(table)).toBe("Gamemaster");
  await harm(player, 2);
  resume();
  await expect.poll(() => writes(table).filter(({ user }) => user === "Second GM").length).toBeGreaterThan(0);
  await untilQuiet(table, [player, slow]);

  await table.leave(gm);
  await hurry([slow, player], untilQuiet(table, [slow, player]));
  expect(await score(player)).toMatchObject({ ...ONE_HIT, cards: ["done", "done"] });
  expect(await ashHp(player)).toBe(18);
});

test("a seat that queues many requests, and hears no answer before the writer reloads, has each carried out once", async ({
  table,
}) => {
  const world = duelWorld();
  world.actors[0].system.hp = { value: 100, max: 100 };
  await table.start({ world });
  const [gm, player] = await takeSeats(table, "Gamemaster", "Player 1");
  // The player's tab is deaf to answers until it reloads.
  await player.evaluate(() => game.socket.off("system.fracas"));
  unawaited(
    player.evaluate(
      (target) => Promise.all(Array.from({ length: 30 }, () => game.fracas.harm(target, 1))),
      duel().attacker,
    ),
  );
  await expect.poll(() => ashHp(gm)).toBeLessThan(100);
  await untilQuiet(table, [gm]);
  await table.reload(gm);
  await table.reload(player);
  await hurry([gm, player], untilQuiet(table, [player]));
  expect(await ashHp(player)).toBe(70);
});

test("a write that is stored after its writer has left does not wipe out the next writer's", async ({ table }) => {
  await table.start({ world: duelWorld() });
  const [, second, player] = await takeSeats(table, "Gamemaster", "Second GM", "Player 1");
  const { hub } = table.sandbox;
  hub.storageTime = ({ user, documentName, seat }) => {
    if (user !== "Gamemaster" || documentName !== "Actor") return 1;
    setImmediate(() => hub.drop(hub.seats.get(seat)));
    return 900;
  };
  await Promise.all([harm(second, 2), harm(second, 3)]);
  await untilQuiet(table, [second, player]);
  expect(await ashHp(player)).toBe(15);
});

test("two tabs whose claims are stored in either order agree on one writer", async ({ table }) => {
  await table.start({ world: duelWorld() });
  const claims = () => writes(table).filter(({ message }) => message.key === "fracas.lease");
  const { hub } = table.sandbox;
  const [old, ...tabs] = await takeSeats(table, "Second GM", "Gamemaster", "Gamemaster");
  table.clearLog();
  // The claim that outranks the other is stored first.
  hub.storageTime = ({ message }) =>
    message.key === "fracas.lease" ? 300 + 5 * (123 - message.value.tab.charCodeAt(0)) : 1;
  await table.leave(old);
  await expect.poll(() => claims().length).toBeGreaterThan(1);
  await untilQuiet(table, tabs);
  table.clearLog();
  for (const tab of tabs) await harm(tab, 2);
  expect([writingSeats(table).length, await ashHp(tabs[1])]).toEqual([1, 16]);
});

for (const [name, browser] of [
  ["the same browser", ""],
  ["another browser", "laptop"],
]) {
  test(`a lone GM's new tab in ${name} writes within a second of its clock`, async ({ table }) => {
    await table.start({ world: duelWorld() });
    await table.leave((await takeSeats(table, "Gamemaster"))[0]);
    // No timer of a second or more ever fires.
    const before = () => {
      for (const timer of ["setTimeout", "setInterval"]) {
        const real = globalThis[timer];
        globalThis[timer] = (work, delay) => (delay >= 1000 ? 0 : real(work, delay));
      }
    };
    const gm = await table.seat("Gamemaster", { noCanvas: true, browser, before });
    unawaited(harm(gm, 2));
    await expect.poll(() => ashHp(gm), { timeout: 8000 }).toBe(18);
  });
}

test("a second GM takes over from the active GM, who is connected but asleep", async ({ table }) => {
  await table.start({ world: duelWorld() });
  const [asleep, second] = await takeSeats(table, "Gamemaster", "Second GM");
  table.delay(asleep, 600_000);
  await hurry([second], harm(second, 2));
  expect(await ashHp(second)).toBe(18);
  expect(writerName(table)).toBe("Second GM");
});

test("an Assistant who may not change settings is told so, and leaves the writing to one who may", async ({
  table,
}) => {
  const world = duelWorld();
  Object.assign(world.users[0], { role: 3, permissions: { SETTINGS_MODIFY: false } });
  Object.assign(world.users[1], { role: 3 });
  await table.start({ world });
  const barred = await table.seat("Gamemaster", { noCanvas: true });
  unawaited(harm(barred, 2));
  await expect(notices(barred)).toContainText("no connected GM may change settings");
  await takeSeats(table, "Second GM");
  expect(await barred.evaluate(() => game.user.isActiveGM)).toBe(true);
  expect(await harm(barred, 2)).toMatchObject({ ok: true });
});
