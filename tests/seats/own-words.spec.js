import { tracker } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { turn } from "../support/play.js";
import { arena, ego, PISTOL, runWorld } from "../support/scenes.js";
import { setSetting } from "../support/sheet-world.js";
import { field } from "../support/sheets.js";

async function pistolSheet(page) {
  const id = await page.evaluate(
    async () => (await game.actors.getName("Vera").items.getName("Pistol").sheet.render({ force: true })).id,
  );
  return page.locator(`[id="${id}"]`);
}

test("a Pulp table meets melees and penetration only once it takes up the Painful Rules", async ({ table }) => {
  const settings = { playsExp: false, playsPainful: false };
  const world = arena([ego("Vera", { weapons: [PISTOL] }), ego("Thug")], { settings });
  const gm = await runWorld(table, world, { panels: ["combat"] });
  await turn(gm, "startCombat");
  await expect(tracker(gm)).toContainText("0 s");
  await expect(tracker(gm)).not.toContainText("Melee");
  await expect(field(await pistolSheet(gm), "Damage")).toHaveValue(PISTOL.damage);
  await expect(field(await pistolSheet(gm), "Penetration value")).toHaveCount(0);

  await setSetting(gm, "painful", true);
  await expect(tracker(gm)).toContainText("Melee 1");
  await expect(field(await pistolSheet(gm), "Penetration value")).toHaveValue("4");
});
