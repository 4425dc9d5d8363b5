import { typeInBar } from "../support/face.js";
import { expect, idFor, test } from "../support/index.js";
import { setSetting, sheetFor, sheetWorld, stored } from "../support/sheet-world.js";

test.beforeEach(({ table }) => table.start({ world: sheetWorld() }));

const read = (seat, name, path) =>
  seat.evaluate(([id, at]) => foundry.utils.getProperty(game.actors.get(id), at), [idFor(name), path]);

test("a model gives its ruleset's figures, and leaves the stored ones alone", async ({ table }) => {
  const gm = await table.seat();
  expect(await read(gm, "Vera", "system.derived")).toMatchObject({
    precedence: 1350,
    armour: 1,
    attributes: { eye: 75 },
  });
  expect(await read(gm, "Vera", "system.armour")).toBe(0);
  expect([await read(gm, "Okra", "system.derived.ar"), await read(gm, "Okra", "system.ar")]).toEqual([625, null]);
  const revolver = await gm.evaluate(() => game.actors.getName("Vera").items.getName("Revolver").system.derived);
  expect(revolver).toEqual({ toHit: 80 });
  expect(Object.keys(await stored(gm, "Vera")).filter((key) => ["life", "derived"].includes(key))).toEqual([]);
});

test("only a fighter whose ruleset has levels gives one, and a character's sheet says it once", async ({ table }) => {
  const gm = await table.seat();
  await gm.evaluate(async () => void (await game.actors.getName("Marsh").update({ "system.level": 7 })));
  const levels = await Promise.all(["Vera", "Okra", "Marsh"].map((name) => read(gm, name, "system.derived.level")));
  expect(levels).toEqual([undefined, 3, 7]);
  const sheet = await sheetFor(gm, "Marsh");
  await expect(sheet).toContainText("Level 7");
  await expect(sheet.locator(".fracas-figures")).not.toContainText(/level/i);
});

test("derived figures follow a change of the world's settings", async ({ table }) => {
  const gm = await table.seat();
  await setSetting(gm, "attributeBonuses", false);
  const before = await read(gm, "Okra", "system.derived.melee");
  await setSetting(gm, "attributeBonuses", true);
  expect(await read(gm, "Okra", "system.derived.melee")).toBeGreaterThan(before);
});

test.describe("at a token", () => {
  test.use({ panels: ["board"] });

  test("the manifest's primary attribute is the pool that each kind of fighter dies by", async ({ table }) => {
    const gm = await table.seat();
    const path = `system.${await gm.evaluate(() => game.system.primaryTokenAttribute)}.value`;
    expect(await Promise.all(["Vera", "Okra", "Marsh"].map((name) => read(gm, name, path)))).toEqual([40, 32, 14]);
    await typeInBar(gm, "Okra", "-2");
    await expect.poll(async () => (await stored(gm, "Okra")).hps.value).toBe(30);
  });
});
