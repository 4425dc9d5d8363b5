import { expect, test } from "../support/index.js";
import { FEYD, fightWorld, PAUL, thugs } from "../support/tracker-fights.js";
import { openForecast, row, trackerButton } from "../support/tracker.js";

test.use({ panels: ["combat"] });

test("is not offered to a player whose fighter is in the encounter", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL, FEYD]) });
  const player = await table.seat("Player 1");
  await expect(row(player, "Paul")).toContainText("Guts 40/40");
  await expect(trackerButton(player, "Forecast")).toHaveCount(0);
});

test("leaves out the defeated", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL, ...thugs(2).map((thug) => ({ ...thug, guts: 1 }))]) });
  const gm = await table.seat();
  await gm.evaluate(() => game.combat.combatants.getName("Thug 1").actor.toggleStatusEffect("dead"));
  const window = await openForecast(gm);
  await expect(window.getByRole("rowheader", { name: /^Thug/ })).toHaveText([/Thug 2/]);
});

test("says why there can be no forecast", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL, { ...FEYD, side: "players" }]) });
  const gm = await table.seat();
  const window = await openForecast(gm);
  const again = () => window.getByRole("button", { name: "Run again" }).click();
  await expect(window.getByRole("alert")).toContainText("nobody is on the referee's");
  await gm.evaluate(() => game.actors.getName("Feyd").update({ "system.side": "referee", "system.handDamage": "abc" }));
  await again();
  await expect(window.getByRole("alert")).toContainText("“abc”, cannot be read");
  await gm.evaluate(() => game.combat.delete());
  await again();
  await expect(window.getByRole("alert")).toContainText("That encounter has ended");
});
