import { tracker } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { turn } from "../support/play.js";
import { arena, character, ego, PISTOL, runWorld } from "../support/scenes.js";
import { setSetting } from "../support/sheet-world.js";
import { field } from "../support/sheets.js";

async function pistolSheet(page) {
  const id = await page.evaluate(
    async () => (await game.actors.getName("Vera").items.getName("Pistol").sheet.render({ force: true })).id,
  );
  return page.locator(`[id="${id}"]`);
}

const gunman = (fighter, settings) => arena([fighter("Vera", { weapons: [{ ...PISTOL, range: 20 }] })], { settings });
const PULP_ONLY = { playsExp: false, playsPainful: false };

test("a Pulp table meets melees and penetration only once it takes up the Painful Rules", async ({ table }) => {
  const gm = await runWorld(table, gunman(ego, PULP_ONLY), { panels: ["combat"] });
  await turn(gm, "startCombat");
  await expect(tracker(gm)).toContainText("0 s");
  await expect(tracker(gm)).not.toContainText("Melee");
  await expect(field(await pistolSheet(gm), "Damage")).toHaveValue(PISTOL.damage);
  await expect(field(await pistolSheet(gm), "Penetration value")).toHaveCount(0);

  await setSetting(gm, "painful", true);
  await expect(tracker(gm)).toContainText("Melee 1");
  await expect(field(await pistolSheet(gm), "Penetration value")).toHaveValue("4");
});

for (const [name, world, hint] of [
  ["Pulp", gunman(ego, PULP_ONLY), "a tenth of this from the to-hit"],
  ["Painful", gunman(character, { playsPulp: false, playsExp: false }), "a fiftieth of this from the strike"],
]) {
  test(`a ${name} table is told a weapon's decay by its own die`, async ({ table }) => {
    const sheet = await pistolSheet(await runWorld(table, world));
    await expect(sheet).toContainText(hint);
    await expect(sheet).not.toContainText("d1000");
  });
}
