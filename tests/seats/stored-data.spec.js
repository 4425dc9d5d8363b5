import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { answerPrompt, cards, undoCard } from "../support/cards.js";
import { chatMessages, notifications, openSheet } from "../support/face.js";
import { expect, idFor, temporaryFolder, test as base } from "../support/index.js";
import { api, expectReplayed, fighterAt, give, tokenUuid, turn } from "../support/play.js";
import { arena, ego, PISTOL, runWorld } from "../support/scenes.js";
import { untilQuiet } from "../support/writer.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const test = base.extend({ releaseFolder: [temporaryFolder, { scope: "worker" }] });

/** The system as it would be with one more migration. It is built once, for both versions of Foundry. */
async function nextRelease(system, folder) {
  if (existsSync(join(folder, "system.json"))) return folder;
  cpSync(system, folder, { recursive: true });
  await build({
    configFile: false,
    logLevel: "error",
    plugins: [
      {
        name: "next",
        load: (id) =>
          id.endsWith("/data/migrations.ts") ? readFileSync(path("../fixtures/next-migrations.js"), "utf8") : null,
      },
    ],
    build: {
      outDir: folder,
      emptyOutDir: false,
      minify: false,
      lib: { entry: path("../../src/foundry/fracas.ts"), formats: ["es"], fileName: () => "fracas.js" },
    },
  });
  return folder;
}

function renamed(system, now, before) {
  system[before] = system[now];
  delete system[now];
}

test(
  "migrating twice keeps a wounded unlinked token's own values on an inactive scene",
  { tag: "@v13" },
  async ({ table, system, releaseFolder }) => {
    const world = arena([ego("Thug", { guts: 30, weapons: [PISTOL] })], {
      encounter: false,
      settings: { dataVersion: 1 },
    });
    const [thug] = world.actors;
    renamed(thug.system, "guts", "vigour");
    renamed(thug.items[0].system, "damage", "harm");
    const delta = {
      system: { vigour: { value: 7 } },
      items: [{ ...thug.items[0], system: { ...thug.items[0].system, harm: "3d4" } }],
    };
    world.scenes.push({
      _id: idFor("Cellar"),
      name: "Cellar",
      active: false,
      tokens: [{ ...world.scenes[0].tokens[0], delta }],
    });
    world.messages.push({
      _id: idFor("Old"),
      type: "card",
      author: idFor("Gamemaster"),
      system: { askedBy: "someone", status: "done" },
    });
    await table.start({ world, system: await nextRelease(system, releaseFolder) });
    const gm = await table.seat();

    for (const run of [1, 2]) {
      await expect(notifications(gm).filter({ hasText: "upgraded this world's data to version 2" })).toHaveCount(1);
      const { actors, scenes, messages, settings } = table.snapshot();
      expect(settings["fracas.dataVersion"], `run ${run}`).toBe(2);
      expect(JSON.stringify([actors, scenes, messages])).not.toMatch(/vigour|"harm"|askedBy/);
      expect([actors[0].system.guts, actors[0].items[0].system.damage, messages[0].system.sender]).toEqual([
        { value: 30, max: 30 },
        "1d20",
        "someone",
      ]);
      expect(scenes[1].tokens[0].delta).toMatchObject({ items: [{ system: { damage: "3d4" } }] });
      expect(scenes[1].tokens[0].delta.system).toEqual({ guts: { value: 7 } });
      await gm.evaluate(() => game.settings.set("fracas", "dataVersion", 1).then(() => null));
      await table.reload(gm);
    }
    expect(
      await gm.evaluate(() => game.scenes.getName("Cellar").tokens.contents[0].actor.system.toObject().guts),
    ).toEqual({ value: 7, max: 30 });
  },
);

test("a world from a newer version is left untouched, with a warning", async ({ table }) => {
  const world = arena([ego("Kit", { side: "players" })], { settings: { dataVersion: 99, welcomed: false } });
  world.actors[0].system.fromTheFuture = true;
  await table.start({ world });
  const before = table.snapshot();
  const gm = await table.seat();
  await expect(notifications(gm)).toContainText(["newer Fracas"]);
  expect(await api(gm, "harm", tokenUuid("Kit"), 1)).toMatchObject({ ok: false, reason: "newerWorld" });
  await turn(gm, "startCombat");
  await gm.evaluate(() => game.actors.getName("Kit").update({ "system.armour": 1 }));
  expect(table.snapshot()).toEqual(before);
});

test.describe("with the chat and the board", () => {
  test.use({ panels: ["chat", "board"] });

  test("text or null in a number field is repaired, the actor opens, and the GM is told once", async ({ table }) => {
    const world = give(arena([ego("Kit", { side: "players" }), ego("Thug")]), "Kit", {
      name: "Gun",
      type: "weapon",
      system: { toHit: "<b>lots</b>" },
    });
    Object.assign(world.actors[0].system, { guts: { value: null, max: 25 }, armour: "3 points", side: "mine" });
    world.scenes[0].tokens[1].delta = { system: { mojo: { value: "abc" } } };
    const gm = await runWorld(table, world);
    await expect(chatMessages(gm).getByRole("listitem")).toHaveText([
      'Kit: side was "mine", and is now "auto".',
      "Kit: guts.value was null, and is now 25.",
      'Kit: armour was "3 points", and is now 3.',
      'Kit, Gun: toHit was "<b>lots</b>", and is now 0.',
      'Thug: mojo.value was "abc", and is now 40.',
    ]);
    await expect(await openSheet(gm, "Kit")).toContainText("Gun");
    await expect
      .poll(() => table.snapshot().actors[0].system)
      .toMatchObject({ guts: { value: 25 }, armour: 3, repairs: [] });
    await table.reload(gm);
    await api(gm, "harm", tokenUuid("Thug"), 1, { pool: "mojo" });
    await expect(chatMessages(gm)).toHaveCount(2);
    expect((await fighterAt(gm, "Thug")).mojo).toBe(39);
  });
});

test.describe("with the chat", () => {
  test.use({ panels: ["chat"] });

  test("a world saved in version 1 opens whole, and its fight goes on", { tag: "@v13" }, async ({ table }) => {
    const world = JSON.parse(readFileSync(path("../fixtures/world-version-1.json"), "utf8"));
    const gm = await runWorld(table, world);
    const loaded = await gm.evaluate(() =>
      Object.fromEntries(
        ["actors", "combats", "messages"].map((name) => [name, game[name].map((each) => each.toObject().system)]),
      ),
    );
    for (const [name, systems] of Object.entries(loaded))
      expect(systems).toMatchObject(world[name].map(({ system }) => system));
    expect(await fighterAt(gm, "Kit")).toMatchObject({ hp: 11, wounds: ["heart"], conditions: ["bleeding"] });

    table.dice([[20, 6]]);
    await answerPrompt(gm, "Take it");
    await expect.poll(async () => (await fighterAt(gm, "Eve")).guts).toBe(34);
    await undoCard(cards(gm).filter({ hasText: "End of melee 1" }));
    await untilQuiet(table, [gm]);
    expect((await fighterAt(gm, "Kit")).hp).toBe(15);
    await expectReplayed([gm], await api(gm, "export"));
  });
});
