import { notifications, selectToken, targetToken, token, tracker } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { FEYD, fightWorld, PAUL, thugs } from "../support/tracker-fights.js";
import {
  attackButton,
  currentName,
  expectAccessible,
  moveTurn,
  openFightOptions,
  openRow,
} from "../support/tracker.js";
import { row, rowNames, rows, trackerButton, doGmAction } from "../support/tracker.js";

const values = (page) => rows(page).locator(".fracas-turn-value");
const chooser = (page) => page.locator(".fracas-ask");
const character = (name, rest) => ({ name, type: "character", ...rest });

test("shows the order, the clock and pools, and keeps an NPC's secrets until they are revealed", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL, FEYD]) });
  const [gm, player] = [await table.seat(), await table.seat("Player 1")];
  await expect(rowNames(gm)).toHaveText(["Paul", "Feyd"]);
  await expect(values(gm)).toHaveText(["1625", "1575"]);
  await expect(row(gm, "Feyd")).toContainText("Guts 40/40");
  await expect(rowNames(player)).toHaveText(["Paul", /^Foe \d$/]);
  await expect(values(player)).toHaveText(["1625"]);
  await expect(rows(player).last()).not.toContainText("Guts");
  // This world's ids are names padded with zeros.
  expect(await tracker(player).innerHTML()).not.toMatch(/Feyd(?!0)|1575/);

  await moveTurn(gm, "Begin combat");
  await moveTurn(gm, "Next round");
  await expect(tracker(player).locator(".fracas-clock")).toHaveText("Precedence 2 s");
  await gm.evaluate(async () => {
    for (const key of ["revealNames", "revealArmour", "revealPools"]) await game.settings.set("fracas", key, true);
  });
  await expect(values(player)).toHaveText(["1625", "1575"]);
  await expect(row(player, "Feyd")).toContainText("Guts 40/40");

  await (await openRow(gm, "Feyd")).getByRole("button", { name: "Hide" }).click();
  await expect(row(gm, "Feyd")).toContainText("Hidden");
  await expect(rowNames(player)).toHaveText(["Paul"]);
});

test(
  "a half shows, and three equal thugs keep one order at every seat and after a reload",
  { tag: "@v13" },
  async ({ table }) => {
    const weak = (name, meat, brawl) => ({ name, type: "ego", meat, brawl });
    const settings = { revealNames: true };
    await table.start({ world: fightWorld([weak("Low", 2, 17), weak("Half", 5, 7), ...thugs(3)], { settings }) });
    const [gm, player] = [await table.seat(), await table.seat("Player 1")];
    await expect(values(gm)).toHaveText(["1000", "1000", "1000", "17.5", "17"]);
    for (const seat of [gm, player])
      await expect(rowNames(seat)).toHaveText(["Thug 1", "Thug 2", "Thug 3", "Half", "Low"]);

    const last = await openRow(gm, "Thug 3");
    await expect(last.getByRole("button", { name: "Move later" })).toHaveCount(0);
    await last.getByRole("button", { name: "Move earlier" }).click();
    await expect(rowNames(gm)).toHaveText(["Thug 1", "Thug 3", "Thug 2", "Half", "Low"]);
    await row(gm, "Thug 1").click({ button: "right" });
    await gm.getByRole("menuitem", { name: "Move later" }).click();
    const moved = ["Thug 3", "Thug 1", "Thug 2", "Half", "Low"];
    for (const seat of [gm, player]) await expect(rowNames(seat)).toHaveText(moved);
    for (const seat of [gm, player]) await expect(rowNames(await table.reload(seat))).toHaveText(moved);
  },
);

test("the row of a deleted actor is drawn last, keeps its name from players, and can be removed", async ({ table }) => {
  const dying = (name, side) => ({ name, side, type: "persona", hps: { value: -1, max: 30 } });
  const standing = (name, side) => ({ name, side, type: "persona" });
  const cast = [
    dying("Doomed", "referee"),
    standing("Guard", "referee"),
    dying("Ash", "players"),
    standing("Birch", "players"),
  ];
  await table.start({ world: fightWorld(cast) });
  const [gm, player] = [await table.seat(), await table.seat("Player 1")];
  await moveTurn(gm, "Begin combat");
  await expect(row(gm, "Doomed")).toContainText("Bleeding");
  await gm.evaluate(() => game.actors.getName("Doomed").delete());
  await expect(row(gm, "Doomed")).toContainText("Actor missing");
  await table.reload(gm);
  await expect(row(gm, "Ash")).toContainText("HPS −1/30");
  await expect(rowNames(gm)).toHaveText(["Ash", "Birch", "Guard", "Doomed"]);
  await expect(values(gm)).toHaveText(["Players", "Players", "Referee"]);
  await expect(currentName(gm)).toHaveText("Birch");
  await expect(rows(player)).toHaveCount(4);
  await expect(tracker(player)).not.toContainText("Doomed");
  await (await openRow(gm, "Doomed")).getByRole("button", { name: "Remove" }).click();
  await expect(rows(player)).toHaveCount(3);
});

test("the current fighter's owner can delay and pass, and the GM can give the action back", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL, FEYD, ...thugs(1)]) });
  const [gm, player, other] = [await table.seat(), await table.seat("Player 1"), await table.seat("Player 2")];
  await moveTurn(gm, "Begin combat");
  await expect(currentName(other)).toHaveText("Paul");
  await expect(tracker(other).getByRole("button", { name: /Pass|Delay|attack|More/ })).toHaveCount(0);
  await moveTurn(player, "Delay");
  await expect(row(player, "Paul")).toContainText("Delayed");
  await expect(currentName(gm)).toHaveText("Feyd");
  await trackerButton(gm, "Pass").dblclick();
  await expect(currentName(gm)).toHaveText("Thug 1");
  await expect(row(gm, "Feyd")).toContainText("Acted");
  await (await openRow(gm, "Feyd")).getByRole("button", { name: "Give back an action" }).click();
  await expect(row(gm, "Feyd")).not.toContainText("Acted");
  await moveTurn(gm, "Pass");
  await expect(currentName(player)).toHaveText("Paul");
});

test(
  "under initiative it shows the pass and attacks left, and the GM can roll again",
  { tag: "@v13" },
  async ({ table }) => {
    const cast = [
      character("Kit", { attacks: 2, bonuses: { initiative: 2 } }),
      character("Rook", { side: "referee", attacks: 3 }),
    ];
    await table.start({ world: fightWorld(cast) });
    const [gm, player] = [await table.seat(), await table.seat("Player 1")];
    table.dice([
      [20, 9],
      [20, 15],
    ]);
    await moveTurn(gm, "Begin combat");
    await expect(values(gm)).toHaveText(["15", "11"]);
    await expect(row(gm, "Rook")).toContainText("3 attacks left");
    await expect(rows(player).first()).not.toContainText("left");
    await moveTurn(gm, "Pass");
    await moveTurn(player, "Pass");
    await expect(tracker(player)).toContainText("Initiative 0 s · Melee 1 · Pass 2");
    await expect(row(player, "Kit")).toContainText("1 attack left");
    table.dice([[20, 20]]);
    await (await openRow(gm, "Kit")).getByRole("button", { name: "Re-roll initiative" }).click();
    await expect(values(player), "Kit has yet to act in this pass").toHaveText(["15", "22"]);
    await table.expectDiceUsed();
  },
);

test("an encounter can have its own order and Painful Rules", async ({ table }) => {
  await table.start({ world: fightWorld([{ ...PAUL, brawl: 5 }, FEYD]) });
  const gm = await table.seat();
  await moveTurn(gm, "Begin combat");
  await expect(rowNames(gm)).toHaveText(["Feyd", "Paul"]);
  await openFightOptions(gm);
  await tracker(gm).getByRole("combobox", { name: "Order of turns" }).selectOption("sides");
  await expect(rowNames(gm)).toHaveText(["Paul", "Feyd"]);
  await tracker(gm).getByRole("combobox", { name: "Painful Rules" }).selectOption("on");
  await expect(row(gm, "Paul")).toContainText("8 attacks left");
  expect(table.snapshot().combats[0].system).toMatchObject({ order: "sides", painful: "on" });
});

test("a row's attack remembers its target, yields to a targeted token, and asks on a shift-click", async ({
  table,
}) => {
  await table.start({ world: fightWorld([PAUL, ...thugs(2)], { settings: { revealNames: true } }) });
  const [gm, player] = [await table.seat(), await table.seat("Player 1")];
  const hit = () =>
    table.dice([
      [100, 10],
      [100, 90],
      [10, 5],
    ]);
  const expectGuts = async (first, second) => {
    await expect(row(gm, "Thug 1")).toContainText(`Guts ${first}/30`);
    await expect(row(gm, "Thug 2")).toContainText(`Guts ${second}/30`);
    await moveTurn(gm, "Next round");
  };
  await moveTurn(gm, "Begin combat");
  hit();
  await attackButton(player, "Paul").click();
  await chooser(player).getByRole("button", { name: "Thug 2" }).click();
  await expect(row(player, "Paul")).toContainText("Acted");
  await expectGuts(30, 24);

  await table.reload(player);
  await expect(attackButton(player, "Paul")).toHaveAccessibleName("Paul: attack Thug 2 with Crysknife");
  hit();
  await attackButton(player, "Paul").click();
  await expectGuts(30, 18);

  await targetToken(player, "Thug 1");
  await expect(attackButton(player, "Paul")).toHaveAccessibleName("Paul: attack Thug 1 with Crysknife");
  hit();
  await attackButton(player, "Paul").click();
  await expectGuts(24, 18);

  hit();
  await attackButton(player, "Paul").click({ modifiers: ["Shift"] });
  await chooser(player).getByRole("button", { name: "Thug 2" }).click();
  await expectGuts(24, 12);
  await table.expectDiceUsed();
});

test("eight thugs attack in one click, leaving out the down and the spent", async ({ table }) => {
  const gang = thugs(10).with(0, { ...thugs(10)[0], guts: { value: -10, max: 30 } });
  await table.start({ world: fightWorld([{ ...PAUL, brawl: 5 }, ...gang]) });
  const gm = await table.seat();
  await moveTurn(gm, "Begin combat");
  await moveTurn(gm, "Pass");
  await trackerButton(gm, "Attack together").click();
  await expect(notifications(gm).last()).toContainText("Select the tokens of the NPCs");
  for (const { name } of gang) await selectToken(gm, name, { add: true });
  await expect(row(gm, "Thug 05").getByRole("checkbox")).toBeChecked();
  await targetToken(gm, "Paul");
  table.dice(Array(8).fill([100, 99]));
  await trackerButton(gm, "Attack together (10)").click();
  await expect(rows(gm).filter({ hasText: "Acted" })).toHaveCount(9);
  await expect(notifications(gm).filter({ hasText: "Left out" })).toContainText("Thug 01 and Thug 02");
  await table.expectDiceUsed();
  await expect
    .poll(() => table.snapshot().messages.filter(({ system }) => system.action?.kind === "attack").length)
    .toBe(8);
  await trackerButton(gm, "Attack together (10)").click();
  await expect(notifications(gm).filter({ hasText: "None of the selected NPCs can attack" })).toHaveCount(1);
});

test("with no canvas, ticked rows attack together, and the GM takes the defaults of whoever is awaited", async ({
  table,
}) => {
  await table.start({ world: fightWorld([PAUL, { ...PAUL, name: "Jess" }, ...thugs(3)]) });
  const [gm, player] = [
    await table.seat("Gamemaster", { noCanvas: true }),
    await table.seat("Player 1", { noCanvas: true }),
  ];
  await moveTurn(gm, "Begin combat");
  for (const name of ["Thug 1", "Thug 2", "Thug 3"]) await row(gm, name).getByRole("checkbox").check();
  table.dice(Array(3).fill([100, 20]));
  await trackerButton(gm, "Attack together (3)").click();
  for (const name of ["Paul", "Jess"])
    await chooser(gm)
      .getByRole("checkbox", { name: `Include ${name}` })
      .check();
  await chooser(gm).getByRole("button", { name: "Choose the ticked" }).click();
  for (const seat of [gm, player]) await expect(row(seat, "Jess")).toContainText("Player 1: defence");
  await expect(tracker(player)).toContainText("Waiting for Player 1");
  await expect(tracker(player).getByRole("button", { name: /default/ })).toHaveCount(0);

  table.dice([[100, 5]]);
  await row(gm, "Jess").getByRole("button", { name: "Take default" }).click();
  await expect(row(gm, "Jess")).not.toContainText("defence");
  await table.leave(player);
  await expect(row(gm, "Paul")).toContainText("Gamemaster: defence");
  table.dice([
    [100, 5],
    [100, 5],
  ]);
  await trackerButton(gm, "Take all defaults").click();
  await expect(tracker(gm)).not.toContainText("Waiting for");
  await table.expectDiceUsed();
});

test("a multi-round action counts down on its row", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL, FEYD]) });
  const gm = await table.seat();
  await moveTurn(gm, "Begin combat");
  await gm.evaluate(async () => {
    const paul = game.actors.getName("Paul");
    await paul.createEmbeddedDocuments("Item", [{ name: "Pick lock", type: "ability", system: { use: { turns: 3 } } }]);
    await paul.sheet.render({ force: true });
  });
  await gm
    .locator(".application")
    .getByRole("button", { name: /^(Use |Roll )?Pick lock/ })
    .first()
    .click();
  await expect(row(gm, "Paul")).toContainText("Pick lock: 2 turns to go");
  await expect(tracker(gm)).not.toContainText("Waiting for");
  await moveTurn(gm, "Next round");
  await expect(row(gm, "Paul")).toContainText("Pick lock: 1 turn to go");
});

test("rows follow their actors and items, select their tokens, and show names as text", async ({ table }) => {
  const name = `O'Neil's 3" <b>Gun</b> & Co`;
  await table.start({ world: fightWorld([{ ...PAUL, name }, FEYD]) });
  const gm = await table.seat();
  await gm.evaluate((wanted) => game.actors.getName(wanted).items.contents[0].update({ name: wanted }), name);
  await expect(attackButton(gm, name)).toHaveAccessibleName(`${name}: attack with ${name}`);
  await gm.evaluate((wanted) => game.actors.getName(wanted).update({ "system.guts.value": 7 }), name);
  await expect(row(gm, name)).toContainText("Guts 7/40");
  await rowNames(gm).last().click();
  await expect(row(gm, "Feyd").getByRole("checkbox")).toBeChecked();
  await row(gm, "Feyd").getByRole("checkbox").uncheck();
  await expect((await token(gm, "Feyd")).locator(".token-body")).toHaveAttribute("aria-pressed", "false");
  await rowNames(gm).last().dblclick();
  await expect(gm.locator(".application .window-title")).toContainText("Feyd");
});

test("200 rows render, and a burst of changes redraws them once", async ({ table }) => {
  await table.start({ world: fightWorld(thugs(200)) });
  const gm = await table.seat("Gamemaster", { noCanvas: true });
  await expect(rows(gm)).toHaveCount(200);
  await expect.poll(() => table.snapshot().combats[0].system?.lineup?.length).toBe(200);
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

for (const theme of ["light", "dark"]) {
  test(`is accessible in the ${theme} theme, full and empty`, async ({ table }, testInfo) => {
    test.slow();
    const cast = [
      PAUL,
      FEYD,
      character("Kit", { hp: { value: 4, max: 20 } }),
      { name: "Vex", type: "persona", side: "referee" },
      ...thugs(1),
    ];
    await table.start({ world: fightWorld(cast) });
    const [gm, player] = [await table.seat("Gamemaster", { theme }), await table.seat("Player 1", { theme })];
    await moveTurn(gm, "Begin combat");
    await doGmAction(gm, ["Thug 1"], "Harm", { Amount: 50 });
    await doGmAction(gm, ["Vex"], "Harm", { Amount: 32 });
    await targetToken(gm, "Paul");
    table.dice([[100, 20]]);
    await attackButton(gm, "Feyd").click();
    await expect(row(gm, "Paul")).toContainText("defence");
    await openRow(gm, "Feyd");
    await openFightOptions(gm);
    for (const seat of [gm, player]) {
      await seat.screenshot({ path: testInfo.outputPath(seat === gm ? "gm.png" : "player.png") });
      await expectAccessible(seat, "#combat");
    }
    await gm.evaluate(() => game.combat.delete());
    await expect(tracker(gm)).toContainText("Drag actors or a folder of them here");
    await expect(tracker(player)).toContainText("Fighters appear here when the GM sets up a fight");
    await expectAccessible(gm, "#combat");
  });
}
