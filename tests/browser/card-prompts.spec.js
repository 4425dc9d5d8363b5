import { act, cardWorld, ODD_NAME, poolValue } from "../support/card-world.js";
import {
  aimAt,
  answerPrompt,
  button,
  cardDialog,
  cards,
  changeDie,
  lastCard,
  overruleCard,
  prompts,
  redoCard,
  retarget,
  undoCard,
} from "../support/cards.js";
import { expect, test } from "../support/index.js";
import { expectAccessible, moveTurn, doGmAction } from "../support/tracker.js";

async function seats(table, options, ...users) {
  await table.start({ world: cardWorld(options) });
  const pages = [];
  for (const user of ["Gamemaster", ...users]) pages.push(await table.seat(user, { theme: options.theme }));
  return pages;
}

test("one card grows, and only the defender is asked", async ({ table }) => {
  const [gm, vera, paul] = await seats(table, {}, "Player 1", "Player 2");
  table.dice([
    [100, 45],
    [100, 62],
    [10, 5],
  ]);
  await act(vera, "Vera", "Attack with Knife", "Paul");
  await expect(prompts(paul).getByRole("button")).toHaveText(["Dodge", "Take it"]);
  for (const page of [gm, vera]) {
    await expect(lastCard(page)).toContainText("Waiting for Player 2 to defend.");
    await expect(prompts(page)).toHaveCount(0);
  }
  await expect(lastCard(vera).getByRole("button")).toHaveCount(0);
  await expect(button(lastCard(gm), "Dodge")).toBeVisible();

  table.delay(paul, 300);
  await button(prompts(paul), "Dodge").dblclick();
  await expect(button(prompts(paul), "Take it")).toBeDisabled();
  for (const page of [gm, vera, paul]) await expect(cards(page)).toHaveText([/Hit\s+6 damage\s+−6 Guts\s+40 → 34/]);
  await table.expectDiceUsed();
  expect(table.snapshot().messages.map(({ sound }) => sound)).toEqual(["sounds/dice.wav"]);
});

test("the question passes to the GM when its owner leaves, and back when they return", async ({ table }) => {
  const [gm, paul] = await seats(table, {}, "Player 2");
  table.dice([
    [100, 45],
    [100, 12],
  ]);
  await act(gm, "Vera", "Attack with Knife", "Paul");
  await expect(prompts(paul)).toHaveCount(1);
  await table.leave(paul);
  await expect(prompts(gm)).toHaveCount(1);
  await expect(prompts(await table.seat("Player 2"))).toHaveCount(1);
  await expect(prompts(gm)).toHaveCount(0);
  await button(lastCard(gm), "Dodge").click();
  await expect(lastCard(gm)).toContainText("Dodged");
});

for (const theme of ["light", "dark"]) {
  test(`a Painful hit is defended, aimed by keyboard, saved against and confirmed (${theme})`, async ({ table }) => {
    test.slow();
    const [gm, ash, kit] = await seats(table, { theme, settings: { automation: "confirm" } }, "Player 1", "Player 2");
    for (const page of [gm, ash, kit])
      await page.locator(".chat-log").evaluate((log) => log.classList.remove("theme-light"));
    table.dice([
      [20, 15],
      [20, 9],
      [4, 4],
      [4, 3],
      [20, 2],
      [100, 12],
      [100, 99],
      [20, 1],
    ]);
    await act(ash, "Ash", "Attack with Sabre", "Kit");
    await expect(prompts(kit).getByRole("button")).toHaveText(["Parry", "Dodge", "Take it"]);
    await expect(lastCard(kit)).toContainText(/15\s+On target/);
    for (const page of [kit, gm]) await expectAccessible(page, ".fracas-card");
    await answerPrompt(kit, "Parry", { rollWithBlow: true });

    await expect(prompts(ash).getByRole("button")).toHaveText([
      /Neck\s+6–8/,
      /Chest\s+Rolled 12/,
      "Let the roll stand",
    ]);
    await expectAccessible(ash, ".fracas-card");
    const clipped = (spans) =>
      spans.filter((span) => span.scrollWidth > span.clientWidth).map((span) => span.textContent);
    expect(await prompts(ash).locator(".fracas-spot-label > span").evaluateAll(clipped)).toEqual([]);
    await prompts(ash).getByRole("button", { name: "Neck" }).press("Enter");
    await expect(lastCard(ash)).toContainText("Neck, shallow");
    await expect(lastCard(ash)).toBeFocused();

    await answerPrompt(kit, "Roll d20");
    await expect(prompts(gm)).toContainText("Apply this result?");
    await expectAccessible(gm, ".fracas-card");
    expect(await poolValue(gm, "Kit", "hp")).toBe(40);
    await answerPrompt(gm, "Apply");
    await expect(lastCard(kit)).toContainText(/−2 SDC[^]*−5 HP[^]*Neck wound[^]*−5 to every attribute/);
    await expect(lastCard(kit).getByRole("img", { name: "d20: 2" })).toBeVisible();
    await table.expectDiceUsed();

    await overruleCard(lastCard(gm), "Change a die");
    await expect(button(cardDialog(gm), "Change")).toBeDisabled();
    await expectAccessible(gm, ".fracas-card-dialog");
  });

  test(`at a melee's end the owner places recovered points and the GM treats (${theme})`, async ({ table }) => {
    const [gm, kit] = await seats(
      table,
      { theme, fighting: ["Ash", "Kit"], settings: { automation: "automatic" } },
      "Player 2",
    );
    table.dice([
      [20, 18],
      [20, 1],
    ]);
    await moveTurn(gm, "Begin combat");
    table.dice([
      [20, 15],
      [20, 2],
      [6, 2],
      [6, 2],
      [6, 2],
      [100, 20],
      [100, 1],
      [100, 30],
      [20, 2],
    ]);
    await act(gm, "Ash", "Attack with Pistol", "Kit");
    await expect(lastCard(kit)).toContainText("−4 to every attribute");
    await overruleCard(lastCard(gm), "Retarget");
    await expect(cardDialog(gm).getByRole("option")).toHaveText(["Ash"]);
    await expectAccessible(gm, ".fracas-card-dialog");
    await cardDialog(gm).getByRole("button", { name: "Close window" }).click();

    table.dice([[4, 3]]);
    await moveTurn(gm, "Next round");
    await expect(lastCard(kit)).toContainText(/End of melee 1[^]*−3 HP drowning/);
    await expect(lastCard(kit).getByRole("button")).toHaveText(["Place points"]);
    await lastCard(kit).getByRole("button").click();
    const points = cardDialog(kit).getByRole("spinbutton");
    await points.first().waitFor();
    for (const input of await points.all()) await input.fill("0");
    await expect(cardDialog(kit)).toContainText("0 placed, of 2.");
    await expect(button(cardDialog(kit), "Place")).toBeDisabled();
    await expectAccessible(kit, ".fracas-card-dialog");
    await points.first().fill("2");
    await button(cardDialog(kit), "Place").click();
    await expect(lastCard(gm)).toContainText("Pain eases: +2 IQ.");

    await button(lastCard(gm), "Treat: Kit").click();
    await expect(lastCard(kit)).toContainText("No longer bleeding");
    await expect(button(cards(gm), "Treat: Kit")).toHaveCount(0);
  });
}

test("a click on the figure aims, and the GM can discard the hit", async ({ table }) => {
  const [gm] = await seats(table, { settings: { automation: "confirm" } });
  for (const aim of [
    () => prompts(gm).locator('svg [data-location="leftArm"] .shape').click(),
    () => aimAt(gm, "Left arm"),
  ]) {
    table.dice([
      [20, 15],
      [6, 1],
      [6, 1],
      [6, 1],
      [100, 28],
      [100, 1],
      [20, 1],
    ]);
    await act(gm, "Ash", "Attack with Pistol", "Kit");
    await answerPrompt(gm, "Take it");
    await aim();
    await answerPrompt(gm, "Roll d20");
    await answerPrompt(gm, "Discard");
    await expect(lastCard(gm)).toContainText(/Discarded[^]*Left arm/);
    await expect(lastCard(gm).locator(".fracas-card-result")).not.toContainText("Arm wound");
  }
  expect(await poolValue(gm, "Kit", "hp")).toBe(40);
});

test("the GM undoes, redoes and overrules, and players see that they did", async ({ table }) => {
  const [gm, vera] = await seats(
    table,
    { fighting: ["Paul", "Okra"], settings: { automation: "automatic" } },
    "Player 1",
  );
  table.dice([
    [100, 45],
    [100, 62],
    [10, 5],
  ]);
  await act(vera, "Vera", "Attack with Knife", "Paul");
  const [card, seen] = [lastCard(gm), lastCard(vera)];
  await undoCard(card);
  await expect(seen).toContainText("Undone");
  expect(await poolValue(gm, "Paul", "guts")).toBe(40);
  await redoCard(card);

  await overruleCard(card, "Halve");
  await expect(seen).toContainText(/3 damage[^]*The GM halved it/);
  await overruleCard(card, "Double");
  await expect(seen).toContainText(/12 damage[^]*The GM doubled it/);
  await overruleCard(card, "Restore");
  await expect(seen).toContainText("40 → 34");
  await changeDie(card, "Damage, d10: 5", 9);
  await expect(seen).toContainText(/10 damage[^]*The GM changed the damage d10 from 5 to 9/);
  await retarget(card, "Okra");
  await expect(seen).toContainText(/−10 HPS[^]*The GM moved the hit from Paul to Okra/);
  expect([await poolValue(gm, "Paul", "guts"), await poolValue(gm, "Okra", "hps")]).toEqual([40, 28]);
  await expect(seen.getByRole("button")).toHaveCount(0);
});

test("a long action counts down, and the GM can finish it now", async ({ table }) => {
  const [gm, vera] = await seats(table, { fighting: ["Vera", "Paul"] }, "Player 1");
  await moveTurn(gm, "Begin combat");
  await act(vera, "Vera", "Use Ritual");
  await expect(lastCard(vera)).toContainText("2 turns to go.");
  await expect(lastCard(vera).getByRole("button")).toHaveCount(0);
  table.dice([[100, 30]]);
  await button(lastCard(gm), "Finish now").click();
  await expect(lastCard(vera)).toContainText("Success");
});

test("a robot's reset offers the GM a malfunction", async ({ table }) => {
  const [gm] = await seats(table, { fighting: ["Warden"] });
  await doGmAction(gm, ["Warden"], "Harm", { Amount: 99 });
  table.dice([
    [100, 20],
    [6, 6],
  ]);
  await button(lastCard(gm), "Roll malfunction: Warden").press("Enter");
  await expect(lastCard(gm)).toContainText("The brain misfires. −2 INT");
});

test("a name with quotes and markup reads literally", async ({ table }) => {
  const [gm] = await seats(table, {});
  table.dice([
    [100, 99],
    [100, 5],
    [8, 4],
  ]);
  await act(gm, ODD_NAME, `Attack with ${ODD_NAME}`, "Vera");
  await expect(lastCard(gm).locator(".fracas-card-title")).toHaveText(`${ODD_NAME} attacks ${ODD_NAME}`);
  await act(gm, "Vera", "Attack with Grenade", ODD_NAME);
  await expect(lastCard(gm).getByRole("group", { name: `How does ${ODD_NAME} defend?` })).toBeVisible();
  await answerPrompt(gm, "Take it");
  await overruleCard(lastCard(gm), "Change a die");
  await expect(cardDialog(gm).locator("optgroup")).toHaveAttribute("label", ODD_NAME);
  await expect(gm.locator(":is(.fracas-card, .fracas-card-dialog) b")).toHaveCount(0);
});
