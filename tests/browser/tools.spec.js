import { selectToken, tracker } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { FEYD, fightWorld, PAUL, thugs } from "../support/tracker-fights.js";
import {
  expectAccessibleInBothThemes,
  moveTurn,
  openTools,
  passTime,
  row,
  TRACKER_ONLY,
  doGmAction,
} from "../support/tracker.js";

const KIT = { name: "Kit", type: "character", armour: { ar: 12, sdc: { value: 5, max: 30 } } };
const DYING = { name: "Ash", type: "persona", hps: { value: -1, max: 30 } };
const stored = (page, name, path) =>
  page.evaluate(([who, where]) => foundry.utils.getProperty(game.actors.getName(who).system, where), [name, path]);

test("harms and heals the selected tokens and nobody else, once for a double click", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL, KIT, ...thugs(1)]) });
  const gm = await table.seat("Gamemaster", { panels: ["combat", "board"] });
  await selectToken(gm, "Kit");
  await selectToken(gm, "Thug 1", { add: true });
  const tools = await openTools(gm);
  await expect(tools.getByRole("checkbox", { name: "Kit" })).toBeChecked();
  await tools.getByLabel("Amount").fill("7");
  await tools.getByRole("button", { name: "Harm" }).dblclick();
  await expect(row(gm, "Kit")).toContainText("HP 13/20");
  await expect(tools.getByRole("listitem").filter({ hasText: "Thug 1" })).toContainText("Guts 23/30");
  await expect(tools.getByLabel("Amount")).toHaveValue("7");
  await doGmAction(gm, ["Thug 1"], "Heal", { Amount: 2 });
  await expect(row(gm, "Thug 1")).toContainText("Guts 25/30");
  await expect(row(gm, "Paul")).toContainText("Guts 40/40");
});

test("with no map and no encounter, each tool works on the ticked fighters", async ({ table }) => {
  await table.start({
    world: {
      ...fightWorld([PAUL, KIT, DYING], { encounter: false, settings: { automation: "automatic" } }),
      scenes: [],
    },
  });
  const gm = await table.seat("Gamemaster", TRACKER_ONLY);
  const tools = await openTools(gm);
  const entry = (name) => tools.getByRole("listitem").filter({ hasText: name });

  await doGmAction(gm, ["Paul"], "Harm", { Amount: 60, Pool: "Mojo" });
  await expect(entry("Paul")).toContainText("Nutsoid");
  await doGmAction(gm, ["Paul"], "Intervene");
  await expect.poll(() => stored(gm, "Paul", "mojoFrozen")).toBe(false);
  await doGmAction(gm, ["Paul"], "Rest");
  await expect(entry("Paul")).toContainText("Mojo 10/10");
  const disturbed = await stored(gm, "Paul", "disturbed");
  await doGmAction(gm, ["Paul"], "Jostle");
  await expect.poll(() => stored(gm, "Paul", "disturbed")).toBe(disturbed + 1);

  await expect(entry("Ash")).toContainText("Bleeding");
  await doGmAction(gm, ["Ash"], "Treat");
  await expect(entry("Ash")).not.toContainText("Bleeding");

  await doGmAction(gm, ["Kit"], "Repair armour", { Amount: 10 });
  await expect.poll(() => gm.evaluate(() => game.actors.getName("Kit").itemTypes.armour[0].system.sdc.value)).toBe(15);
  table.dice([
    [100, 80],
    [100, 40],
    [20, 20],
  ]);
  await doGmAction(gm, ["Kit"], "Hazard", { Amount: 3, "Deep, %": 40 });
  await expect(entry("Kit")).toContainText("HP 17/20");

  await doGmAction(gm, ["Kit", "Paul"], "Set", { Condition: "Out of the fight" });
  await expect(entry("Out of the fight")).toHaveCount(2);
  await doGmAction(gm, ["Kit"], "Clear", { Condition: "Out of the fight" });
  await expect(entry("Out of the fight")).toContainText(["Paul"]);
});

test("time passes on the encounter's clock or the world's, and warns before a death", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL, FEYD, DYING]) });
  const gm = await table.seat("Gamemaster", TRACKER_ONLY);
  await openTools(gm);
  await moveTurn(gm, "Begin combat");
  await passTime(gm, 2, "melees", { clock: "This encounter" });
  await expect(tracker(gm).locator(".fracas-clock")).toHaveText("Precedence 30 s");
  await expect(row(gm, "Ash")).toContainText("HPS −4/30");
  await passTime(gm, 3, "hours", { clock: "The world", resting: true });
  await expect.poll(() => table.snapshot().time).toBe(10_800);
  await expect(tracker(gm).locator(".fracas-clock")).toHaveText("Precedence 30 s");

  await passTime(gm, 5, "minutes", { clock: "This encounter" });
  const warning = gm.locator("dialog.dialog");
  await expect(warning).toContainText("Ash");
  await gm.keyboard.press("Escape");
  await expect(warning).toHaveCount(0);
  await expect(row(gm, "Ash")).toContainText("HPS −4/30");
});

test("nobody selected, a bad number and too long a wait each get a message, and nothing is sent", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL]) });
  const gm = await table.seat("Gamemaster", TRACKER_ONLY);
  const tools = await openTools(gm);
  const alert = tools.getByRole("alert");
  await doGmAction(gm, [], "Harm");
  await expect(alert).toHaveText("Select tokens or tick fighters first.");
  await tools.getByRole("checkbox", { name: "Paul" }).check();
  for (const amount of ["-1", "1.5", "100001"]) {
    await tools.getByLabel("Amount").fill(amount);
    await tools.getByRole("button", { name: "Harm" }).press("Enter");
    await expect(alert).toHaveText("Give a whole number from 0 to 100000.");
    await expect(gm.getByLabel("Amount")).toBeFocused();
  }
  await doGmAction(gm, ["Paul"], "Hazard", { Amount: 1, "Deep, %": 101 });
  await expect(alert).toHaveText("Give a whole number from 0 to 100.");
  await passTime(gm, 3661, "days");
  await expect(alert).toHaveText("Give a whole number of days from 1 to 3660.");
  expect(table.snapshot().messages.filter(({ type }) => type === "card")).toEqual([]);
});

test("is accessible in both themes, with a problem showing", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL, KIT, DYING]) });
  const gm = await table.seat("Gamemaster", TRACKER_ONLY);
  await doGmAction(gm, ["Kit"], "Harm", { Amount: -1 });
  await expect(gm.locator("#fracas-tools").getByRole("alert")).toContainText("Give a whole number");
  await expectAccessibleInBothThemes(gm, "#fracas-tools");
});
