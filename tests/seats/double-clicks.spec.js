// A window is drawn again between the clicks of a double click, so the second may land on a new button.
import { button } from "../support/cards.js";
import { field, openEditor } from "../support/editors.js";
import { emptyWorld, expect, test } from "../support/index.js";
import { FEYD, fightWorld, PAUL } from "../support/tracker-fights.js";
import { openFightOptions, openForecast, trackerButton } from "../support/tracker.js";
import { duelWorld, shoot, takeSeats, untilQuiet } from "../support/writer.js";

test.use({ panels: ["combat"] });

/** Clicks with each count in turn, with no wait between. A count of 0 is a key, and 2 ends a double click. */
const clickAs = (control, ...counts) =>
  control.evaluate((element, details) => {
    for (const detail of details) element.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
  }, counts);

test("taking a default answers one question, however it is repeated", async ({ table }) => {
  await table.start({ world: duelWorld(1, { settings: { automation: "ask" }, kitOwner: "Player 1" }) });
  const [gm, player] = await takeSeats(table, "Gamemaster", "Player 1");
  await shoot(player);
  const asked = async () => {
    await untilQuiet(table, [gm]);
    return gm.evaluate(() => game.messages.contents[0].system.parts[0].question?.kind);
  };
  await clickAs(trackerButton(gm, "Take all defaults"), 0, 0);
  expect(await asked()).toBe("aim");
  await clickAs(trackerButton(gm, "Take all defaults"), 2);
  expect(await asked()).toBe("aim");
});

test("a double click removes one row of the hand-damage table", async ({ table }) => {
  await table.start({ world: emptyWorld() });
  const editor = await openEditor(await table.seat(), "Edit hand damage");
  await clickAs(button(editor, "Remove row 1"), 1);
  await expect(field(editor, "Meat, row 1")).toHaveValue("10");
  await clickAs(button(editor, "Remove row 1"), 2);
  await clickAs(button(editor, "Remove row 2"), 1);
  await expect(field(editor, "Meat, row 2")).toHaveValue("30");
  await expect(field(editor, "Meat, row 1")).toHaveValue("10");
});

test("a double click on Cancel does not run a forecast again", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL, FEYD].map((fighter) => ({ ...fighter, guts: 5000 }))) });
  const gm = await table.seat();
  const window = await openForecast(gm);
  await clickAs(button(window, "Cancel"), 1);
  await expect(window.getByRole("status")).toContainText("Cancelled");
  await clickAs(button(window, "Run again"), 2);
  await untilQuiet(table, [gm]);
  expect(await window.getByRole("status").count()).toBe(1);
});

test("a double click saves one fight file, and one roster", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL, FEYD]) });
  const gm = await table.seat();
  await gm.evaluate(() => {
    globalThis.saved = [];
    URL.createObjectURL = ({ type }) => String(globalThis.saved.push(type));
    HTMLAnchorElement.prototype.click = () => {};
  });
  await openFightOptions(gm);
  await clickAs(trackerButton(gm, "Export this fight"), 1, 2);
  await trackerButton(gm, "Roster").click();
  await clickAs(button(gm.locator("#fracas-roster"), "All actors"), 1, 2);
  await expect.poll(() => gm.evaluate(() => globalThis.saved.sort())).toEqual(["application/json", "text/csv"]);
});
