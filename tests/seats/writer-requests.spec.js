// What the writer refuses, and what a hit costs.
import { cards } from "../support/cards.js";
import { expect, idFor, test } from "../support/index.js";
import { FIGHT_ID, tokenUuid, worldFromFight } from "../support/play.js";
import { cardById } from "../support/scenes.js";
import {
  begin,
  duel,
  duelWorld,
  requestFor,
  score,
  sendRaw,
  shoot,
  takeSeats,
  untilQuiet,
  writes,
} from "../support/writer.js";

const ash = `Actor.${idFor(duel().ash)}`;
const kit = `Actor.${idFor(duel().kit)}`;
const pistol = idFor("item0x");
const declaration = { attacker: ash, weapon: pistol, targets: [kit], shots: 1, modifier: 0, aim: null, rolls: [] };
const attack = (parts) => ({ kind: "attack", attacks: [{ ...declaration, ...parts }] });
const harm = (target, amount = 5) => ({
  kind: "tool",
  targets: [target],
  tool: { name: "harm", pool: "life", amount },
});

test("what comes over the socket malformed, or names no fighter, is refused and writes nothing", async ({ table }) => {
  await table.start({ world: duelWorld(1, { kitOwner: "Player 2" }) });
  const [gm, player] = await takeSeats(table, "Gamemaster", "Player 1");
  table.clearLog();
  const requests = [undefined, { id: { toString: 1 } }, requestFor(attack({ modifier: "7" }))];
  for (const request of requests)
    expect((await sendRaw(player, request)).problem?.key, JSON.stringify(request)).toBe("malformed");
  for (const key of ["__proto__", "Actor.nobody", `${ash}.Item.${pistol}`, ""]) {
    expect((await sendRaw(player, requestFor(attack({ targets: [key] })))).problem?.key, key).toBe("fighterGone");
  }
  await player.evaluate(() => [null, 7, "probe", {}].forEach((message) => game.socket.emit("system.fracas", message)));
  await untilQuiet(table, [player, gm]);
  expect(writes(table)).toEqual([]);
  expect(await sendRaw(player, requestFor(attack()))).toMatchObject({ ok: true });
});

test("the sender of a request is who the server says, whoever it claims to be", async ({ table }) => {
  await table.start({ world: duelWorld(1, { kitOwner: "Player 2" }) });
  const [gm, other] = await takeSeats(table, "Gamemaster", "Player 3");
  await untilQuiet(table, [gm, other]);
  table.clearLog();
  const { problem } = await sendRaw(other, requestFor(harm(kit), { force: true }), { user: idFor("Gamemaster") });
  expect(problem.key).toBe("notYours");
  await untilQuiet(table, [gm]);
  expect(writes(table)).toEqual([]);
});

test("a hit with no ammunition or change of condition takes four writes and makes one card", async ({ table }) => {
  const knife = [{ name: "Knife", damage: "+4" }];
  const fighters = [
    { name: "Paul", type: "ego", weapons: knife },
    { name: "Droid", type: "persona", side: "referee", ar: 1 },
  ];
  await table.start({ world: worldFromFight({ fighters }, { settings: { automation: "automatic" } }) });
  const [gm, player] = await takeSeats(table, "Gamemaster", "Player 1");
  await begin(gm, { id: FIGHT_ID });
  await untilQuiet(table, [gm, player]);
  table.clearLog();
  await player.evaluate((order) => game.fracas.attack(order), {
    attacker: tokenUuid("Paul"),
    targets: [tokenUuid("Droid")],
  });
  await untilQuiet(table, [gm, player]);
  expect(writes(table).map(({ documentName }) => documentName)).toEqual(["Setting", "Actor", "Combat", "ChatMessage"]);
  expect(table.snapshot().messages).toHaveLength(1);
});

/** Counts each message that the seat's code reaches, by id or by going through the log. */
function countReads() {
  globalThis.reads = 0;
  for (const message of game.messages) {
    for (const key of ["type", "system"]) {
      const value = message[key];
      Object.defineProperty(message, key, { get: () => ((globalThis.reads += 1), value) });
    }
  }
}

test.describe("on the cards", () => {
  test.use({ panels: ["chat"] });

  test("with 1,500 cards in the log an attack does no more work, and its card is small", async ({ table }) => {
    const world = duelWorld(2);
    for (const { system } of world.actors) {
      // A heavy hit: a failed dodge, a brain wound, pain in every attribute, and shock.
      system.notes = "A long life story. ".repeat(500);
      system.bonuses.pain = -20;
    }
    await table.start({ world });
    const [gm] = await takeSeats(table, "Gamemaster");
    const cost = async (which) => {
      await begin(gm, which);
      await untilQuiet(table, [gm]);
      table.clearLog();
      await gm.evaluate(countReads);
      const shot = await shoot(gm, which);
      await expect(cardById(gm, shot.cards[0])).toContainText(which.kit);
      await untilQuiet(table, [gm]);
      return { ...table.traffic().writes, reads: await gm.evaluate(() => globalThis.reads) };
    };
    const empty = await cost(duel(0));
    const [message] = table.snapshot().messages;
    const events = message.system.parts[0].events.map(({ type }) => type);
    expect(events).toEqual(expect.arrayContaining(["ammo", "defence", "location", "wound", "pain"]));
    expect(message.system.parts[0].events.at(-1).gained).toEqual(["bleeding", "shock"]);
    expect(Buffer.byteLength(JSON.stringify(message))).toBeLessThan(4000);
    expect(JSON.stringify(message)).not.toMatch(/life story|"attributes"|"habits"/);

    // The chat draws the last 100 messages, and talk is quicker to draw than cards.
    table.sandbox.world.messages.push(
      ...Array.from({ length: 1499 }, (_, index) => ({ ...message, _id: idFor(`Old${index}x`) })),
      ...Array.from({ length: 95 }, (_, index) => ({
        _id: idFor(`Talk${index}x`),
        author: message.author,
        content: "Hm",
      })),
    );
    await table.reload(gm);
    const long = await cost(duel(1));
    await expect(cards(gm)).toHaveCount(6);
    expect(await gm.evaluate(() => game.messages.size)).toBe(1501 + 95);
    expect(long).toMatchObject({ count: empty.count, reads: 0 });
    expect(long.bytes).toBeLessThan(empty.bytes * 1.1);
  });

  test("a card that a player forges is never acted on", async ({ table }) => {
    await table.start({ world: duelWorld(1, { kitOwner: "Player 2", settings: { automation: "ask" } }) });
    const [gm, forger] = await takeSeats(table, "Gamemaster", "Player 1");
    const {
      cards: [real],
    } = await shoot(forger);
    const forged = await forger.evaluate(async (id) => {
      const system = game.messages.get(id).system.toObject();
      Object.assign(system.parts[0], { choices: { defence: { kind: "none", rollWithBlow: false } }, factor: 2 });
      system.fighters[1].changes = [{ path: ["hp", "value"], from: 0, to: 90 }];
      const systems = [
        system,
        { ...system, status: "done" },
        { ...system, status: "undone" },
        { parts: [{ question: {} }], fighters: [{}] },
      ];
      const messages = await ChatMessage.implementation.createDocuments(
        systems.map((each) => ({ type: "card", system: each })),
      );
      return messages.map((message) => message.id);
    }, real);
    await expect(cards(gm)).toHaveCount(5);
    for (const id of forged) await expect(gm.locator(`[data-message-id="${id}"] .fracas-card button`)).toHaveCount(0);

    table.clearLog();
    for (const card of forged) {
      const answer = requestFor({ kind: "answer", card, part: 0, reply: { kind: "usual" }, rolls: [] });
      expect((await sendRaw(forger, answer)).problem?.key).toBe("cardGone");
      expect(await gm.evaluate((id) => game.fracas.undo(id), card)).toMatchObject({ ok: false });
    }
    // A change of setting has the writer look at every open card.
    await gm.evaluate(() => game.settings.set("fracas", "revealNames", true));
    await untilQuiet(table, [gm]);
    expect(writes(table).map(({ message }) => message.key)).toEqual(["fracas.revealNames"]);
    expect((await score(gm)).hp).toBe(100);
  });
});
