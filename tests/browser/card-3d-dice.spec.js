import { cardWorld } from "../support/card-world.js";
import { cards, lastCard, overruleCard } from "../support/cards.js";
import { chatMessages } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { strike } from "../support/play.js";

test("the shown result waits for 3D dice, five seconds at most, and holds up nothing else", async ({ table }) => {
  await table.start({ world: cardWorld({ only: ["Okra", "Warden"], settings: { automation: "automatic" } }) });
  const gm = await table.seat("Gamemaster", { panels: ["chat"] });
  const player = await table.seat("Player 2", { panels: ["chat"], dice3d: Infinity });
  const thrown = () => player.evaluate(() => game.dice3d.calls.map(({ dice }) => dice));
  await player.clock.install();
  await player.clock.pauseAt(Date.now() + 60_000);

  async function shoot(damage) {
    table.dice([
      [1000, 907],
      [10, damage],
    ]);
    await strike(gm, "Okra", "Warden", { weapon: "Rifle" });
    await expect(lastCard(gm)).toContainText(`${damage} damage`);
    await gm.evaluate(() => ChatMessage.implementation.create({ content: "Next!" }).then(() => undefined));
    await expect(lastCard(player)).toHaveText(/Okra attacks\s+Rifle\s+The dice are rolling…\s*$/);
    await expect(chatMessages(player).last()).toContainText("Next!");
  }

  await shoot(6);
  await player.clock.runFor(4900);
  await expect(lastCard(player)).toContainText("The dice are rolling…");
  await player.clock.runFor(100);
  await expect(lastCard(player)).toContainText("6 damage");
  await overruleCard(lastCard(gm), "Double");
  await expect(lastCard(player)).toContainText("12 damage");
  expect(await thrown()).toEqual([
    [
      [10, 9],
      [10, 10],
      [10, 7],
      [10, 6],
    ],
  ]);

  await player.evaluate(
    () => void (game.dice3d.showForRoll = () => new Promise((resolve) => (globalThis.land = resolve))),
  );
  await shoot(4);
  await player.evaluate(() => globalThis.land());
  await expect(lastCard(player)).toContainText("4 damage");

  await player.clock.resume();
  await table.reload(player);
  await expect(cards(player)).toContainText(["12 damage", "4 damage"]);
  expect(await thrown()).toEqual([]);
});
