// Draws the manual's picture of the aftermath: npm run screenshots
import { fileURLToPath } from "node:url";
import { test } from "../../tests/support/index.js";
import { api, give, tokenUuid, turn } from "../../tests/support/play.js";
import { arena, persona, PISTOL, runWorld } from "../../tests/support/scenes.js";

test("the aftermath's picture", async ({ table }) => {
  const world = arena([
    persona("Ash", { side: "players", class: "nomad", hps: 30 }),
    persona("Birch", { side: "players", class: "mercenary", hps: { value: 21, max: 44 } }),
    persona("Raider", { family: "alien", hps: 24, weapons: [PISTOL] }),
  ]);
  const gm = await runWorld(table, give(world, "Raider", { name: "Bullets", type: "gear", system: { quantity: 10 } }));
  await turn(gm, "startCombat");
  await api(gm, "harm", [tokenUuid("Raider"), tokenUuid("Ash")], 32);
  await gm.evaluate(async () => void (await game.combat.delete()));
  const window = gm.locator("#fracas-aftermath");
  await window.getByLabel("Combat ratio: Raider").fill("2.5");
  await window.screenshot({ path: fileURLToPath(new URL("../../docs/images/aftermath.png", import.meta.url)) });
});
