import { answerPrompt, cards, lastCard, prompts } from "../support/cards.js";
import { expect, test } from "../support/index.js";
import { api, fighterAt, strike, tokenUuid } from "../support/play.js";
import { arena, ego, PISTOL, runWorld, shotAtEgo } from "../support/scenes.js";

test.use({ panels: ["chat"] });

const ASK = { automation: "ask" };
const players = (...fighters) => fighters.map((fighter) => ({ ...fighter, side: "players" }));

test("a card finishes or explains itself when its weapon, attacker or target is deleted", async ({ table }) => {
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
  await expect(cards(gm).nth(2)).toContainText("has been deleted");

  await table.reload(gm);
  await expect(cards(gm)).toContainText(["6 damage", "has been deleted", "has been deleted"]);
  await expect(prompts(gm)).toHaveCount(0);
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
  await expect
    .poll(() => table.snapshot().messages.at(-1).system.parts[0].rolls)
    .toEqual([
      ["strike", 1000, 1000],
      ["damage", 20, 7],
    ]);
});
