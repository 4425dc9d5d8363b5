import { button, cards } from "../support/cards.js";
import { expect, test } from "../support/index.js";
import { arena, ego, runWorld } from "../support/scenes.js";
import { thugs } from "../support/tracker-fights.js";
import { trackerButton } from "../support/tracker.js";
import { targetToken, selectToken } from "../support/face.js";

test.use({ panels: ["chat", "combat", "board"] });

const focused = (page) => expect.poll(() => page.evaluate(() => document.activeElement.textContent.trim()));

test("the keyboard keeps its place on a group's card as that is drawn again", async ({ table }) => {
  const gang = thugs(10);
  const gm = await runWorld(
    table,
    arena([ego("Vera", { side: "players" }), ...gang], { settings: { automation: "ask" } }),
  );
  for (const { name } of gang) await selectToken(gm, name, { add: true });
  await targetToken(gm, "Vera");
  table.seedDice(1);
  table.dice(gang.map(() => [100, 10]));
  await trackerButton(gm, "Attack together (10)").click();
  const card = cards(gm).first();
  const line = (name) => card.locator(".fracas-group-line").filter({ hasText: name });

  // Nine questions are left, so the answered line drops into the fold.
  await button(line("Thug 01"), "Take it").press("Enter");
  await expect(card).toContainText("9 still to be settled");
  await focused(gm).toMatch(/^Thug 02/);

  await button(card, "Undo all").press("Enter");
  await expect(button(card, "Redo all")).toBeVisible();
  await focused(gm).toBe("Redo all");
});
