import { Forecast } from "../../src/analysis/forecast.ts";
import { percent } from "../../src/analysis/percent.ts";
import { expect, test } from "../support/index.js";
import { api, tokenUuid } from "../support/play.js";
import { FEYD, fightOf, fightWorld, PAUL, thugs } from "../support/tracker-fights.js";
import { expectAccessibleInBothThemes, openForecast, row, TRACKER_ONLY, trackerButton } from "../support/tracker.js";

const cells = (window, name) => window.getByRole("row", { name: new RegExp(`^${name}`) }).getByRole("cell");
const finished = (window) =>
  expect(window.getByRole("status")).toContainText("From 10,000 fights", { timeout: 150_000 });

/** Nobody can be hurt, so that every fight runs to its last round. */
const ENDLESS = [{ ...PAUL, armour: 100 }, ...thugs(30).map((thug) => ({ ...thug, armour: 100 }))];

// Ten thousand fights take a while on a busy machine.
test.slow();

test("gives the figures that the rules give for the encounter as it stands, accessibly in both themes", async ({
  table,
}) => {
  await table.start({ world: fightWorld([PAUL, FEYD]) });
  const gm = await table.seat("Gamemaster", TRACKER_ONLY);
  const { fighters, options } = fightOf([PAUL, FEYD]);
  const forecast = new Forecast(fighters, options);
  forecast.play(10_000);
  const { wins, intervals, meanRounds, fighters: fates } = forecast.result();

  const window = await openForecast(gm);
  await finished(window);
  const { low, high } = intervals.players;
  await expect(cells(window, "Players win")).toHaveText([percent(wins.players), `${percent(low)} to ${percent(high)}`]);
  await expect(cells(window, "Feyd")).toHaveText([percent(fates[1].down), percent(fates[1].dead)]);
  await expect(window).toContainText(`${meanRounds.toFixed(1)} rounds on average`);
  await expect(window).toContainText("Tactics assumed");
  await expect(window.getByRole("listitem")).toHaveCount(await window.locator("svg rect").count());
  await expect(row(gm, "Paul")).toContainText("Guts 40/40");
  await expectAccessibleInBothThemes(gm, "#fracas-forecast");

  await api(gm, "harm", tokenUuid("Feyd"), 39);
  await expect(row(gm, "Feyd")).toContainText("Guts 1/40");
  await window.getByRole("button", { name: "Run again" }).press("Enter");
  await expect(window).toContainText("The players all but certainly win.");
});

test("names its encounter, says when it is out of date, and runs again on the one in view", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL, ...thugs(2).map((thug) => ({ ...thug, guts: 1 }))]) });
  const gm = await table.seat("Gamemaster", TRACKER_ONLY);
  const window = await openForecast(gm);
  await finished(window);
  await expect(window).toContainText("Encounter 1, Arena: not begun");
  await gm.evaluate(async () => {
    const combatants = game.combat.combatants.map(({ actorId, tokenId, sceneId }) => ({ actorId, tokenId, sceneId }));
    const next = await Combat.implementation.create({
      scene: game.combat.scene.id,
      combatants: combatants.slice(0, 2),
    });
    await next.activate();
  });
  await expect(window.getByRole("status")).toContainText("Out of date");
  await window.getByRole("button", { name: "Run again" }).click();
  await finished(window);
  await expect(window).toContainText("Encounter 2, Arena");
  await expect(window.getByRole("rowheader", { name: /^Thug/ })).toHaveCount(1);
  await gm.evaluate(() => Item.implementation.create({ name: "Dazed", type: "condition" }).then(Boolean));
  await expect(window.getByRole("status")).toContainText("Out of date");
});

test("a long forecast shows progress, leaves the page working, and stops when cancelled or closed", async ({
  table,
}) => {
  await table.start({ world: fightWorld(ENDLESS) });
  const gm = await table.seat("Gamemaster", TRACKER_ONLY);
  const window = await openForecast(gm);
  const played = async () => Number(await window.getByRole("progressbar").getAttribute("value"));
  await expect.poll(played).toBeGreaterThan(0);
  await row(gm, "Thug 01").getByRole("checkbox").check();
  await expect(trackerButton(gm, "Attack together (1)")).toBeVisible();
  await expect.poll(played).toBeGreaterThan(await played());
  await window.getByRole("button", { name: "Cancel" }).click();
  await expect(window.getByRole("status")).toContainText("Cancelled");
  await expect(window).toContainText("Most likely, neither side wins.");

  await window.getByRole("button", { name: "Run again" }).click();
  await expect(window.getByRole("progressbar")).toBeVisible();
  await window.getByRole("button", { name: "Close window" }).click();
  await expect(window).toHaveCount(0);
  await gm.evaluate(() => new Promise((resolve) => setTimeout(resolve, 700)));
  await expect(window).toHaveCount(0);
});
