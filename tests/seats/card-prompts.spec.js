import { cardWorld, ODD_NAME, poolValue } from "../support/card-world.js";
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
import { api, strike, tokenUuid, turn } from "../support/play.js";

test.use({ panels: ["chat"] });

async function seats(table, options, ...users) {
  await table.start({ world: cardWorld({ only: options.fighting, ...options }) });
  const pages = [];
  for (const user of ["Gamemaster", ...users]) pages.push(await table.seat(user));
  return pages;
}

test("one card grows, and only the defender is asked", async ({ table }) => {
  const [gm, vera, paul] = await seats(table, { only: ["Vera", "Paul"] }, "Player 1", "Player 2");
  table.dice([
    [100, 45],
    [100, 62],
    [10, 5],
  ]);
  await strike(vera, "Vera", "Paul", { weapon: "Knife" });
  await expect(prompts(paul).getByRole("button")).toHaveText(["Dodge", "Take it"]);
  for (const page of [gm, vera]) {
    await expect(lastCard(page)).toContainText("Waiting for Player 2 to defend.");
    await expect(prompts(page)).toHaveCount(0);
  }
  await expect(lastCard(vera).getByRole("button")).toHaveCount(0);
  for (const name of ["Dodge", "Take it"]) await expect(button(lastCard(gm), name)).toBeVisible();

  const resume = table.stall(paul);
  await button(prompts(paul), "Dodge").dblclick();
  await expect(button(prompts(paul), "Take it")).toBeDisabled();
  resume();
  for (const page of [gm, vera, paul]) await expect(cards(page)).toHaveText([/Hit\s+6 damage\s+−6 Guts\s+40 → 34/]);
  await table.expectDiceUsed();
  expect(table.snapshot().messages.map(({ sound }) => sound)).toEqual(["sounds/dice.wav"]);
});

test("the attacker reads that the defender's owner dodged", async ({ table }) => {
  const [, vera, paul] = await seats(table, { only: ["Vera", "Paul"] }, "Player 1", "Player 2");
  table.dice([
    [100, 45],
    [100, 5],
  ]);
  await strike(vera, "Vera", "Paul", { weapon: "Knife" });
  await answerPrompt(paul, "Dodge");
  await expect(lastCard(vera)).toContainText("Dodged");
  await table.expectDiceUsed();
});

test("the question passes to the GM when its owner leaves, and back when they return", async ({ table }) => {
  const [gm, paul] = await seats(table, { only: ["Vera", "Paul"] }, "Player 2");
  table.dice([
    [100, 45],
    [100, 12],
  ]);
  await strike(gm, "Vera", "Paul", { weapon: "Knife" });
  await expect(prompts(paul)).toHaveCount(1);
  await table.leave(paul);
  await expect(prompts(gm)).toHaveCount(1);
  await expect(prompts(await table.seat("Player 2"))).toHaveCount(1);
  await expect(prompts(gm)).toHaveCount(0);
  await button(lastCard(gm), "Dodge").click();
  await expect(lastCard(gm)).toContainText("Dodged");
});

test("a location's button aims, and the GM can discard the hit", async ({ table }) => {
  const [gm] = await seats(table, { only: ["Ash", "Kit"], settings: { automation: "confirm" } });
  table.dice([
    [20, 15],
    [6, 1],
    [6, 1],
    [6, 1],
    [100, 28],
    [100, 1],
    [20, 1],
  ]);
  await strike(gm, "Ash", "Kit", { weapon: "Pistol" });
  await answerPrompt(gm, "Take it");
  await aimAt(gm, "Left arm");
  await answerPrompt(gm, "Roll d20");
  await answerPrompt(gm, "Discard");
  await expect(lastCard(gm)).toContainText(/Discarded[^]*Left arm/);
  await expect(lastCard(gm).locator(".fracas-card-result")).not.toContainText("Arm wound");
  expect(await poolValue(gm, "Kit", "hp")).toBe(40);
});

test("the GM undoes, redoes and overrules, and players see that they did", async ({ table }) => {
  const [gm, vera] = await seats(
    table,
    { only: ["Vera", "Paul", "Okra"], fighting: ["Paul", "Okra"], settings: { automation: "automatic" } },
    "Player 1",
  );
  table.dice([
    [100, 45],
    [100, 62],
    [10, 5],
  ]);
  await strike(vera, "Vera", "Paul", { weapon: "Knife" });
  const [card, seen] = [lastCard(gm), lastCard(vera)];
  await undoCard(card);
  await expect(seen).toContainText("Undone");
  await expect.poll(() => poolValue(gm, "Paul", "guts")).toBe(40);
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
  await expect
    .poll(async () => [await poolValue(gm, "Paul", "guts"), await poolValue(gm, "Okra", "hps")])
    .toEqual([40, 28]);
  await expect(seen.getByRole("button")).toHaveCount(0);
});

test("a long action counts down, and the GM can finish it now", async ({ table }) => {
  const [gm, vera] = await seats(table, { fighting: ["Vera", "Paul"] }, "Player 1");
  await turn(gm, "startCombat");
  await strike(vera, "Vera", [], { weapon: "Ritual" });
  await expect(lastCard(vera)).toContainText("2 turns to go.");
  await expect(lastCard(vera).getByRole("button")).toHaveCount(0);
  table.dice([[100, 30]]);
  await button(lastCard(gm), "Finish now").click();
  await expect(lastCard(vera)).toContainText("Success");
});

test("a robot's reset offers the GM a malfunction", async ({ table }) => {
  const [gm] = await seats(table, { fighting: ["Warden"] });
  await api(gm, "harm", tokenUuid("Warden"), 99);
  table.dice([
    [100, 20],
    [6, 6],
  ]);
  await button(lastCard(gm), "Roll malfunction: Warden").press("Enter");
  await expect(lastCard(gm)).toContainText("The brain misfires. −2 INT");
});

test("a name with quotes and markup reads literally", async ({ table }) => {
  const [gm] = await seats(table, { only: ["Vera", ODD_NAME] });
  table.dice([
    [100, 99],
    [100, 5],
    [8, 4],
  ]);
  await strike(gm, ODD_NAME, "Vera", { weapon: ODD_NAME });
  await expect(lastCard(gm).locator(".fracas-card-title")).toHaveText(`${ODD_NAME} attacks ${ODD_NAME}`);
  await strike(gm, "Vera", ODD_NAME, { weapon: "Grenade" });
  await expect(lastCard(gm).getByRole("group", { name: `How does ${ODD_NAME} defend?` })).toBeVisible();
  await answerPrompt(gm, "Take it");
  await overruleCard(lastCard(gm), "Change a die");
  await expect(cardDialog(gm).locator("optgroup")).toHaveAttribute("label", ODD_NAME);
  await expect(gm.locator(":is(.fracas-card, .fracas-card-dialog) b")).toHaveCount(0);
});
