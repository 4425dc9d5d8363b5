import { once } from "node:events";
import { idFor } from "../support/index.js";
import { expect, probeWorld, test } from "../support/probe.js";

const events = (page) => page.evaluate(() => globalThis.events);
const setLevel = (page, level) =>
  page.evaluate(async (value) => Boolean(await game.actors.getName("Ann").update({ "system.level": value })), level);
const level = (page) => page.evaluate(() => game.actors.getName("Ann").system.level);

test.beforeEach(({ table }) => table.start({ world: probeWorld() }));

test("a player may write only what Foundry allows", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat(), table.seat("Player 1")]);
  await gm.evaluate(async () => {
    await TokenDocument.createCombatants(game.scenes.active.tokens.contents);
    await ChatMessage.create({ type: "card" });
  });
  await player.waitForFunction(() => game.messages.size === 1);
  const allowed = await player.evaluate(async () => {
    const { combatants } = game.combat;
    const attempts = {
      ownActor: () => game.actors.getName("Ann").update({ name: "Anna" }),
      ownItem: () => game.actors.getName("Anna").createEmbeddedDocuments("Item", [{ name: "Rope", type: "tool" }]),
      round: () => game.combat.update({ round: 1 }),
      ownInitiative: () => combatants.getName("Ann").update({ initiative: 3 }),
      ownMessage: async () => (await ChatMessage.create({ content: "Hello" })).update({ content: "Bye" }),
      enemy: () => combatants.getName("Bo").actor.update({ name: "Dupe" }),
      enemyStatus: () => combatants.getName("Bo").actor.toggleStatusEffect("dead"),
      enemyInitiative: () => combatants.getName("Bo").update({ initiative: 3 }),
      combatSystem: () => game.combat.update({ round: 2, "system.uses": 1 }),
      card: () => game.messages.contents[0].update({ "system.uses": 1 }),
      asGM: () => ChatMessage.create({ author: game.users.activeGM.id }),
      newActor: () => Actor.create({ name: "Twin", type: "hero" }),
      setting: () => game.settings.set("probe", "pace", 2),
      time: () => game.time.advance(5),
    };
    const passed = [];
    for (const [name, attempt] of Object.entries(attempts)) {
      await attempt().then(
        () => passed.push(name),
        (error) => error.message.includes("lacks permission") || passed.push(error.message),
      );
    }
    return passed;
  });
  expect(allowed).toEqual(["ownActor", "ownItem", "round", "ownInitiative", "ownMessage"]);
});

test("the socket names its sender and has no echo, and presence follows a user's last tab", async ({ table }) => {
  const [gm, secondTab, player] = await Promise.all([table.seat(), table.seat(), table.seat("Player 1")]);
  await gm.evaluate(() => game.socket.emit("system.probe", "all"));
  await expect.poll(() => events(secondTab)).toEqual(["all from Gamemaster"]);
  await player.evaluate(() => game.socket.emit("system.probe", "nobody", { recipients: [] }));
  await player.evaluate(() => game.socket.emit("system.probe", "GM", { recipients: [game.users.activeGM.id] }));
  await expect.poll(() => events(gm)).toEqual(["GM from Player 1"]);
  expect(await secondTab.evaluate(() => game.user.isActiveGM)).toBe(true);

  await player.evaluate(() => Hooks.on("userConnected", ({ name }, active) => events.push(`${name} ${active}`)));
  await table.leave(gm);
  await secondTab.evaluate(() => game.settings.set("probe", "pace", 40));
  await table.leave(secondTab);
  await expect.poll(() => events(player)).toEqual(["all from Gamemaster", "pace 5", "Gamemaster false"]);
  expect(await player.evaluate(() => game.users.activeGM)).toBeNull();
});

test("a write can fail quietly or loudly", async ({ table }) => {
  const gm = await table.seat();
  const quiet = table.failWrite({ documentName: "Actor", nth: 2 });
  expect([await setLevel(gm, 2), quiet.fired, await setLevel(gm, 3), quiet.fired]).toEqual([true, false, false, true]);
  table.failWrite({ loudly: true });
  await expect(setLevel(gm, 4)).rejects.toThrow("failed to store");
  expect([await level(gm), table.snapshot().actors[0].system.level]).toEqual([2, 2]);
});

test("a seat can be dropped just before or just after a write, and reloads if it missed one", async ({ table }) => {
  const gm = await table.seat();
  for (const [drop, stored] of [
    ["dropBeforeWrite", 1],
    ["dropAfterWrite", 5],
  ]) {
    table[drop](gm);
    await gm.evaluate(
      () =>
        void game.actors
          .getName("Ann")
          .update({ "system.level": 5 })
          .then(() => events.push("answered")),
    );
    await gm.waitForFunction(() => !game.socket.connected);
    expect([await level(gm), await events(gm)]).toEqual([1, []]);
    await table.reconnect(gm);
    expect(await level(gm)).toBe(stored);
  }
});

test("a dropped seat keeps what it sends until it returns, and a slow one keeps its order", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat(), table.seat("Player 1")]);
  await player.evaluate(() =>
    ["disconnect", "connect"].forEach((name) => game.socket.on(name, () => events.push(name))),
  );
  await table.drop(player);
  await player.evaluate(() => game.socket.emit("system.probe", "kept"));
  await table.reconnect(player);
  expect(await events(player)).toEqual(["disconnect", "connect"]);
  await expect.poll(() => events(gm)).toEqual(["kept from Player 1"]);

  // A message is held up by the delay in force when it reaches the server.
  const { socket } = [...table.sandbox.hub.seats.values()].find(({ userId }) => userId === idFor("Player 1"));
  table.delay(player, 300);
  await Promise.all([once(socket, "message"), player.evaluate(() => game.socket.emit("system.probe", "slow"))]);
  table.delay(player, 0);
  await player.evaluate(() => game.socket.emit("system.probe", "quick"));
  await expect.poll(() => events(gm)).toEqual(["kept", "slow", "quick"].map((word) => `${word} from Player 1`));

  await table.drop(player);
  await setLevel(gm, 7);
  await table.reconnect(player, { stale: true });
  expect(await level(player)).toBe(1);
});

test("an error at any seat is held against the test", async ({ table }) => {
  const player = await table.seat("Player 1");
  table.expectError(/^Player 1: .*Failed data preparation/);
  table.expectError("hook fault");
  await player.evaluate(() => {
    Hooks.on("probe", () => {
      throw new Error("hook fault");
    });
    Hooks.callAll("probe");
    CONFIG.Actor.dataModels.hero.prototype.prepareBaseData = () => null.value;
    game.actors.getName("Ann").reset();
  });
});
