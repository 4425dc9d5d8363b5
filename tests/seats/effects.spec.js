import { effectData } from "../support/effects.js";
import { typeInBar } from "../support/face.js";
import { expect, idFor, test } from "../support/index.js";
import { api, tokenUuid } from "../support/play.js";
import { affect, blessVera, sheetFor, stored, update } from "../support/sheet-world.js";
import { button, enter } from "../support/sheets.js";

const shown = (seat) => seat.evaluate((id) => ({ ...game.actors.get(id).system }), idFor("Vera"));

test("going nutsoid halves the stored Cool, and undo restores it", async ({ table }) => {
  const gm = await blessVera(table, [["system.attributes.cool", 10]]);
  const { cards } = await api(gm, "harm", tokenUuid("Vera"), 60, { pool: "mojo" });
  expect((await stored(gm, "Vera")).attributes.cool).toBe(27);
  await api(gm, "undo", cards[0]);
  expect((await stored(gm, "Vera")).attributes.cool).toBe(55);
});

test(
  "harm comes off a pool as shown, even one that an effect lifts above its maximum",
  { tag: "@v13" },
  async ({ table }) => {
    const gm = await blessVera(table, [["system.guts.value", 10]]);
    const { cards } = await api(gm, "harm", tokenUuid("Vera"), 4);
    expect([(await shown(gm)).guts.value, (await stored(gm, "Vera")).guts]).toEqual([46, { value: 36, max: 40 }]);
    await api(gm, "undo", cards[0]);
    expect((await stored(gm, "Vera")).guts).toEqual({ value: 40, max: 40 });
  },
);

test("a token's bar changes a dead fighter's pool by the difference", async ({ table }) => {
  const gm = await blessVera(table, [["system.guts.value", 10]], { panels: ["board"] });
  await update(gm, "Vera", { "system.guts.value": -200 });
  await typeInBar(gm, "Vera", "+5");
  await expect.poll(async () => (await stored(gm, "Vera")).guts.value).toBe(-195);
});

test("each effect on an attribute is a modifier under its own name", { tag: "@v13" }, async ({ table }) => {
  const gm = await blessVera(table, [["system.attributes.meat", 10]]);
  await affect(gm, effectData(table, "Giant", [["system.attributes.meat", 2, "multiply"]]), "Knife");
  await expect(button(await sheetFor(gm, "Vera"), "Roll Meat 100")).toHaveAttribute(
    "data-tooltip-text",
    /45 Meat \+ 45 Giant \+ 10 Blessed = 100/,
  );
});

test("an item's effect stops while the item is stowed or used up", { tag: "@v13" }, async ({ table }) => {
  const gm = await blessVera(table, [["system.attributes.cool", 10]], { item: "Knife" });
  const cool = async () => (await shown(gm)).attributes.cool;
  const change = (system) => update(gm, "Vera", { items: [{ _id: idFor("Knife"), system }] });
  expect(await cool()).toBe(65);
  await change({ slot: "inventory" });
  await expect.poll(cool).toBe(55);
  await change({ slot: "wielded" });
  await expect.poll(cool).toBe(65);
  await change({ quantity: 0 });
  await expect.poll(cool).toBe(55);
});

test("a pool that is typed on the sheet is shown as typed, effect and all", async ({ table }) => {
  const gm = await blessVera(table, [["system.guts.value", 10]]);
  await enter(await sheetFor(gm, "Vera"), "Guts", 30);
  await expect.poll(async () => (await stored(gm, "Vera")).guts.value).toBe(20);
});
