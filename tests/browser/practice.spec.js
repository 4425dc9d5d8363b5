import { practiceWorld } from "../../sandbox/practice-world.ts";
import { button, cards, lastCard, prompts } from "../support/cards.js";
import { token } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { chooseTargets } from "../support/sheets.js";
import { attackButton, currentName, moveTurn, row, rowNames } from "../support/tracker.js";

const sceneButton = (page, name) => button(page.getByRole("navigation", { name: "Scenes" }), name);
const newest = (page) => page.evaluate(() => game.messages.contents.at(-1).id);
const isSettled = (page) => page.evaluate(() => game.messages.contents.every(({ system }) => system.status !== "open"));

/** Gives each question its first answer, until no card is waiting. */
async function answerAll(gm, player) {
  await expect
    .poll(
      async () => {
        const answer = prompts(player).locator("button:enabled");
        if (await answer.count())
          await answer
            .first()
            .click({ timeout: 2000 })
            .catch(() => {});
        return isSettled(gm);
      },
      { intervals: [50], timeout: 20_000 },
    )
    .toBe(true);
}

async function attack(seat, attacker, target, gm, player) {
  const before = await newest(gm);
  await attackButton(seat, attacker).click();
  if (target) await chooseTargets(seat, target);
  await expect.poll(() => newest(gm)).not.toBe(before);
  await answerAll(gm, player);
}

test("the duel is played by clicks, with unscripted dice, to a knock-out", async ({ table }) => {
  test.slow();
  await table.start({ world: practiceWorld() });
  table.seedDice(1);
  const [gm, player] = [await table.seat(), await table.seat("Player 1")];
  await expect(gm.locator("#hint")).toContainText("Begin combat");
  await expect(rowNames(player)).toHaveText(["Paul", "Feyd"]);
  await expect(player.getByRole("navigation", { name: "Scenes" })).toHaveCount(0);
  await expect(gm.locator(".fracas-welcome")).toHaveCount(1);

  const fallen = () => gm.evaluate(() => game.combat.turns.find(({ actor }) => actor.system.guts.value <= 0)?.name);
  await moveTurn(gm, "Begin combat");
  for (let turn = 0; ; turn += 1) {
    const [seat, attacker, target] = turn % 2 === 0 ? [player, "Paul", "Feyd"] : [gm, "Feyd", "Paul"];
    await expect(currentName(seat)).toHaveText(attacker);
    await attack(seat, attacker, turn < 2 && target, gm, player);
    if (await fallen()) break;
    await moveTurn(gm, "Next turn");
  }
  await expect(row(gm, await fallen())).toContainText("Unconscious");
  await expect(lastCard(player)).toContainText("Unconscious");
});

const OTHERS = [
  ["EXP: The pump house", "Corporal Tusk", "Cistern crawler", 4],
  ["Painful: The loading dock", "Edda Marsh", "Gaffer Stroud", 3],
  ["Mixed: The last train", "Dolores Vane", "The conductor", 4],
];

for (const [scene, hero, foe, size] of OTHERS) {
  test(`${scene} brings both seats along, starts and takes an attack`, async ({ table }) => {
    await table.start({ world: practiceWorld() });
    table.seedDice(2);
    const gm = await table.seat();
    const player = await table.seat("Player 1", { noCanvas: scene.startsWith("Painful") });
    await sceneButton(gm, scene).click();
    await expect(sceneButton(gm, scene)).toHaveAttribute("aria-pressed", "true");
    await expect(await token(gm, foe)).toBeVisible();
    for (const seat of [gm, player]) {
      await expect(row(seat, hero)).toBeVisible();
      await expect(rowNames(seat)).toHaveCount(size);
    }
    await moveTurn(gm, "Begin combat");
    const first = await currentName(gm).textContent();
    const mine = await player.evaluate((name) => game.actors.getName(name).isOwner, first);
    await attack(mine ? player : gm, first, mine ? foe : hero, gm, player);
    await expect(cards(player).last()).toContainText(first);

    await sceneButton(gm, "Pulp: The knife duel").click();
    await expect(rowNames(player)).toHaveText(["Paul", "Feyd"]);
  });
}

test("a scene's button brings back its fight after the tracker has made a new encounter", async ({ table }) => {
  await table.start({ world: practiceWorld() });
  const gm = await table.seat();
  await gm.locator('#combat [data-action="createCombat"]').click();
  await expect(rowNames(gm)).toHaveCount(0);
  await sceneButton(gm, "EXP: The pump house").click();
  await expect(row(gm, "Corporal Tusk")).toBeVisible();
});
