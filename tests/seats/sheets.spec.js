// What a sheet shows to whom, and the few of its buttons that need no layout.
import { chatMessages, notifications } from "../support/face.js";
import { expect, idFor, test } from "../support/index.js";
import { sheetFor, sheetWorld, stored, update } from "../support/sheet-world.js";
import { button, dialog, enter, field, row, setMode, showTab } from "../support/sheets.js";

const faces = (sides, ...shown) => shown.map((face) => [sides, face]);

test.describe("who sees what", () => {
  test.beforeEach(({ table }) => table.start({ world: sheetWorld() }));

  test("an NPC has the short sheet", async ({ table }) => {
    await expect((await sheetFor(await table.seat(), "Thug")).locator(".fracas-page")).toHaveClass(/short/);
  });

  test("a new fighter's sheet opens ready to be filled in", async ({ table }) => {
    const gm = await table.seat();
    await gm.evaluate(
      async (_id) => void (await Actor.create({ _id, name: "Fresh", type: "ego" }, { keepId: true })),
      idFor("Fresh"),
    );
    await expect(field(await sheetFor(gm, "Fresh"), "Meat")).toBeEditable();
  });

  test("a player with limited ownership sees only the name", async ({ table }) => {
    const sheet = await sheetFor(await table.seat("Player 3"), "Vera");
    await expect(sheet.locator(".window-content")).toHaveText("Vera");
  });

  test("an open sheet follows a change of ownership", async ({ table }) => {
    const gm = await table.seat();
    const sheet = await sheetFor(await table.seat("Player 2"), "Vera");
    await update(gm, "Vera", { [`ownership.${idFor("Player 2")}`]: 1 });
    await expect(sheet.locator(".window-content")).toHaveText("Vera");
    await update(gm, "Vera", { [`ownership.${idFor("Player 2")}`]: 3 });
    await expect(field(sheet, "Guts")).toBeEditable();
    await expect(sheet.locator(".fracas-glimpse")).toHaveCount(0);
  });

  test("a player reads their character's wounds, and has no button to change them", async ({ table }) => {
    const sheet = await sheetFor(await table.seat("Player 1"), "Marsh");
    await showTab(sheet, "Body");
    await expect(row(sheet, "Lung wound")).toContainText("Chest · 4 damage");
    await expect(row(sheet, "Lung wound").getByRole("button")).toHaveCount(0);
  });
});

test("an inline roll in notes or a description reads its fighter's numbers", async ({ table }) => {
  await table.start({ world: sheetWorld() });
  const gm = await table.seat();
  await update(gm, "Vera", {
    "system.notes": "<p>[[/r 1d6+@derived.precedence]]</p>",
    items: [{ _id: idFor("Revolver"), system: { description: "<p>[[/r @attributes.cool+@item.toHit]]</p>" } }],
  });
  await expect((await sheetFor(gm, "Vera")).locator(".inline-roll")).toHaveText("1d6 + 1350");
  await expect((await sheetFor(gm, "Vera", "Revolver")).locator(".inline-roll")).toHaveText("55 + 5");
});

test("words in a pool are refused", async ({ table }) => {
  await table.start({ world: sheetWorld() });
  const gm = await table.seat();
  const sheet = await sheetFor(gm, "Vera");
  await enter(sheet, "Guts", "lots");
  await expect(notifications(gm)).toContainText("number");
  await expect(field(sheet, "Guts")).toHaveValue("40");
});

test("the GM intervenes for a nutsoid ego, and leaves it alone", async ({ table }) => {
  await table.start({ world: sheetWorld({}, { Vera: { nutsoid: true, mojoFrozen: true, neurosis: 7 } }) });
  const gm = await table.seat();
  const sheet = await sheetFor(gm, "Vera");
  await expect(sheet).toContainText("Mojo cannot rise");
  await button(sheet, "Intervene").click();
  await expect(sheet).toContainText("Mojo heals again");
  table.dice([[100, 61]]);
  await button(sheet, "Leave alone").click();
  await expect(button(sheet, "Roll Cool 53")).toBeVisible();
});

test(
  "a new alien is rolled by its size, and an NPC's numbers go to the GM alone",
  { tag: "@v13" },
  async ({ table }) => {
    await table.start({ world: sheetWorld({ expDie: "d20" }) });
    const gm = await table.seat("Gamemaster", { panels: ["chat"] });
    const sheet = await sheetFor(gm, "Warden");
    await setMode(sheet, "edit");
    await enter(sheet, "Family", "Alien");
    await enter(sheet, "Size", "Large");
    await expect.poll(() => stored(gm, "Warden")).toMatchObject({ family: "alien", size: "large" });
    const sixes = (count, face) => faces(6, ...Array(count).fill(face));
    table.dice([
      ...sixes(6, 2),
      ...sixes(4, 1),
      [6, 2],
      ...sixes(21, 3),
      ...faces(12, 12, 7),
      ...faces(100, 10, 20, 30),
    ]);
    await button(sheet, "Roll a new persona").click();
    await button(dialog(gm), "Roll and replace").click();
    await expect(chatMessages(gm)).toHaveText([/560.*11 on d20/s]);
    expect(await stored(gm, "Warden")).toMatchObject({
      attributes: { awe: 6, cha: 6, con: 2, dex: 11, int: 11, mstr: 11, pstr: 13 },
      hps: { value: 19, max: 19 },
      ar: 560,
    });
    const readers = await gm.evaluate(() => game.messages.contents[0].whisper.map((id) => game.users.get(id).name));
    expect(readers).toEqual(["Gamemaster", "Second GM"]);
  },
);
