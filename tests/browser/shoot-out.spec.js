import { shootoutFloor } from "../../sandbox/practice-floor.ts";
import { answerPrompt, button, cards, lastCard, openWorkings, prompts, redoCard, undoCard } from "../support/cards.js";
import { notifications, targetToken } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { api, expectReplayed, tokenUuid, turn } from "../support/play.js";
import { arena, ego, encounter, PISTOL } from "../support/scenes.js";
import { attackButton, expectAccessible, exportFight, openForecast, row, trackerButton } from "../support/tracker.js";

const CLUB = { name: "Club", damage: "+4" };
const GRENADE = { name: "Grenade", kind: "thrown", damage: "1d6", ammo: 1, radius: 3, range: 20 };
const armed = (name, side, weapon, square) => ({ fighter: ego(name, { side, guts: 99, weapons: [weapon] }), square });

/** The counting house's door is east of Vex. The guard stands between Ida and Lomas, and the other two are indoors. */
const CAST = [
  armed("Ida", "players", PISTOL, [0, 3]),
  armed("Lomas", "players", CLUB, [1, 5]),
  armed("Vex", "players", GRENADE, [2, 3]),
  armed("Thug", "referee", CLUB, [5, 3]),
  armed("Guard", "referee", CLUB, [1, 4]),
  armed("Cashier", "referee", PISTOL, [6, 3]),
];

async function countingHouse(table, seat) {
  const fighters = CAST.map(({ fighter }) => fighter);
  const world = arena(fighters, { options: { order: "sides" }, settings: { useMap: "enforce" } });
  const [scene] = world.scenes;
  for (const { fighter, square } of CAST) {
    const token = scene.tokens.find(({ name }) => name === fighter.name);
    Object.assign(token, { x: 100 * square[0], y: 100 * square[1] });
  }
  scene.walls = shootoutFloor([]).walls;
  await table.start({ world });
  table.seedDice(1);
  return table.seat("Gamemaster", seat);
}

const placeOf = (page, name) => page.evaluate((uuid) => [fromUuidSync(uuid).x, fromUuidSync(uuid).y], tokenUuid(name));

test("a shoot-out on the map, with a round that plays itself, replays to the same end", async ({ table }) => {
  const gm = await countingHouse(table);
  const player = await table.seat("Player 1");
  await turn(gm, "startCombat");

  await targetToken(player, "Cashier");
  await attackButton(player, "Ida").click();
  await expect(notifications(player).last()).toContainText("wholly behind cover");
  await button(player, "Open door").click();
  await expect(button(player, "Close door")).toBeVisible();
  await attackButton(player, "Ida").click();
  await expect(lastCard(player)).toContainText("Cashier");

  await targetToken(player, "Guard");
  await attackButton(player, "Lomas").click();
  await expect(lastCard(player)).toContainText("Guard");
  await openWorkings(lastCard(player));
  await expect(lastCard(player)).toContainText(/flank/i);

  table.dice([[100, 60]]);
  const thrown = await api(player, "attack", { attacker: tokenUuid("Vex"), spot: { x: 650, y: 350 } });
  expect(thrown).toMatchObject({ ok: true });
  await expect(lastCard(player)).toContainText("Grenade");

  await gm.evaluate(() => game.settings.set("fracas", "automation", "ask"));
  await turn(gm, "nextTurn");
  await expect(row(gm, "Thug").getByRole("button", { name: "Play this turn" })).toBeVisible();
  await expect(player.getByRole("button", { name: /^Play th/ })).toHaveCount(0);
  await expectAccessible(gm, "#combat");
  // The thug hits. Then the dodge fails, and the two after him miss.
  table.dice([[100, 5]]);
  await trackerButton(gm, "Play the referee's side").press("Enter");
  await expect(prompts(player)).toHaveCount(1);
  await expect(trackerButton(gm, "Stop playing the side")).toBeVisible();
  expect([await placeOf(player, "Thug"), (await encounter(gm)).current]).toEqual([[300, 300], "Thug"]);
  table.dice([
    [100, 90],
    [10, 4],
    [100, 90],
    [100, 90],
  ]);
  await answerPrompt(player, /^Dodge/);
  await expect.poll(() => encounter(player)).toMatchObject({ round: 2, current: "Ida" });
  expect(table.diceLeft).toEqual([]);

  const played = (page) => cards(page).filter({ hasText: "Why (GM only)" });
  await expect(played(gm)).toHaveCount(3);
  await expect(played(player)).toHaveCount(0);
  await expect(played(gm).first()).toContainText(/on Vex.*It moved 4 m.*% to hit/);
  await undoCard(played(gm).first());
  await expect.poll(() => placeOf(player, "Thug")).toEqual([500, 300]);
  await redoCard(played(gm).first());
  await expect.poll(() => placeOf(player, "Thug")).toEqual([300, 300]);

  const file = JSON.parse((await exportFight(gm)).text);
  expect(file.fighters.find(({ name }) => name === "Thug").at).toEqual([7, 7]);
  expect(file.steps.find((step) => step.target === "Guard").facing).toBe("flank");
  expect(file.steps.find((step) => step.blast).rolls).toHaveProperty("scatter");
  await expectReplayed([gm, player], file);
});

test("with the map in use a forecast starts from the tokens' places, until tactics are switched off", async ({
  table,
}) => {
  const window = await openForecast(await countingHouse(table, { panels: ["combat", "board"] }));
  await expect(window).toContainText("They start from their tokens' places");
  await window.getByRole("checkbox", { name: "Tactics" }).press("Space");
  await expect(window).toContainText("on a random enemy");
  await expect(window.getByRole("checkbox", { name: "Tactics" })).not.toBeChecked();
});
