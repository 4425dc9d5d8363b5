import { lastCard } from "../support/cards.js";
import { startCountingHouse } from "../support/counting-house.js";
import { expect, test } from "../support/index.js";

test.use({ panels: ["board", "chat"] });

test("an NPC played ahead of its turn has a fresh move, and its run ends with the fight", async ({ table }) => {
  await startCountingHouse(table);
  const gm = await table.seat();
  const move = (method) => gm.evaluate((name) => game.combat[name]().then(() => {}), method);
  const guard = () =>
    gm.evaluate(() => {
      const { y, actor } = canvas.scene.tokens.getName("Door guard");
      return [y, actor.statuses.has("running")];
    });
  const walk = (y) => gm.evaluate((y) => canvas.scene.tokens.getName("Door guard").move({ x: 200, y }), y);
  await move("startCombat");
  await move("nextTurn");
  await walk(1000);
  await expect.poll(guard).toEqual([1000, true]);
  await move("nextRound");
  await gm.evaluate(() => game.fracas.playTurn(game.combat.combatants.getName("Door guard")));
  await expect(lastCard(gm)).toContainText(/Door guard attacks.*It moved 10 m/s);
  await expect.poll(guard).toEqual([500, false]);

  await move("nextRound");
  await move("nextTurn");
  await walk(1100);
  await expect.poll(guard).toEqual([1100, true]);
  await move("delete");
  await expect.poll(guard).toEqual([1100, false]);
});
