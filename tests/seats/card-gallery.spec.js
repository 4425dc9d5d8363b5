import { cardMessage, SAMPLES } from "../support/card-samples.js";
import { cardWorld } from "../support/card-world.js";
import { button, cards, lastCard, openWorkings } from "../support/cards.js";
import { expect, idFor, test } from "../support/index.js";

test.use({ panels: ["chat"] });

test("every kind of card tells what happened, though its sender, weapon and some fighters are gone", async ({
  table,
}) => {
  await table.start({ world: cardWorld({ messages: SAMPLES }) });
  const gm = await table.seat();
  const told = [
    [
      "Critical",
      "18 damage",
      "Chest, deep",
      "−18 HP",
      "40 → 22",
      "Lung wound.",
      "There is no breath (PE). The legs are useless (Spd).",
      "from 3 to 20",
    ],
    [
      "To-hit 70 → edge +20% → +200 on d1000",
      "restarts at 94 of 99 HPS",
      "Miss",
      "The weapon is empty.",
      "has been deleted",
    ],
    ["Undone", "The GM moved the hit from Kit to Long gone."],
    [
      "Vera uses Dread",
      "−2 Mojo spent",
      "Narcolepsy. Sleep comes",
      "−10 Eye for 1 minute 30 seconds",
      "No longer comatose",
      "Has no Mojo: the GM decides",
    ],
    ["Vera draws Crowbar"],
    ["Vera reloads Revolver", "6 left"],
    ["Vera rolls Cool", "Failure", "72, needing 55 or less"],
    ["Hazard", "−4 IQ, for good.", "Loses an eye"],
    ["The sensors dim. −2 AWE"],
    [
      "End of melee 1",
      "−3 HP drowning",
      "−1 HP blood poisoned",
      "22 → 18",
      "−7 HP bleeding and suffocating",
      "+1 PE, +1 Spd",
      "Dread wears off.",
    ],
    ["1 day 2 hours", "58 lost, bleeding out.", "+28 Guts from rest", "Every wound closes."],
  ];
  await expect(cards(gm)).toHaveCount(told.length);
  for (const [index, phrases] of told.entries()) {
    for (const phrase of phrases) await expect(cards(gm).nth(index)).toContainText(phrase);
  }
  await cards(gm).nth(1).getByText("807 against 700").click();
  await expect(gm.getByRole("img", { name: "d1000: 607" }).locator("span")).toHaveText(["6", "0", "7"]);
  await expect(cards(gm).first().getByRole("img", { name: "Struck: Chest" })).toBeVisible();
});

test("a player's malformed or forged card runs no markup and offers nothing", async ({ table }) => {
  await table.start({ world: cardWorld() });
  const [gm, player] = [await table.seat("Gamemaster", { dice3d: 0 }), await table.seat("Player 1")];
  const markup = `"><img src="x" onerror="globalThis.ran = true">`;
  const { action, fighters, parts } = SAMPLES[6].system;
  const withEvent = (event) => cardMessage(action, fighters, [{ ...parts[0], events: [event] }]);
  const broken = [
    cardMessage({}, [], []),
    cardMessage({ kind: markup }, fighters, parts),
    cardMessage(action, [], parts),
    cardMessage(action, fighters, [{ fighter: 0 }]),
    cardMessage({ ...action, label: markup }, fighters, parts),
    withEvent({ ...parts[0].events[0], face: markup }),
    withEvent(null),
  ];
  const forged = [
    cardMessage({ ...action, of: "skill", label: markup }, fighters, parts),
    // A condition that nobody has declared is still named, since its module may only be turned off.
    withEvent({ type: "conditions", gained: [markup], lost: [], shocked: [] }),
    SAMPLES[0],
  ];
  await player.evaluate(
    (all) => ChatMessage.implementation.createDocuments(all).then(() => undefined),
    [...broken, ...forged],
  );

  await expect(cards(gm)).toHaveCount(broken.length + forged.length);
  await expect(cards(gm).filter({ hasText: "This card cannot be read." })).toHaveCount(broken.length);
  await expect(cards(gm).nth(broken.length)).toContainText(`Vera rolls ${markup}`);
  await expect(cards(gm).nth(broken.length + 1)).toContainText(markup);
  await expect(cards(gm).getByRole("button")).toHaveCount(0);
  await expect(cards(gm).locator("[onerror], img[src=x]")).toHaveCount(0);
  expect(await gm.evaluate(() => globalThis.ran)).toBeUndefined();
});

test("open arithmetic stays open when a card is drawn again, and a deleted GM's card keeps its controls", async ({
  table,
}) => {
  await table.start({ world: cardWorld({ messages: [{ ...SAMPLES[1], author: idFor("Deleted user") }, SAMPLES[0]] }) });
  const gm = await table.seat();
  await expect(cards(gm).first()).toContainText("Vera attacks");
  await expect(button(cards(gm).first(), "Undo")).toHaveCount(1);
  await openWorkings(lastCard(gm));
  await lastCard(gm).evaluate((card) => (card.dataset.old = ""));
  await gm.evaluate(() => game.settings.set("fracas", "revealPools", true).then(() => undefined));
  await expect(lastCard(gm)).not.toHaveAttribute("data-old");
  await expect(lastCard(gm).getByText("15 dice + 3 PS + 18 doubled − 18 halved = 18")).toBeVisible();
});
