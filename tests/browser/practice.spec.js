import { practiceWorld } from "../../sandbox/practice-world.ts";
import { lastCard, prompts } from "../support/cards.js";
import { token } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { isSettled, OTHER_SCENES, sceneButton } from "../support/practice.js";
import { chooseTargets } from "../support/sheets.js";
import { attackButton, currentName, moveTurn, row, rowNames } from "../support/tracker.js";

const newest = (page) => page.evaluate(() => game.messages.contents.at(-1).id);

const soon = (read) => expect.poll(read, { intervals: [50] });

/** Gives the first answer, if the player is asked to defend, and waits until the card is done. */
async function answer(gm, player) {
  const answers = prompts(player).locator("button:enabled");
  await soon(async () => (await isSettled(gm)) || (await answers.count()) > 0).toBe(true);
  if (!(await isSettled(gm))) await answers.first().click();
  await soon(() => isSettled(gm)).toBe(true);
  await expect(prompts(player)).toHaveCount(0);
}

async function attack(seat, attacker, target, gm, player) {
  const before = await newest(gm);
  await attackButton(seat, attacker).click();
  if (target) await chooseTargets(seat, target);
  await soon(() => newest(gm)).not.toBe(before);
  await answer(gm, player);
}

test("the duel is played by clicks, with unscripted dice, to a knock-out", async ({ table }) => {
  await table.start({ world: practiceWorld() });
  // Most seeds give a duel several times as long.
  table.seedDice(24006);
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

test("a scene's button brings both seats to its fight, though the tracker has made a new encounter", async ({
  table,
}) => {
  await table.start({ world: practiceWorld() });
  const [gm, player] = [await table.seat(), await table.seat("Player 1", { noCanvas: true })];
  await gm.locator('#combat [data-action="createCombat"]').click();
  await expect(rowNames(gm)).toHaveCount(0);
  for (const [scene, hero, foe, size] of OTHER_SCENES) {
    await sceneButton(gm, scene).click();
    await expect(sceneButton(gm, scene)).toHaveAttribute("aria-pressed", "true");
    await expect(await token(gm, foe)).toBeVisible();
    for (const seat of [gm, player]) {
      await expect(row(seat, hero)).toBeVisible();
      await expect(rowNames(seat)).toHaveCount(size);
    }
  }
  await sceneButton(gm, "Pulp: The knife duel").click();
  await expect(rowNames(player)).toHaveText(["Paul", "Feyd"]);
});
