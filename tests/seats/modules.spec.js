import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { answerPrompt, cards, lastCard } from "../support/cards.js";
import { openSheet } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { api, fighterAt, strike, tokenUuid, turn } from "../support/play.js";
import { arena, character, PISTOL, runWorld } from "../support/scenes.js";

const manual = readFileSync(new URL("../../docs/modules.md", import.meta.url), "utf8");

/** Saves the manual's example as its reader would, with any more script after it. */
function exampleModule(parent, script = "") {
  const folder = join(parent, "scorched");
  mkdirSync(folder, { recursive: true });
  for (const [, name, text] of manual.matchAll(/^`([\w.]+)`\n\n```\w+\n(.*?)```/gms))
    writeFileSync(join(folder, name), name.endsWith(".js") ? text + script : text);
  return folder;
}

const duel = () => arena([character("Ash", { weapons: [PISTOL] }), character("Kit", { hp: 40 })]);

test.describe("on the cards", () => {
  test.use({ panels: ["chat"] });

  test("the manual's module adds a wound, and its house rule holds through a reload", async ({ table, folder }) => {
    const world = duel();
    world.actors[1].system.habits = { defence: "ask" };
    await table.start({ world, modules: [exampleModule(folder)] });
    const gm = await table.seat();
    await turn(gm, "startCombat");
    await api(gm, "harm", tokenUuid("Ash"), 11);
    table.dice([[20, 15]]);
    await strike(gm, "Ash", "Kit");
    await api(gm, "heal", tokenUuid("Ash"), 11);
    await table.reload(gm);
    // Damage, location, deep, wound and pain.
    table.dice([[20, 5], ...[95, 1, 30].map((face) => [100, face]), [20, 20]]);
    await answerPrompt(gm, "Take it");
    await expect(cards(gm).nth(1)).toContainText("Burn. Loses 1d4 each melee");
    await table.reload(gm);
    table.dice([[4, 2]]);
    await turn(gm, "nextRound");
    await expect(lastCard(gm)).toContainText("blistering");
    expect(await fighterAt(gm, "Kit")).toMatchObject({ hp: 40 - 8 - 2, wounds: ["burn"] });
  });

  test(
    "a module's condition is set from a token, and named on its card",
    { tag: "@v13" },
    async ({ table, folder }) => {
      const script =
        'Hooks.once("init", () => void (CONFIG.FRACAS.conditions.asleep = { label: "Asleep", down: true }));';
      await table.start({ world: duel(), modules: [exampleModule(folder, script)] });
      const gm = await table.seat();
      const asleep = (uuid) => fromUuidSync(uuid).actor.statuses.has("asleep");
      await gm.evaluate((uuid) => fromUuidSync(uuid).actor.toggleStatusEffect("asleep"), tokenUuid("Kit"));
      await expect(lastCard(gm)).toContainText("Asleep");
      await expect.poll(() => gm.evaluate(asleep, tokenUuid("Kit"))).toBe(true);
    },
  );
});

test.describe("on a sheet", () => {
  test.use({ panels: ["board"] });

  test("a wound whose module is off is kept, and does nothing", async ({ table }) => {
    const world = duel();
    world.actors[1].system.body.wounds = [{ id: "old", kind: "burn", location: "leftFoot", damage: 8 }];
    world.scenes[0].tokens[1].actorLink = true;
    const gm = await runWorld(table, world);
    await turn(gm, "startCombat");
    await turn(gm, "nextRound");
    expect(await fighterAt(gm, "Kit")).toMatchObject({ hp: 40, wounds: ["burn"], conditions: [], body: { spd: 10 } });
    await expect(await openSheet(gm, "Kit")).toContainText("does nothing");
  });
});
