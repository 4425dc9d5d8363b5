import { practiceWorld } from "../../sandbox/practice-world.ts";
import { lastCard, prompts } from "../support/cards.js";
import { expect, test } from "../support/index.js";
import { isSettled, OTHER_SCENES, sceneButton } from "../support/practice.js";
import { namesInFight } from "../support/start.js";

test.use({ panels: ["chat"] });

/** Has whoever is first attack the one of the two who is on the other side, if this seat's user plays them. */
function attackAsFirst([hero, foe]) {
  const { actor, token } = game.combat.combatant;
  if (game.user.isGM === actor.hasPlayerOwner) return null;
  const target = token.parent.tokens.getName(actor.hasPlayerOwner ? foe : hero);
  return game.fracas.attack({ attacker: token.uuid, targets: [target.uuid] });
}

test("each other scene brings both seats along, starts and takes an attack", async ({ table }) => {
  const world = practiceWorld();
  await table.start({ world: { ...world, settings: { ...world.settings, "fracas.welcomed": true } } });
  table.seedDice(2);
  const [gm, player] = [await table.seat(), await table.seat("Player 1")];
  for (const [scene, hero, foe, size] of OTHER_SCENES) {
    await sceneButton(gm, scene).click();
    await expect(sceneButton(gm, scene)).toHaveAttribute("aria-pressed", "true");
    for (const seat of [gm, player]) {
      await expect.poll(() => namesInFight(seat)).toEqual(expect.arrayContaining([hero, foe]));
      expect(await namesInFight(seat)).toHaveLength(size);
    }
    await gm.evaluate(() => game.combat.startCombat().then(() => {}));
    const current = (seat) => seat.evaluate(() => game.combat.started && game.combat.combatant?.name);
    for (const seat of [gm, player]) await expect.poll(() => current(seat)).toBeTruthy();
    const first = await current(gm);
    const result =
      (await player.evaluate(attackAsFirst, [hero, foe])) ?? (await gm.evaluate(attackAsFirst, [hero, foe]));
    expect(result, scene).toMatchObject({ ok: true });
    const answerFirst = (answers) => answers[0]?.click();
    await expect
      .poll(() =>
        prompts(player)
          .locator("button:not([disabled])")
          .evaluateAll(answerFirst)
          .then(() => isSettled(gm)),
      )
      .toBe(true);
    await expect(lastCard(player)).toContainText(first);
  }
});
