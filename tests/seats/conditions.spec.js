import { expect, test } from "../support/index.js";
import { runWorld } from "../support/scenes.js";
import { sheetFor, sheetWorld } from "../support/sheet-world.js";

test("a sheet lists an effect's changes in its fighter's own points", { tag: "@v13" }, async ({ table }) => {
  const gm = await runWorld(table, sheetWorld());
  await gm.evaluate(async () => {
    const vera = game.actors.getName("Vera");
    await vera.update({ "system.move": 9 });
    const changes = [
      { key: "system.combat.move", mode: 1, value: "2" },
      { key: "system.combat.armour", mode: 5, value: "4" },
      { key: "system.combat.attack", mode: 2, value: "10" },
    ];
    await vera.createEmbeddedDocuments("ActiveEffect", [{ name: "Haste", changes }]);
  });
  const acting = (await sheetFor(gm, "Vera")).locator(".fracas-acting > div");
  await expect(acting.last()).toHaveText(/Haste\s+Move \+9 · Attack \+10 · Armour \+3/);
});
