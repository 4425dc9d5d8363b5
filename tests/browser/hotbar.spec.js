import { button, cards, lastCard } from "../support/cards.js";
import {
  closeWindow,
  dragEntry,
  hotbarSlot,
  notifications,
  openEntry,
  openSheet,
  selectToken,
  targetToken,
} from "../support/face.js";
import { expect, idFor, test } from "../support/index.js";
import { fightersAt, worldFromFight } from "../support/play.js";
import { dialog, row } from "../support/sheets.js";

const AWKWARD = `O'Neil's 3" <b>Gun</b> & Co`;
const gun = (name, damage) => ({ name, kind: "powered", damage, ammo: 6 });
const FIGHT = {
  fighters: [
    { name: AWKWARD, type: "ego", weapons: [gun("Pistol", "3"), gun(AWKWARD, "5")] },
    { name: "Thug", type: "ego", side: "referee", weapons: [gun("Derringer", "2")] },
    { name: "Mug", type: "ego", side: "referee", weapons: [gun("Zip gun", "4")] },
  ],
};
const HIT = [
  [100, 10],
  [100, 90],
];

function start(table, change = () => {}) {
  const world = worldFromFight(FIGHT, { settings: { automation: "automatic" } });
  change(world);
  return table.start({ world });
}

async function dragToSlot(sheet, item, slot) {
  await row(sheet, item).dragTo(hotbarSlot(sheet.page(), slot));
  await expect(hotbarSlot(sheet.page(), slot)).toHaveAccessibleName(`Slot ${slot}: ${item}`);
}

const expectGuts = (page, name, guts) => expect.poll(async () => (await fightersAt(page))[name].guts).toBe(guts);

test("a weapon's macro keeps an awkward name as text, and works after a rename", async ({ table }) => {
  await start(table);
  await table.seat("Gamemaster", { noCanvas: true });
  const player = await table.seat("Player 1");
  const sheet = await openSheet(player, AWKWARD);
  await dragToSlot(sheet, AWKWARD, 1);
  await dragToSlot(sheet, AWKWARD, 2);
  await closeWindow(sheet);
  expect(table.snapshot().macros).toHaveLength(1);

  await targetToken(player, "Thug");
  table.dice([...HIT, ...HIT]);
  await hotbarSlot(player, 1).click();
  await expectGuts(player, "Thug", 35);
  await expect(lastCard(player)).toContainText(AWKWARD);
  await player.evaluate(async (name) => {
    const actor = game.actors.getName(name);
    await actor.items.getName(name).update({ name: "Betsy" });
    await actor.update({ name: "Neil" });
  }, AWKWARD);
  await hotbarSlot(player, 2).click();
  await expectGuts(player, "Thug", 30);
  await expect(lastCard(player)).toContainText("Betsy");
});

test("an unlinked token's weapon and ability act for that token alone", async ({ table }) => {
  const hex = {
    name: "Hex",
    type: "ability",
    system: { kind: "magic", use: { roll: "none", effect: "harm", amount: "7" } },
  };
  await start(table, ({ actors }) => actors[1].items.push(hex));
  const gm = await table.seat();
  const sheet = await openSheet(gm, "Thug");
  await dragToSlot(sheet, "Derringer", 1);
  await dragToSlot(sheet, "Hex", 2);
  await closeWindow(sheet);
  await selectToken(gm, "Mug");
  await targetToken(gm, AWKWARD);
  table.dice(HIT);
  await hotbarSlot(gm, 1).click();
  await expectGuts(gm, AWKWARD, 38);
  await expect.poll(async () => (await fightersAt(gm)).Thug.ammo).toEqual({ Derringer: 5 });
  expect(table.snapshot().actors[1].items[0].system.ammo.value).toBe(6);
  await hotbarSlot(gm, 2).click();
  await expectGuts(gm, AWKWARD, 31);
});

test("an item that no fighter holds is left to Foundry, and a deleted weapon's macro says so", async ({ table }) => {
  await start(table, ({ items }) => items.push({ name: "Spare", type: "weapon" }));
  const gm = await table.seat("Gamemaster", { noCanvas: true });
  await dragEntry(gm, "items", "Spare", hotbarSlot(gm, 1));
  await expect(hotbarSlot(gm, 1)).toHaveAccessibleName("Slot 1: Display Spare");
  const sheet = await openEntry(gm, "actors", AWKWARD);
  await dragToSlot(sheet, "Pistol", 2);
  await closeWindow(sheet);
  await gm.evaluate((name) => game.actors.getName(name).items.getName("Pistol").delete(), AWKWARD);
  await hotbarSlot(gm, 2).click();
  await expect(notifications(gm)).toHaveCount(1);
  await expect(cards(gm)).toHaveCount(0);
});

test("K attacks with the wielded weapon of the user's character, the selected token or a gang", async ({ table }) => {
  await start(table, ({ users, actors }) => {
    users.find(({ name }) => name === "Player 1").character = idFor(AWKWARD);
    actors[0].items[0].system.slot = "inventory";
  });
  const gm = await table.seat();
  await gm.keyboard.press("k");
  await expect(notifications(gm)).toContainText("Select your fighter's token");

  const player = await table.seat("Player 1", { noCanvas: true });
  table.dice([...HIT, ...HIT]);
  await player.keyboard.press("k");
  await button(dialog(player), "Thug").click();
  await expectGuts(player, "Thug", 35);

  await targetToken(gm, AWKWARD);
  await selectToken(gm, "Mug");
  await gm.keyboard.press("Shift+K");
  await button(dialog(gm), "Attack").click();
  await expectGuts(gm, AWKWARD, 36);

  await selectToken(gm, "Thug", { add: true });
  table.dice([
    [100, 10],
    [100, 10],
    [100, 90],
    [100, 90],
  ]);
  await gm.keyboard.press("k");
  await expectGuts(gm, AWKWARD, 30);
});
