// What is asked between a click and its request.
import { cards } from "../support/cards.js";
import {
  closeWindow,
  dragItem,
  notifications,
  openEntry,
  openSheet,
  selectToken,
  targetToken,
} from "../support/face.js";
import { expect, idFor, test } from "../support/index.js";
import { api, fighterAt, give, tokenUuid, turn } from "../support/play.js";
import { ability, arena, ego, PISTOL, runWorld } from "../support/scenes.js";
import { attackWith, button, chooseTargets, dialog, enter, row } from "../support/sheets.js";
import { attackButton, trackerButton } from "../support/tracker.js";

const MISS = [100, 99];
const FOES = ["Bo", "Cy", "Di"];
const FLASK = { name: "Flask", type: "gear", system: { use: { consumed: true, effect: "heal", amount: "5" } } };

function brawl() {
  const weapons = [
    { name: "Axe", damage: "+3" },
    { ...PISTOL, rate: 3 },
  ];
  const ash = ego("Ash", { side: "players", weapons, guts: { value: 5, max: 10 } });
  const foes = FOES.map((name) => ego(name, { weapons: [{ ...PISTOL, damage: "30" }] }));
  const dazzle = ability("Dazzle", { roll: "none", modifiers: [{ key: "eye", amount: -20 }], seconds: 10 });
  const fighters = [ash, ego("Pal", { side: "players" }), ...foes];
  return give(arena(fighters, { settings: { revealNames: true } }), "Ash", FLASK, dazzle);
}

async function target(page, ...names) {
  for (const [index, name] of names.entries()) await targetToken(page, name, { add: index > 0 });
}

/** Who attacked whom on each card, shot by shot. */
const attacks = (table) =>
  expect.poll(() =>
    table
      .snapshot()
      .messages.filter(({ system }) => system.action?.kind === "attack")
      .map(
        ({ system: { fighters, parts } }) =>
          `${fighters[0].name}: ${parts.map(({ fighter }) => fighters[fighter].name)}`,
      ),
  );

test("a player who has targeted three foes chooses one for an axe", async ({ table }) => {
  await turn(await runWorld(table, brawl()), "startCombat");
  const player = await table.seat("Player 1");
  await target(player, ...FOES);
  await attackWith(await openSheet(player, "Ash"), "Axe");
  await expect(dialog(player)).toContainText("Axe makes one attack in one action, and you have 3 targets.");
  await expect(button(dialog(player), "Attack them all")).toHaveCount(0);
  table.dice([MISS]);
  await chooseTargets(player, "Cy");
  await attacks(table).toEqual(["Ash: Cy"]);
  await table.expectDiceUsed();
});

test("a GM is warned of too many targets and may attack them all, as a macro does unasked", async ({ table }) => {
  const gm = await runWorld(table, brawl());
  await turn(gm, "startCombat");
  await target(gm, "Ash", "Pal");
  table.dice(Array(4).fill(MISS));
  await attackButton(gm, "Bo").click();
  await button(dialog(gm), "Attack them all").click();
  expect(await api(gm, "attack", { attacker: tokenUuid("Cy") })).toMatchObject({ ok: true });
  await attacks(table).toEqual(["Bo: Ash,Pal", "Cy: Ash,Pal"]);
});

test("the modifier dialog shares an automatic weapon's shots among the targets", async ({ table }) => {
  const gm = await runWorld(table, brawl());
  await target(gm, "Bo", "Cy");
  await button(await openSheet(gm, "Ash"), "Modifiers for Pistol").click();
  for (const name of ["Bo", "Cy"]) await enter(dialog(gm), `Shots at ${name}`, 2);
  await expect(dialog(gm)).toContainText("There are 3 shots to share");
  await expect(button(dialog(gm), "Attack")).toBeDisabled();
  await enter(dialog(gm), "Shots at Bo", 1);
  table.dice(Array(3).fill(MISS));
  await button(dialog(gm), "Attack").click();
  await attacks(table).toEqual(["Ash: Bo,Cy,Cy"]);
});

test("help with a foe targeted asks whom it is for, with its user first", async ({ table }) => {
  const gm = await runWorld(table, brawl());
  await target(gm, "Bo");
  await button(await openSheet(gm, "Ash"), "Use Flask").click();
  await expect(dialog(gm)).toContainText("Flask helps, and is aimed at the other side: Bo.");
  await expect(button(dialog(gm), "Ash")).toBeFocused();
  await gm.keyboard.press("Enter");
  await expect.poll(async () => (await fighterAt(gm, "Ash")).guts).toBe(10);
});

test("harm asks before it falls on its user or an ally, and does not offer its user", async ({ table }) => {
  const gm = await runWorld(table, brawl());
  const sheet = await openSheet(gm, "Ash");
  await button(sheet, "Use Dazzle").click();
  await expect(dialog(gm).locator(".fracas-label")).toHaveText([...FOES, "Pal"]);
  await closeWindow(dialog(gm));

  const aimAt = (name) => gm.evaluate((id) => canvas.tokens.get(id).setTarget(true), idFor(name));
  await aimAt("Ash");
  await attackWith(sheet, "Axe");
  await expect(dialog(gm)).toContainText("is aimed at Ash, who is using it");
  await closeWindow(dialog(gm));
  await expect(cards(gm)).toHaveCount(0);

  await aimAt("Pal");
  table.dice([MISS]);
  await attackWith(sheet, "Axe");
  await expect(dialog(gm)).toContainText("is aimed at your own side: Pal");
  await button(dialog(gm), "Go on anyway").click();
  await attacks(table).toEqual(["Ash: Pal"]);
});

test("an NPC's sheet from the Actors list spends its token's action and ammunition", async ({ table }) => {
  const gm = await runWorld(table, brawl());
  await turn(gm, "startCombat");
  await target(gm, "Pal");
  const sheet = await openEntry(gm, "actors", "Bo");
  table.dice([MISS]);
  await attackWith(sheet, "Pistol");
  await expect.poll(async () => (await fighterAt(gm, "Bo")).ammo).toEqual({ Pistol: 5 });
  await expect(row(sheet, "Pistol")).toContainText("6/6");
  await attackWith(sheet, "Pistol");
  await expect(gm.getByRole("dialog").filter({ hasText: "Bo has already acted" })).toBeVisible();
});

test("the GM is told who did not attack together, because the target had died", async ({ table }) => {
  const gm = await runWorld(table, brawl());
  for (const name of FOES) await selectToken(gm, name, { add: true });
  await target(gm, "Ash");
  table.dice([[100, 10], MISS, MISS, MISS]);
  await trackerButton(gm, "Attack together (3)").click();
  await expect(notifications(gm).filter({ hasText: "did not attack" })).toContainText("Cy and Di");
  await attacks(table).toEqual(["Bo: Ash"]);
});

test("a weapon dropped on a sheet does not become the one that the tracker attacks with", async ({ table }) => {
  const world = brawl();
  world.items.push({ name: "Adze", type: "weapon" });
  const gm = await runWorld(table, world);
  const sheet = await openSheet(gm, "Ash");
  await dragItem(gm, "Adze", sheet);
  await expect(button(sheet, "Attack with Adze")).toBeVisible();
  await expect(sheet.getByRole("button", { name: /^Attack with/ })).toHaveText([/Axe/, /Pistol/, /Adze/, /Unarmed/]);
});
