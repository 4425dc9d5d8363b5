// Attacks that wait for answers: two at once, across reloads, and with a timeout.
import { aimAt, answerPrompt, button, cards, prompts } from "../support/cards.js";
import { hurry, skipTime } from "../support/clock.js";
import { expect, test } from "../support/index.js";
import { fightersAt, tokenUuid, worldFromFight } from "../support/play.js";
import { duelWorld, requestFor, score, sendRaw, shoot, takeSeats, unawaited, untilQuiet } from "../support/writer.js";

const ASKING = { settings: { automation: "ask" }, kitOwner: "Player 2" };
const ONE_HIT = { hp: 91, ammunition: 49, cards: ["done"] };

test("a question waits until a timeout is set, then takes its default, under a new writer too", async ({ table }) => {
  await table.start({ world: duelWorld(1, ASKING) });
  const [gm, second, attacker] = await takeSeats(table, "Gamemaster", "Second GM", "Player 1");
  const question = () => attacker.evaluate(() => game.messages.contents[0].system.parts[0].question?.kind);
  await shoot(attacker);
  await untilQuiet(table, [attacker]);
  await skipTime(gm, 600_000);
  await untilQuiet(table, [attacker]);
  expect(await question()).toBe("defence");

  await second.evaluate(() => game.settings.set("fracas", "timeout", 120));
  const timeOut = async (writer) => {
    await untilQuiet(table, [writer]);
    await skipTime(writer, 120_000);
    await untilQuiet(table, [writer, attacker]);
    return question();
  };
  await untilQuiet(table, [second]);
  expect(await timeOut(gm)).toBe("aim");
  await table.leave(gm);
  expect([await timeOut(second), await timeOut(second)]).toEqual(["roll", undefined]);
  expect(await score(attacker)).toEqual(ONE_HIT);
});

test("a late roll for one question does not answer the next", async ({ table }) => {
  await table.start({ world: duelWorld(1, { kitOwner: "Player 1", settings: { automation: "ask" } }) });
  const [, player] = await takeSeats(table, "Gamemaster", "Player 1");
  const {
    cards: [card],
  } = await shoot(player);
  const answer = (reply, rolls = []) => sendRaw(player, requestFor({ kind: "answer", card, part: 0, reply, rolls }));
  await answer({ kind: "defence", defence: "none", rollWithBlow: false });
  await answer({ kind: "aim", aim: null });
  await answer({ kind: "roll" }, [["damage", 6, 3]]);
  expect(await score(player)).toMatchObject({ hp: 100, cards: ["open"] });
  await answer({ kind: "roll" }, [["pain", 20, 12]]);
  expect(await score(player)).toEqual(ONE_HIT);
});

test.describe("on the cards", () => {
  test.use({ panels: ["chat"] });

  test("two attacks wait on one defender, and double clicks in reverse order resolve each once", async ({ table }) => {
    const thug = (name, damage) => ({
      name,
      type: "ego",
      side: "referee",
      handDamage: "0",
      weapons: [{ name: "Gun", kind: "powered", damage }],
    });
    await table.start({
      world: worldFromFight({ fighters: [{ name: "Paul", type: "ego" }, thug("First", "7"), thug("Second", "4")] }),
    });
    const [gm, player] = await takeSeats(table, "Gamemaster", "Player 1");
    for (const name of ["First", "Second"]) {
      await gm.evaluate((order) => game.fracas.attack(order), {
        attacker: tokenUuid(name),
        targets: [tokenUuid("Paul")],
      });
    }
    await expect(prompts(player)).toHaveCount(2);
    for (const index of [1, 0]) {
      await button(cards(player).nth(index), "Take it").dblclick();
      await expect(prompts(player)).toHaveCount(index);
    }
    // The GM's answer crosses with the player's.
    const card = await gm.evaluate(() => game.messages.contents[0].id);
    const reply = { kind: "defence", defence: "none", rollWithBlow: false };
    expect(await sendRaw(player, requestFor({ kind: "answer", card, part: 0, reply, rolls: [] }))).toEqual({
      ok: true,
      cards: [],
    });

    const losses = table
      .snapshot()
      .messages.map(({ system }) => system.parts[0].events.filter(({ type }) => type === "pool"));
    expect(losses).toMatchObject([[{ from: 36, to: 29 }], [{ from: 40, to: 36 }]]);
    for (const seat of [gm, player]) expect((await fightersAt(seat)).Paul.guts).toBe(29);
  });

  test("every seat reloads at every question of an attack, and it finishes once", async ({ table }) => {
    test.slow();
    await table.start({ world: duelWorld(1, ASKING) });
    const seats = await takeSeats(table, "Gamemaster", "Player 1", "Player 2");
    const [, attacker, defender] = seats;
    await shoot(attacker);
    const stages = [
      [defender, () => answerPrompt(defender, "Take it")],
      [attacker, () => aimAt(attacker, "Head")],
      [defender, () => answerPrompt(defender, "Roll d20")],
    ];
    for (const [asked, answer] of stages) {
      await expect(prompts(asked)).toHaveCount(1);
      await Promise.all(seats.map((seat) => table.reload(seat)));
      await hurry(seats, untilQuiet(table, seats));
      expect(await score(asked)).toMatchObject({ hp: 100, cards: ["open"] });
      await answer();
      await untilQuiet(table, [asked]);
    }
    for (const seat of seats) await expect.poll(() => score(seat)).toEqual(ONE_HIT);
  });

  test("a seat reloads before its attack is sent, and again before its answer is acknowledged", async ({ table }) => {
    await table.start({ world: duelWorld(1, { kitOwner: "Player 2", settings: { automation: "confirm" } }) });
    const [gm, attacker, defender] = await takeSeats(table, "Gamemaster", "Player 1", "Player 2");
    const outbox = (seat) =>
      seat.evaluate(() => JSON.parse(sessionStorage.getItem(`fracas.outbox.sandbox.${game.user.id}`)).length);
    await untilQuiet(table, [attacker, defender]);
    await table.drop(attacker);
    unawaited(shoot(attacker));
    await expect.poll(() => outbox(attacker)).toBe(1);
    await attacker.reload({ waitUntil: "commit" });
    await table.reconnect(attacker);

    await expect(prompts(defender)).toHaveCount(1);
    await defender.evaluate(() => game.socket.off("system.fracas"));
    await answerPrompt(defender, "Take it");
    await expect(prompts(attacker)).toHaveCount(1);
    expect(await outbox(defender)).toBe(1);
    await table.reload(defender);
    await aimAt(attacker, "Head");
    await answerPrompt(defender, "Roll d20");

    await expect(button(cards(gm), "Apply")).toBeVisible();
    await table.reload(gm);
    await answerPrompt(gm, "Apply");
    for (const seat of [gm, attacker, defender]) await expect.poll(() => score(seat)).toEqual(ONE_HIT);
  });
});
