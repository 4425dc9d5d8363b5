// Play under Foundry's own sidebar, which shows the tracker or the chat and never both.
import { cardWorld, poolValue } from "../support/card-world.js";
import { button, lastCard, openTab, popUps, prompts, tray } from "../support/cards.js";
import { effectData } from "../support/effects.js";
import { expect, idFor, test } from "../support/index.js";
import { strike } from "../support/play.js";
import { dialog } from "../support/sheets.js";
import { attackButton, expectAccessible, moveTurn, rowNames } from "../support/tracker.js";

const NARROW = { width: 1100, height: 720 };
const KNIFE_HIT = [
  [100, 45],
  [100, 62],
  [10, 5],
];

const say = (page, content) =>
  page.evaluate((text) => ChatMessage.implementation.create({ content: text }).then(() => undefined), content);

test("away from the chat, the sandbox pops a message up for five seconds, and not again when it changes", async ({
  table,
}) => {
  await table.start({ world: cardWorld({ only: [] }) });
  const page = await table.seat("Player 1", { oneTab: true });
  await page.clock.install();
  await say(page, "Hello");
  await expect(popUps(page)).toContainText("Hello");
  await page.clock.runFor(5000);
  await expect(popUps(page)).toHaveCount(0);
  await page.evaluate(() => game.messages.contents[0].update({ content: "Changed" }).then(() => undefined));
  await page.setViewportSize(NARROW);
  await say(page, "No room");
  await expect(page.locator("#chat .chat-message")).toContainText(["Changed", "No room"]);
  await expect(popUps(page)).toHaveCount(0);
});

test("a question outlasts Escape and a reload on the Combat tab, and both sides see its result", async ({ table }) => {
  await table.start({ world: cardWorld({ only: ["Vera", "Paul"] }) });
  const gm = await table.seat("Gamemaster", { oneTab: true, viewport: NARROW });
  const paul = await table.seat("Player 2", { oneTab: true, viewport: NARROW });
  await openTab(paul, "combat");
  table.dice(KNIFE_HIT);
  await strike(gm, "Vera", "Paul", { weapon: "Knife" });
  await expect(tray(gm)).toContainText("Waiting for Player 2 to defend.");
  await expect(tray(paul)).toContainText("How does Paul defend?");
  await table.reload(paul);
  await expect(tray(paul)).toContainText("How does Paul defend?");
  await openTab(paul, "combat");
  await expectAccessible(paul, "#fracas-card-tray");
  await paul.keyboard.press("Escape");
  await button(tray(paul), "Dodge").click();
  for (const page of [gm, paul]) await expect(tray(page)).toContainText("6 damage");

  await button(tray(gm), "Close window").click();
  await openTab(paul, "chat");
  for (const page of [gm, paul]) await expect(tray(page)).toHaveCount(0);
});

test("a box that is ticked in one copy of a card counts when another copy is answered", async ({ table }) => {
  await table.start({ world: cardWorld({ only: ["Ash", "Kit"] }) });
  const [gm, kit] = [await table.seat("Gamemaster", { panels: [] }), await table.seat("Player 2", { oneTab: true })];
  table.dice([
    [20, 12],
    [20, 2],
    [4, 2],
    [4, 2],
    [20, 19],
  ]);
  await strike(gm, "Ash", "Kit", { weapon: "Sabre" });
  await tray(kit).getByRole("checkbox", { name: "Roll with the blow" }).check();
  await openTab(kit, "chat");
  await button(prompts(kit), "Parry").click();
  await expect(lastCard(kit)).toContainText("Rolls with it, and takes half.");
});

test("later messages do not push a question out of the chat log's view", async ({ table }) => {
  await table.start({ world: cardWorld({ only: ["Vera", "Paul"] }) });
  const gm = await table.seat("Gamemaster", { panels: ["chat"] });
  table.dice(KNIFE_HIT);
  await strike(gm, "Vera", "Paul", { weapon: "Knife" });
  await expect(prompts(gm)).toHaveCount(1);
  await say(gm, "<p>Chatter</p>".repeat(80));
  await expect(gm.getByText("Chatter").last()).toBeInViewport();
  await expect(button(prompts(gm), "Dodge")).toBeInViewport();
  await button(prompts(gm), "Dodge").click();
  await expect.poll(() => poolValue(gm, "Paul", "guts")).toBe(34);
});

test("an onlooker's pop-up stays visible when its card changes", { tag: "@v13" }, async ({ table }) => {
  await table.start({ world: cardWorld({ only: ["Paul"] }) });
  const [gm, onlooker] = [
    await table.seat("Gamemaster", { panels: ["chat"] }),
    await table.seat("Player 3", { oneTab: true, noCanvas: true }),
  ];
  await onlooker.clock.install();
  await onlooker.clock.pauseAt(Date.now() + 60_000);
  await gm.evaluate(() => game.fracas.harm(game.actors.getName("Paul"), 3));
  await expect(popUps(onlooker)).toContainText("−3 Guts");
  await button(lastCard(gm), "Undo").click();
  await expect(popUps(onlooker)).toContainText("Undone");
  await expect(popUps(onlooker)).toHaveCSS("opacity", "1");
});

const SAMPLES = {
  Pulp: {
    cast: ["Marlo Quill", "Mob gunner", "Lantern cultist"],
    stat: "eye",
    pools: ["guts"],
    answers: [[], ["Dodge"]],
  },
  EXP: { cast: ["Mother Tansy", "Saltflat raider", "Glass lurker"], stat: "dex", pools: ["hps"], answers: [[], []] },
  Painful: {
    cast: ["Ines Calloway", "Alley tough", "Mister Ballast"],
    stat: "pp",
    pools: ["hp", "sdc"],
    answers: [["Let the roll stand"], ["Dodge", "Roll d20"]],
  },
};

/** Each die falls one short of its top, once the faces given for its size have been used. */
function loadDice(page, faces) {
  return page.evaluate((left) => {
    globalThis.scriptedFaces = async (sides, count) =>
      Array.from({ length: count }, () => left[sides]?.shift() ?? sides - 1);
  }, faces);
}

for (const [ruleset, { cast, stat, pools, answers }] of Object.entries(SAMPLES)) {
  test(
    `the ${ruleset} sample plays from click to damage, with an effect on a player who stays on the Combat tab`,
    // The versions differ in how they set up a scene and store an effect, which one sample shows.
    { tag: ruleset === "Pulp" ? ["@v13"] : [] },
    async ({ table }) => {
      const [hero, foe, otherFoe] = cast;
      const gm = await table.seat("Gamemaster", { oneTab: true });
      const player = await table.seat("Player 1", { oneTab: true });
      await openTab(player, "combat");
      await tray(gm).getByRole("combobox").selectOption({ label: ruleset });
      await button(tray(gm), "Set up a sample fight").click();
      await expect(rowNames(gm)).toHaveCount(4);

      const stored = () => table.snapshot().actors.find(({ name }) => name === hero).system.attributes[stat];
      const base = stored();
      const effect = effectData(table, "Blessed", [
        [`system.attributes.${stat}`, 10],
        [`system.${pools[0]}.value`, 10],
      ]);
      await gm.evaluate(
        async ([name, user, data]) => {
          const actor = game.actors.getName(name);
          await actor.update({ [`ownership.${user}`]: 3 });
          await actor.createEmbeddedDocuments("ActiveEffect", [data]);
          await game.settings.set("fracas", "revealNames", true);
        },
        [hero, idFor("Player 1"), effect],
      );
      await moveTurn(gm, "Begin combat");

      const shown = (name) =>
        gm.evaluate(
          ([wanted, keys]) => keys.reduce((sum, key) => sum + game.actors.getName(wanted).system[key].value, 0),
          [name, pools],
        );
      for (const [page, attacker, target, replies] of [
        [player, hero, foe, answers[0]],
        [gm, otherFoe, hero, answers[1]],
      ]) {
        const before = await shown(target);
        const cardAt = (client) => tray(client).locator(".fracas-card", { hasText: `${attacker} attacks` });
        await loadDice(page, { 100: [10] });
        await loadDice(page === gm ? player : gm, { 20: [1] });
        await attackButton(page, attacker).click();
        await button(dialog(page), target).click();
        for (const reply of replies) await button(cardAt(player), reply).click();
        for (const client of [page, player]) await expect(cardAt(client)).toContainText(/−\d+ (Guts|HP|SDC)/);
        const damage = Number(/(\d+) damage/.exec(await cardAt(player).innerText())[1]);
        await expect.poll(() => shown(target)).toBe(before - damage);
      }
      expect(stored()).toBe(base);
    },
  );
}
