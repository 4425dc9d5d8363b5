import strings from "../../lang/en.json" with { type: "json" };
import { button } from "../support/cards.js";
import { closeWindow, openSettings, selectToken, tracker } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { field } from "../support/sheets.js";
import { welcomeCard } from "../support/start.js";
import { moveTurn, openTools, rowNames } from "../support/tracker.js";

const options = (scope, label) => field(scope, label).getByRole("option");

test("a world that chooses EXP on the welcome has only EXP's words, until it plays all again", async ({ table }) => {
  const gm = await table.seat();
  await button(welcomeCard(gm), "EXP").click();
  await button(welcomeCard(gm), "Set up a sample fight").click();
  await expect(rowNames(gm)).toHaveCount(4);
  expect(table.snapshot().settings).toMatchObject({ "fracas.playsPulp": false, "fracas.playsPainful": false });
  await moveTurn(gm, "Begin combat");
  await moveTurn(gm, "Next unit");
  await expect(tracker(gm)).toContainText("Unit 2");
  await expect(tracker(gm)).not.toContainText(/Round|Melee/);
  await selectToken(gm, await rowNames(gm).first().innerText());
  await expect(gm.locator('#token-statuses [data-status-id="dead"]')).toHaveCount(1);
  await expect(gm.locator("#token-statuses")).not.toContainText(/Nutsoid|Shock/i);

  const settings = await openSettings(gm);
  await expect(settings).toContainText("EXP: Attack die");
  await expect(settings).not.toContainText(/Guts|Meat|Mojo|SDC|melee\.|\bego|Neuros/);
  await closeWindow(settings);

  const tools = await openTools(gm);
  await expect(options(tools, "Pool")).toHaveText(["HPS"]);
  await expect(options(tools, "Unit of time")).toHaveText(["units", "minutes", "hours", "days"]);
  await expect(field(tools, "Condition")).not.toContainText(/Nutsoid|Shock/i);

  await button(welcomeCard(gm), "All").press("Enter");
  await expect(options(tools, "Pool").first()).toHaveText(strings.FRACAS.Pool.life);
  await expect(tracker(gm)).toContainText("Round 2");
  await expect(button(tracker(gm), "Next round")).toBeVisible();
});
