import { answerPrompt, button, cards, lastCard, prompts } from "../support/cards.js";
import { expect, idFor, test } from "../support/index.js";
import { api, fighterAt, strike, tokenUuid } from "../support/play.js";
import { arena, cardById, character, ego, PISTOL, runWorld, shotAtEgo, shotInHeart } from "../support/scenes.js";

const ASK = { automation: "ask" };
const players = (...fighters) => fighters.map((fighter) => ({ ...fighter, side: "players" }));

test("scene 2: B dodges from B's own seat, C cannot answer for B, and the GM can", async ({ table }) => {
  const owners = { Ann: "Player 1", Bob: "Player 2" };
  const gm = await runWorld(
    table,
    arena(players(ego("Ann", { weapons: [PISTOL] }), ego("Bob")), { owners, settings: ASK }),
  );
  const [a, b, c] = [await table.seat("Player 1"), await table.seat("Player 2"), await table.seat("Player 3")];
  table.dice([
    [100, 10],
    [100, 5],
  ]);
  const id = await strike(a, "Ann", "Bob");
  for (const seat of [a, c]) {
    await expect(lastCard(seat)).toContainText("Waiting for Player 2");
    await expect(button(lastCard(seat), "Dodge")).toHaveCount(0);
  }
  const refusal = await c.evaluate(
    (card) =>
      new Promise((resolve) => {
        game.socket.on("system.fracas", (signal) => signal.id === "byAnotherPlayer0" && resolve(signal.result));
        const intent = {
          kind: "answer",
          card,
          part: 0,
          reply: { kind: "defence", defence: "none", rollWithBlow: false },
          rolls: [],
        };
        game.socket.emit("system.fracas", {
          type: "request",
          request: { id: "byAnotherPlayer0", intent, mode: "public", ownDice: false, force: true },
        });
      }),
    id,
  );
  expect(refusal).toMatchObject({ ok: false, problem: { key: "notYours" } });
  await answerPrompt(b, "Dodge");
  await expect(lastCard(a)).toContainText("Dodged");

  table.dice([
    [100, 10],
    [20, 7],
  ]);
  await button(cardById(gm, await strike(a, "Ann", "Bob")), "Take it").click();
  await expect.poll(async () => (await fighterAt(b, "Bob")).guts).toBe(33);
  await table.expectDiceUsed();
});

test("scene 3: exactly one user is asked for a pain save, with its owner online and then offline", async ({
  table,
}) => {
  const world = arena([character("Ash", { weapons: [PISTOL] }), ...players(character("Kit", { hp: 40 }))], {
    settings: ASK,
  });
  world.actors[1].system.habits = { defence: "dodge" };
  world.actors[1].ownership[idFor("Player 2")] = 3;
  const gm = await runWorld(table, world);
  const [second, one, two] = [
    await table.seat("Second GM"),
    await table.seat("Player 1"),
    await table.seat("Player 2"),
  ];
  const asked = (...seats) => Promise.all(seats.map((seat) => prompts(seat).count()));

  table.dice(shotInHeart(5));
  await strike(gm, "Ash", "Kit");
  await expect.poll(() => asked(gm, second, one, two)).toEqual([0, 0, 1, 0]);
  await answerPrompt(one, "Roll d20");
  await expect.poll(async () => (await fighterAt(gm, "Kit")).hp).toBe(35);

  for (const seat of [one, two]) await table.leave(seat);
  table.dice(shotInHeart(4));
  await strike(gm, "Ash", "Kit");
  await expect.poll(() => asked(gm, second)).toEqual([1, 0]);
  await answerPrompt(gm, "Roll d20");
  await expect.poll(async () => (await fighterAt(gm, "Kit")).hp).toBe(31);
  await table.expectDiceUsed();
});

test("scene 13: a card finishes or explains itself when its weapon, attacker or target is deleted", async ({
  table,
}) => {
  const gunmen = ["Al", "Bo", "Cy"].map((name) => ego(name, { weapons: [PISTOL] }));
  const gm = await runWorld(table, arena([...gunmen, ...players(ego("Kit"))], { settings: ASK }));
  const onToken = (name, work) => gm.evaluate(`(${work})(fromUuidSync("${tokenUuid(name)}")).then(() => null)`);
  table.dice(shotAtEgo(6));
  await strike(gm, "Al", "Kit");
  await onToken("Al", (token) => token.actor.items.contents[0].delete());
  await answerPrompt(gm, "Dodge");
  await expect.poll(async () => (await fighterAt(gm, "Kit")).guts).toBe(34);

  table.dice([
    [100, 10],
    [100, 10],
  ]);
  await strike(gm, "Bo", "Kit");
  await onToken("Bo", (token) => token.delete());
  await expect(lastCard(gm)).toContainText("has been deleted");
  await strike(gm, "Cy", "Kit");
  await onToken("Kit", (token) => token.actor.delete());
  await expect(lastCard(gm)).toContainText("has been deleted");

  await table.reload(gm);
  await expect(cards(gm)).toContainText(["6 damage", "has been deleted", "has been deleted"]);
  await expect(prompts(gm)).toHaveCount(0);
  await table.expectDiceUsed();
});

test("a question that no longer applies closes itself, and a waiting wound sees what struck meanwhile", async ({
  table,
}) => {
  const fighters = [ego("Ash", { weapons: [PISTOL] }), ...players(ego("Eve"), character("Kit"))];
  const gm = await runWorld(table, arena(fighters, { settings: ASK }));
  table.dice([
    [100, 10],
    [20, 3],
  ]);
  await strike(gm, "Ash", "Eve");
  await api(gm, "harm", tokenUuid("Eve"), 41);
  await expect.poll(async () => (await fighterAt(gm, "Eve")).guts).toBe(-4);

  table.dice([
    [20, 12],
    [20, 4],
    [100, 20],
    [100, 99],
    [100, 1],
    [20, 20],
  ]);
  await strike(gm, "Ash", "Kit");
  await answerPrompt(gm, "Take it");
  await expect(button(prompts(gm), "Roll d20")).toBeVisible();
  await api(gm, "harm", tokenUuid("Kit"), 19, { pool: "sdc" });
  await expect.poll(() => table.diceLeft).toHaveLength(1);
  await answerPrompt(gm, "Roll d20");
  await expect.poll(() => fighterAt(gm, "Kit")).toMatchObject({ sdc: 0, hp: 17, wounds: ["heart"] });
});

test("under GM confirms, nothing is applied until the GM says so", async ({ table }) => {
  const gm = await runWorld(
    table,
    arena([ego("Ash", { weapons: [PISTOL] }), ego("Kit")], { settings: { automation: "confirm" } }),
  );
  for (const [choice, guts] of [
    ["Discard", 40],
    ["Apply", 34],
  ]) {
    table.dice(shotAtEgo(6));
    await strike(gm, "Ash", "Kit");
    expect((await fighterAt(gm, "Kit")).guts).toBe(40);
    await answerPrompt(gm, choice);
    await expect(prompts(gm)).toHaveCount(0);
    expect((await fighterAt(gm, "Kit")).guts).toBe(guts);
  }
});

test("standing answers resolve a Painful hit between players with no prompt", async ({ table }) => {
  const world = arena(players(character("Ash", { weapons: [{ name: "Club", damage: "1d20" }] }), character("Kit")), {
    settings: ASK,
  });
  world.actors[0].system.habits = { aim: "neck" };
  world.actors[1].system.habits = { defence: "parry", rollWithBlow: true, pain: "roll" };
  const gm = await runWorld(table, world);
  table.dice([
    [20, 15],
    [20, 9],
    [20, 9],
    [20, 15],
    [100, 12],
    [100, 1],
    [20, 20],
  ]);
  await strike(gm, "Ash", "Kit");
  expect(await fighterAt(gm, "Kit")).toMatchObject({ hp: 16, wounds: ["neck"] });
  await table.expectDiceUsed();
});

test("a player who enters dice by hand types the strike as three d10, and then the damage", async ({ table }) => {
  const fighters = [
    ...players({ name: "Ash", type: "persona", weapons: [PISTOL] }),
    { name: "Kit", type: "persona", side: "referee" },
  ];
  const gm = await runWorld(table, arena(fighters));
  const player = await table.seat("Player 1");
  await player.evaluate(() =>
    game.settings.set("core", "diceConfiguration", { d10: "manual", d20: "manual" }).then(() => null),
  );
  const type = async (...faces) => {
    const inputs = player.getByRole("dialog").getByRole("spinbutton");
    await expect(inputs).toHaveCount(faces.length);
    for (const [index, face] of faces.entries()) await inputs.nth(index).fill(String(face));
    await inputs.last().press("Enter");
  };
  const attack = strike(player, "Ash", "Kit");
  // The writer is free while the player looks for the dice.
  await api(gm, "harm", tokenUuid("Kit"), 1);
  await type(10, 10, 10);
  await attack;
  await answerPrompt(player, "Roll d20");
  await type(7);
  await expect.poll(async () => (await fighterAt(gm, "Kit")).hps).toBe(22);
  expect(table.snapshot().messages.at(-1).system.parts[0].rolls).toEqual([
    ["strike", 1000, 1000],
    ["damage", 20, 7],
  ]);
});
