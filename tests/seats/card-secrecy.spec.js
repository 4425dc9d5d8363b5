import { cardWorld, everyWord } from "../support/card-world.js";
import { answerPrompt, cards, lastCard, overruleCard, prompts, retarget } from "../support/cards.js";
import { chatMessages } from "../support/face.js";
import { expect, idFor, test } from "../support/index.js";
import { api, strike, tokenUuid } from "../support/play.js";
import { row, rowNames } from "../support/tracker.js";

test.use({ panels: ["chat"] });

const thrown = (page) => page.evaluate(() => game.dice3d.calls.map(({ dice }) => dice));

const MODES = {
  Public: { gm: true, sender: true, others: true },
  "Private to GMs": { gm: true, sender: true, others: false },
  "Blind to GMs": { gm: true, sender: false, others: false },
  "Self only": { gm: false, sender: true, others: false },
};

for (const [mode, sees] of Object.entries(MODES)) {
  test(
    `a whole attack in the mode "${mode}" shows its dice and result only to those who may see them`,
    { tag: "@v13" },
    async ({ table }) => {
      await table.start({ world: cardWorld({ only: ["Vera", "Paul"] }) });
      const pages = [];
      for (const user of ["Gamemaster", "Player 1", "Player 2", "Player 3"])
        pages.push(await table.seat(user, { dice3d: 0 }));
      const [gm, vera, paul, bystander] = pages;
      await vera.getByLabel("Roll mode").selectOption({ label: mode });
      table.dice([
        [100, 45],
        [100, 62],
        [10, 5],
      ]);
      await strike(vera, "Vera", "Paul", { weapon: "Knife" });
      await expect(prompts(paul)).toContainText("How does Paul defend?");
      if (!sees.others) expect(await everyWord(lastCard(paul))).not.toMatch(/45|Vera|Knife/);
      await answerPrompt(paul, "Dodge");

      for (const [page, open] of [
        [gm, sees.gm],
        [vera, sees.sender],
        [paul, sees.others],
        [bystander, sees.others],
      ]) {
        await page.waitForFunction(() => game.messages.contents[0]?.system.status === "done");
        if (open) await expect(lastCard(page)).toContainText("6 damage");
        else if (page === vera)
          await expect(cards(page)).toHaveText([/^\s*Vera attacks\s+Knife\s+Only the GM sees the result.\s*$/]);
        else await expect(cards(page)).toHaveText(page === gm ? [/^\s*A private roll\s+Undo\s*$/] : []);
        expect((await thrown(page)).flat()).toEqual(
          open
            ? [
                [100, 45],
                [100, 62],
                [10, 5],
              ]
            : [],
        );
      }
    },
  );
}

test("no card gives a player an NPC's name, defences, bonuses or pools, until the GM reveals them", async ({
  table,
}) => {
  const fighting = ["Grimsby", "Warden", "Brutus", "Okra"];
  await table.start({ world: cardWorld({ fighting, settings: { automation: "automatic" } }) });
  const [gm, player] = [await table.seat(), await table.seat("Player 1")];
  const attacks = [
    [
      player,
      "Okra",
      "Rifle",
      "Warden",
      [
        [1000, 900],
        [10, 6],
      ],
      "−6 HPS",
      /Warden|687|94|88/,
    ],
    [
      player,
      "Vera",
      "Knife",
      "Grimsby",
      [
        [100, 45],
        [100, 62],
        [10, 9],
      ],
      "−7 Guts",
      /Grimsby|3 armour|97|90/,
    ],
    [
      gm,
      "Grimsby",
      "Cosh",
      "Vera",
      [
        [100, 45],
        [100, 62],
        [10, 5],
      ],
      "−4 Guts",
      /Grimsby|83|Brawl|2 weapon/,
    ],
    [
      player,
      "Ash",
      "Sabre",
      "Brutus",
      [
        [20, 12],
        [20, 2],
        [4, 1],
        [4, 1],
      ],
      "−2 Armour SDC",
      /Brutus|17|79|77/,
    ],
  ];
  for (const [page, attacker, weapon, target, dice, loss, secrets] of attacks) {
    table.dice(dice);
    await strike(page, attacker, target, { weapon });
    for (const seat of [gm, player]) await expect(lastCard(seat)).toContainText(loss);
    expect(await everyWord(lastCard(player))).not.toMatch(secrets);
    for (const secret of secrets.source.split("|")) expect(await everyWord(lastCard(gm))).toContain(secret);
  }
  const stored = table.snapshot().messages.map(({ speaker, content, flavor }) => [speaker.alias, content, flavor]);
  expect(JSON.stringify(stored)).not.toMatch(/Grimsby|Warden|Brutus/);

  await overruleCard(cards(gm).last(), "Halve");
  await expect(lastCard(player)).toContainText("−1 Armour SDC");
  await retarget(lastCard(gm), "Okra");
  await expect(lastCard(player)).toContainText("−1 HPS");
  expect(await everyWord(lastCard(player))).not.toMatch(/Brutus|17/);

  for (const [key, shown] of [
    ["revealNames", "Warden"],
    ["revealArmour", "needing 687"],
    ["revealPools", "94 → 88"],
  ]) {
    await expect(cards(player).first()).not.toContainText(shown);
    await gm.evaluate((name) => game.settings.set("fracas", name, true).then(() => undefined), key);
    await expect(cards(player).first()).toContainText(shown);
  }
});

test("a hidden fighter has no row for players", async ({ table }) => {
  await table.start({ world: cardWorld({ only: ["Paul", "Lurker"], fighting: ["Paul", "Lurker"] }) });
  const [gm, player] = [await table.seat(), await table.seat("Player 1")];
  await api(gm, "harm", ["Paul", "Lurker"].map(tokenUuid), 3);
  await expect(lastCard(gm).locator(".fracas-card-row")).toHaveText([/Paul/, /Lurker/]);
  await expect(lastCard(player).locator(".fracas-card-row")).toHaveText([/Paul/]);
  await api(gm, "harm", tokenUuid("Lurker"), 3);
  await expect(cards(player)).toHaveText([/Paul/, "A private roll"]);
});

test("world time shows a player no card for an NPC that bleeds off the scene", async ({ table }) => {
  await table.start({ world: cardWorld({ only: ["Vera", "Brutus"] }) });
  const [gm, player] = [await table.seat(), await table.seat("Player 1")];
  await gm.evaluate(async (id) => {
    const wounds = [{ id: "heart", kind: "heart", location: "chest", damage: 5 }];
    await game.actors.get(id).update({ "system.body.wounds": wounds });
    await game.time.advance(15);
  }, idFor("Brutus"));
  await expect(cards(player)).toHaveText([/bleeding out/]);
  await gm.evaluate(async (id) => {
    await game.scenes.active.tokens.get(id).delete();
    await game.time.advance(15);
  }, idFor("Brutus"));
  await expect(cards(gm)).toHaveCount(2);
  await gm.evaluate(() => ChatMessage.implementation.create({ content: "Next!" }).then(() => undefined));
  await expect(chatMessages(player)).toHaveText([/bleeding out/, /Next!/]);
});

test.describe("with the tracker", () => {
  test.use({ panels: ["chat", "combat"] });

  test("hiding a token in mid-fight takes it off a player's tracker and earlier cards, until it is shown", async ({
    table,
  }) => {
    const fighting = ["Paul", "Grimsby"];
    await table.start({ world: cardWorld({ only: fighting, fighting }) });
    const [gm, player] = [await table.seat(), await table.seat("Player 1")];
    const hide = (hidden) =>
      gm.evaluate(
        ([id, data]) =>
          game.scenes.active.tokens
            .get(id)
            .update(data)
            .then(() => undefined),
        [idFor("Grimsby"), { hidden }],
      );
    await api(gm, "harm", fighting.map(tokenUuid), 3);
    await expect(lastCard(player)).toContainText("Foe 1");
    await expect(row(gm, "Grimsby")).toContainText("Foe 1");

    await hide(true);
    await expect(rowNames(player)).toHaveText(["Paul"]);
    await expect(lastCard(player).locator(".who")).toHaveText(["Paul"]);
    await expect(row(gm, "Grimsby")).toContainText("Hidden");
    await hide(false);
    await expect(rowNames(player)).toHaveText(["Foe 1", "Paul"]);
    await expect(lastCard(player)).toContainText("Foe 1");
  });
});
