import { notifications, targetToken, token, tracker } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { api, tokenUuid, turn } from "../support/play.js";
import { FEYD, fightWorld, PAUL, thugs } from "../support/tracker-fights.js";
import {
  attackButton,
  currentName,
  expectAccessibleInBothThemes,
  moveTurn,
  openFightOptions,
  openRow,
  row,
  rowNames,
  rows,
  TRACKER_ONLY,
  trackerButton,
  UNDRAWN,
} from "../support/tracker.js";

const values = (page) => rows(page).locator(".fracas-turn-value");
const chooser = (page) => page.locator(".fracas-ask");
const character = (name, rest) => ({ name, type: "character", ...rest });
const WITH_BOARD = { panels: ["combat", "board"] };

const seatBoth = async (table) => [
  await table.seat("Gamemaster", TRACKER_ONLY),
  await table.seat("Player 1", TRACKER_ONLY),
];

test("shows the order, the clock and pools, and keeps an NPC's secrets until they are revealed", async ({ table }) => {
  await table.start({ world: fightWorld([PAUL, FEYD]) });
  const [gm, player] = await seatBoth(table);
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

test("a half shows, and three equal thugs keep one order at every seat and after a reload", async ({ table }) => {
  const weak = (name, meat, brawl) => ({ name, type: "ego", meat, brawl });
  const settings = { revealNames: true };
  await table.start({ world: fightWorld([weak("Low", 2, 17), weak("Half", 5, 7), ...thugs(3)], { settings }) });
  const [gm, player] = await seatBoth(table);
  await expect(values(gm)).toHaveText(["1000", "1000", "1000", "17.5", "17"]);
  for (const seat of [gm, player])
    await expect(rowNames(seat)).toHaveText(["Thug 1", "Thug 2", "Thug 3", "Half", "Low"]);

  const last = await openRow(gm, "Thug 3");
  await expect(last.getByRole("button", { name: "Move later" })).toHaveCount(0);
  await last.getByRole("button", { name: "Move earlier" }).click();
  const moved = ["Thug 1", "Thug 3", "Thug 2", "Half", "Low"];
  for (const seat of [gm, player]) await expect(rowNames(seat)).toHaveText(moved);
  for (const seat of [gm, player]) await expect(rowNames(await table.reload(seat))).toHaveText(moved);
});

test("a row's context menu moves it among its equals", { tag: "@v13" }, async ({ table }) => {
  await table.start({ world: fightWorld(thugs(3)) });
  const gm = await table.seat("Gamemaster", TRACKER_ONLY);
  await expect
    .poll(() => table.snapshot().combats[0].combatants.map(({ initiative }) => initiative))
    .toEqual([3, 2, 1]);
  await row(gm, "Thug 1").click({ button: "right" });
  await gm.getByRole("menuitem", { name: "Move later" }).click();
  await expect(rowNames(gm)).toHaveText(["Thug 2", "Thug 1", "Thug 3"]);
});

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
  const [gm, player] = await seatBoth(table);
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
  const [gm, player] = await seatBoth(table);
  await moveTurn(gm, "Begin combat");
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

test("under initiative it shows the pass and attacks left, and the GM can roll again", async ({ table }) => {
  const cast = [
    character("Kit", { attacks: 2, bonuses: { initiative: 2 } }),
    character("Rook", { side: "referee", attacks: 3 }),
  ];
  await table.start({ world: fightWorld(cast) });
  const [gm, player] = await seatBoth(table);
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
});

test("an encounter can have its own order and Painful Rules", async ({ table }) => {
  await table.start({ world: fightWorld([{ ...PAUL, brawl: 5 }, FEYD]) });
  const gm = await table.seat("Gamemaster", TRACKER_ONLY);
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
  await table.start({ world: fightWorld([PAUL, ...thugs(2)], { settings: { revealNames: true, revealPools: true } }) });
  const [gm, player] = [await table.seat("Gamemaster", UNDRAWN), await table.seat("Player 1", WITH_BOARD)];
  const hit = () =>
    table.dice([
      [100, 10],
      [100, 90],
      [10, 5],
    ]);
  const expectGuts = async (first, second) => {
    await expect(rows(player)).toContainText(["Paul", `Guts ${first}/30`, `Guts ${second}/30`]);
    await turn(gm, "nextRound");
    await expect(row(player, "Paul")).not.toContainText("Acted");
  };
  await turn(gm, "startCombat");
  await expect(currentName(player)).toHaveText("Paul");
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
  const gm = await table.seat("Gamemaster", WITH_BOARD);
  await moveTurn(gm, "Begin combat");
  await moveTurn(gm, "Pass");
  await trackerButton(gm, "Attack together").click();
  await expect(notifications(gm).last()).toContainText("Select the tokens of the NPCs");
  await gm.evaluate(() => {
    for (const each of canvas.tokens.placeables) if (each.name !== "Paul") each.control({ releaseOthers: false });
  });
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
  const [gm, player] = await seatBoth(table);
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
  const gm = await table.seat("Gamemaster", TRACKER_ONLY);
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
  const gm = await table.seat("Gamemaster", WITH_BOARD);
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

test("200 rows render", async ({ table }) => {
  await table.start({ world: fightWorld(thugs(200)) });
  const gm = await table.seat("Gamemaster", UNDRAWN);
  await expect.poll(() => table.sandbox.world.combats[0].system?.lineup?.length).toBe(200);
  await gm.evaluate(() => ui.combat.render({ force: true }).then(() => {}));
  await expect(rows(gm)).toHaveCount(200);
});

test("is accessible in both themes, full and empty", async ({ table }) => {
  const cast = [
    PAUL,
    FEYD,
    character("Kit", { hp: { value: 4, max: 20 } }),
    { name: "Vex", type: "persona", side: "referee" },
    ...thugs(1),
  ];
  await table.start({ world: fightWorld(cast) });
  const gm = await table.seat("Gamemaster", WITH_BOARD);
  await turn(gm, "startCombat");
  await api(gm, "harm", tokenUuid("Thug 1"), 50);
  await api(gm, "harm", tokenUuid("Vex"), 32);
  const player = await table.seat("Player 1", TRACKER_ONLY);
  await targetToken(gm, "Paul");
  table.dice([[100, 20]]);
  await attackButton(gm, "Feyd").click();
  for (const seat of [gm, player]) await expect(row(seat, "Paul")).toContainText("defence");
  await openRow(gm, "Feyd");
  await openFightOptions(gm);
  for (const seat of [gm, player]) await expectAccessibleInBothThemes(seat, "#combat");
  await gm.evaluate(() => game.combat.delete().then(() => {}));
  await expect(tracker(gm)).toContainText("Drag actors or a folder of them here");
  await expect(tracker(player)).toContainText("Fighters appear here when the GM sets up a fight");
  await expect(trackerButton(gm, "Quick NPCs").first()).toBeVisible();
  await expect(trackerButton(player, "Quick NPCs")).toHaveCount(0);
  await expectAccessibleInBothThemes(gm, "#combat");
});
