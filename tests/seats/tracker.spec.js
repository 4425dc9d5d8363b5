import { tracker } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { turn } from "../support/play.js";
import { FEYD, fightWorld, PAUL } from "../support/tracker-fights.js";
import { currentName, TRACKER_ONLY, UNDRAWN } from "../support/tracker.js";

test("a player who owns no fighter gets none of the turn's controls, and none of the GM's", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL, FEYD]) });
  await turn(await table.seat("Gamemaster", UNDRAWN), "startCombat");
  const player = await table.seat("Player 2", TRACKER_ONLY);
  await expect(currentName(player)).toHaveText("Paul");
  await expect(tracker(player).getByRole("button", { name: /Pass|Delay|attack|More|GM tools|Forecast/ })).toHaveCount(
    0,
  );
});

test("a burst of changes redraws the tracker once", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL, FEYD]) });
  const gm = await table.seat("Gamemaster", TRACKER_ONLY);
  await expect.poll(() => gm.evaluate(() => game.combat.turns.map(({ initiative }) => initiative))).toEqual([2, 1]);
  const renders = await gm.evaluate(async () => {
    await ui.combat.render();
    const rendered = new Promise((resolve) => Hooks.once("renderFracasTracker", resolve));
    let count = 0;
    Hooks.on("renderFracasTracker", () => (count += 1));
    for (let change = 0; change < 200; change += 1) Hooks.callAll("fracas.settingChanged");
    await rendered;
    await ui.combat.render();
    return count - 1;
  });
  expect(renders).toBeGreaterThan(0);
  expect(renders).toBeLessThan(4);
});
