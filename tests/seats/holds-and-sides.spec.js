import { button, lastCard, prompts } from "../support/cards.js";
import { expect, test } from "../support/index.js";
import { fighterAt, strike, turn } from "../support/play.js";
import { arena, ego, encounter, PISTOL, runWorld } from "../support/scenes.js";
import { trackerButton } from "../support/tracker.js";

test.use({ panels: ["chat", "combat"] });

const VERA = ego("Vera", { side: "players" });

test("a player lets go of a foe from the tracker, and the keyboard stays on the holder's row", async ({ table }) => {
  const gm = await runWorld(table, arena([VERA, ego("Thug")], { namesShown: false }));
  const player = await table.seat("Player 1");
  table.dice([
    [100, 5],
    [100, 99],
    [20, 20],
    [20, 1],
  ]);
  await strike(gm, "Vera", "Thug", { weapon: "unarmed", manoeuvre: "grapple" });
  await trackerButton(player, "Let go of Foe 1").press("Enter");
  await expect(lastCard(player)).toContainText("Vera lets go of Foe 1");
  await expect(lastCard(player)).toContainText("No longer held");
  await expect(trackerButton(player, "Let go of Foe 1")).toHaveCount(0);
  expect((await fighterAt(gm, "Thug")).conditions).toEqual([]);
  await expect
    .poll(() => player.evaluate(() => document.activeElement.getAttribute("aria-label")))
    .toBe("More for Vera");
});

test("a side that is stopped while it awaits an answer does not go on once that has come", async ({ table }) => {
  const gang = ["Ash", "Bo"].map((name) => ego(name, { weapons: [PISTOL], eye: 90 }));
  const gm = await runWorld(table, arena([VERA, ...gang], { settings: { automation: "ask" } }));
  await turn(gm, "startCombat");
  if ((await encounter(gm)).current === "Vera") await turn(gm, "nextTurn");
  table.dice([
    [100, 10],
    [20, 3],
  ]);
  await trackerButton(gm, "Play the referee's side").click();
  await expect(prompts(gm)).toHaveCount(1);
  const { current } = await encounter(gm);
  await trackerButton(gm, "Stop playing the side").click();
  await expect(trackerButton(gm, "Play the referee's side")).toBeVisible();
  await button(prompts(gm), "Take it").click();
  await expect(lastCard(gm)).toContainText("3 damage");
  // Requests are carried out in order, so a turn that the side had asked for would have come before this.
  await button(lastCard(gm), "Undo").click();
  await expect(button(lastCard(gm), "Redo")).toBeVisible();
  expect([(await encounter(gm)).current, await gm.evaluate(() => game.messages.size)]).toEqual([current, 1]);
});
