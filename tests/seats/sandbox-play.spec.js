/* global events */
import { expect, probeWorld, test } from "../support/probe.js";

const takeEvents = (page) => page.evaluate(() => events.splice(0));
const total = (page, formula, options) =>
  page.evaluate(async ([text, how]) => (await new Roll(text).evaluate(how)).total, [formula, options]);

test.beforeEach(({ table }) => table.start({ world: probeWorld() }));

test("turn events run for the active GM alone, going forwards only", { tag: "@v13" }, async ({ table }) => {
  const [gm, second] = await Promise.all([table.seat(), table.seat("Second GM")]);
  const press = (method) => second.evaluate((name) => game.combat[name]().then(() => {}), method);
  table.dice([
    [20, 5],
    [20, 15],
    [20, 10],
  ]);
  await second.evaluate(async () => {
    CONFIG.time.roundTime = 6;
    for (const token of game.scenes.active.tokens) await token.toggleCombatant();
  });
  for (const method of ["rollAll", "startCombat", "nextTurn", "nextRound", "previousTurn", "nextTurn"])
    await press(method);
  await table.expectDiceUsed();
  await expect
    .poll(() => gm.evaluate(() => events))
    .toEqual([
      ...["round 1", "start Bo", "end Bo", "start Cy"],
      ...["end Cy", "start Ann skipped", "end Ann skipped", "round 2", "start Bo"],
      ...["end Ann", "round 2", "start Bo"],
    ]);
  expect(await takeEvents(second)).toEqual([]);
  expect([table.snapshot().time, await gm.evaluate(() => game.time.worldTime)]).toEqual([6, 6]);

  const order = () => [game.combat.turns.map(({ name }) => name).join(), game.combat.combatant.name];
  await gm.evaluate(() => {
    const newcomer = { actorId: game.actors.getName("Thug").id, initiative: 30 };
    return game.combat.createEmbeddedDocuments("Combatant", [newcomer]).then(() => {});
  });
  expect(await gm.evaluate(order)).toEqual(["Thug,Bo,Cy,Ann", "Bo"]);
  expect(await (await table.reload(second)).evaluate(order)).toEqual(["Thug,Bo,Cy,Ann", "Bo"]);
  await gm.evaluate(() =>
    game.scenes.active.tokens
      .getName("Bo")
      .delete()
      .then(() => {}),
  );
  await expect.poll(() => second.evaluate(order)).toEqual(["Thug,Cy,Ann", "Cy"]);
});

test("dice follow the script, then the seed, and survive JSON", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { dice3d: 0 });
  table.dice([
    [6, 2],
    [6, 6],
    [1000, 1000],
  ]);
  const copy = await gm.evaluate(async () => {
    const roll = Roll.fromJSON(JSON.stringify(await new Roll("2d6 - @penalty + 1d1000", { penalty: 3 }).evaluate()));
    await game.dice3d.showForRoll(roll, game.user, true);
    return [roll.formula, roll.total, game.dice3d.calls[0].dice];
  });
  expect(copy).toEqual([
    "2d6 - 3 + 1d1000",
    1005,
    [
      [6, 2],
      [6, 6],
      [1000, 1000],
    ],
  ]);
  await table.expectDiceUsed();

  table.seedDice(1);
  const seeded = await total(gm, "5d1000");
  table.seedDice(1);
  expect(await total(gm, "5d1000")).toBe(seeded);

  table.dice([[20, 1]]);
  table.expectError("A d6 was rolled, but the script has a d20 next");
  await expect(total(gm, "1d6")).rejects.toThrow();
});

test("a manual roll waits for its user, unless it may not be interactive", async ({ table }) => {
  const player = await table.seat("Player 1");
  await player.evaluate(() => game.settings.set("core", "diceConfiguration", { d20: "manual" }));
  table.dice([[20, 3]]);
  const waiting = total(player, "1d20 + 1");
  expect(await total(player, "1d20", { allowInteractive: false })).toBe(3);
  await player.getByLabel("d20 number 1").fill("17");
  await player.getByRole("button", { name: "Submit Rolls" }).click();
  expect(await waiting).toBe(18);
});

test("a script macro runs from the hotbar's slot", async ({ table }) => {
  const player = await table.seat("Player 1");
  const result = await player.evaluate(async () => {
    const macro = await Macro.create({ name: "Double", type: "script", command: "return scope.number * 2;" });
    await game.user.assignHotbarMacro(macro, 3);
    await game.user.assignHotbarMacro(macro, 4, { fromSlot: 3 });
    return [Object.keys(game.user.hotbar), await game.macros.get(game.user.hotbar[4]).execute({ number: 21 })];
  });
  expect(result).toEqual([["4"], 42]);
});

test.describe("with the chat", () => {
  test.use({ panels: ["chat"] });

  test(
    "a whispered roll is a placeholder to others, and a whispered text is nothing",
    { tag: "@v13" },
    async ({ table }) => {
      const [author, bystander] = await Promise.all([table.seat("Player 1"), table.seat("Player 2")]);
      table.dice([
        [6, 4],
        [6, 5],
      ]);
      await author.evaluate(async () => {
        const mode = (name) => (game.release.generation === 13 ? { rollMode: `${name}roll` } : { messageMode: name });
        await new Roll("1d6").toMessage({}, mode("gm"));
        await new Roll("1d6").toMessage({}, mode("blind"));
        await ChatMessage.create({ content: "Psst" }, mode("gm"));
      });
      const look = () =>
        Promise.all(
          game.messages.map(async (message) => {
            const content = (await message.renderHTML()).querySelector(".message-content");
            return message.visible && (content.querySelector(".dice-total") ?? content).textContent;
          }),
        );
      expect(await author.evaluate(look)).toEqual(["4", "?", "Psst"]);
      await expect.poll(() => bystander.evaluate(look)).toEqual(["?", "?", false]);
      await expect(bystander.locator("#chat .chat-message")).toHaveCount(2);
    },
  );
});
