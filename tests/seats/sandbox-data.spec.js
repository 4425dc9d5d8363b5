/* global events, _del */
import { expect, probeWorld, test } from "../support/probe.js";

test("updates are cleaned, merged and refused as in Foundry", { tag: "@v13" }, async ({ table }) => {
  await table.start({ world: probeWorld() });
  const gm = await table.seat();
  const update = (changes) =>
    gm.evaluate(async (data) => (await game.actors.getName("Ann").update(data))?.toObject().system, changes);

  expect(await update({ "system.level": "40.2" })).toMatchObject({ level: 9 });
  expect(await update({ "system.level": 9 })).toBeUndefined();
  expect(await update({ "system.rank": 4 })).toMatchObject({ level: 4 });
  expect(await gm.evaluate(() => game.actors.getName("Ann").system.power)).toBe(8);

  await update({ "system.scars": [{ place: "leg", depth: 2 }, { place: "ear" }] });
  expect((await update({ "system.scars.0.depth": 5 })).scars).toEqual([{ place: "arm", depth: 5 }]);
  await update({ "system.notes.a": ["one"] });
  expect((await update({ "system.notes": { b: ["two"] } })).notes).toEqual({ a: ["one"], b: ["two"] });

  table.expectError("system.mood: bored is not a valid choice");
  expect(await update({ "system.mood": "bored", "system.level": 2 })).toBeUndefined();
  await expect(update({ "system.levle": 2 })).rejects.toThrow('"system.levle" is not in the schema');

  const oldDeletion = update({ "system.notes.-=a": null });
  if (table.generation === 13) await oldDeletion;
  else {
    await expect(oldDeletion).rejects.toThrow("deprecated");
    await gm.evaluate(() =>
      game.actors
        .getName("Ann")
        .update({ "system.notes.a": _del })
        .then(() => {}),
    );
  }
  expect(table.snapshot().actors[0].system).toEqual({
    level: 4,
    scars: [{ place: "arm", depth: 5 }],
    notes: { b: ["two"] },
  });
});

test("one key among thousands is sent alone", async ({ table }) => {
  const notes = Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`k${index}`, ["note"]]));
  await table.start({ world: probeWorld({ actors: [{ name: "Ann", type: "hero", system: { notes } }] }) });
  const gm = await table.seat();
  await gm.evaluate(() =>
    game.actors
      .getName("Ann")
      .update({ "system.notes.k7": ["new"] })
      .then(() => {}),
  );
  expect(table.traffic().writes.count).toBe(1);
  expect(table.traffic().writes.bytes).toBeLessThan(300);
  expect(table.snapshot().actors[0].system.notes).toEqual({ ...notes, k7: ["new"] });
});

test("a subclass's class field overwrites its data, and a field cannot be used twice", async ({ table }) => {
  const gm = await table.seat();
  const levels = await gm.evaluate(() => {
    const Hero = CONFIG.Actor.dataModels.hero;
    class Careless extends Hero {
      level;
    }
    return [new Hero({ level: 3 }).level, new Careless({ level: 3 }).level];
  });
  expect(levels).toEqual([3, undefined]);
  const reuse = () => new foundry.data.fields.ArrayField(CONFIG.Actor.dataModels.hero.schema.fields.level);
  await expect(gm.evaluate(reuse)).rejects.toThrow("may not be reused");
});

test("an invalid stored document is hidden until it is repaired", async ({ table }) => {
  table.expectError("Failed to initialize Actor");
  await table.start({ world: probeWorld({ actors: [{ name: "Ann", type: "hero", system: { level: "high" } }] }) });
  const gm = await table.seat();
  const states = await gm.evaluate(async () => {
    const look = () => [game.actors.size, game.actors.invalidDocumentIds.size];
    const before = look();
    await game.actors.getInvalid([...game.actors.invalidDocumentIds][0]).update({ "system.level": 2 });
    return [before, look(), game.actors.getName("Ann").system.power];
  });
  expect(states).toEqual([[0, 1], [1, 0], 4]);
});

test("an unlinked token keeps its own changes and follows its base otherwise", async ({ table }) => {
  await table.start({ world: probeWorld() });
  const [gm, player] = await Promise.all([table.seat(), table.seat("Player 1", { noCanvas: true })]);
  const look = () =>
    [...game.scenes.active.tokens.contents.slice(1).map((token) => token.actor), game.actors.getName("Thug")].map(
      ({ system, items, statuses }) =>
        [
          system.health.value,
          system.power,
          ...items.map((item) => `${item.name} ${item.system.uses}`),
          ...statuses,
        ].join(),
    );
  await player.evaluate(look);
  const identity = await gm.evaluate(async () => {
    const [bo, cy] = ["Bo", "Cy"].map((name) => game.scenes.active.tokens.getName(name).actor);
    const base = game.actors.getName("Thug");
    Hooks.on("updateActor", (actor, changed, { cause }) => events.push([actor.isToken, changed.system, cause]));
    await bo.update({ "system.health.value": 4 }, { cause: "blow" });
    await bo.items.getName("Club").update({ "system.uses": 2 });
    await bo.toggleStatusEffect("prone");
    await cy.items.getName("Club").delete();
    await cy.modifyTokenAttribute("health", -50, true);
    await base.update({ "system.level": 3, "system.health.value": 8 });
    await base.items.getName("Club").update({ name: "Bat" });
    await base.createEmbeddedDocuments("Item", [{ name: "Rope", type: "tool" }]);
    return [bo.id === base.id, bo.uuid, (await fromUuid(bo.uuid)) === bo, events[0]];
  });
  expect(identity).toEqual([
    true,
    "Scene.Arena00000000000.Token.Bo00000000000000.Actor.Thug000000000000",
    true,
    [true, { health: { value: 4 } }, "blow"],
  ]);
  const expected = ["4,6,Club 2,Rope 0,prone", "0,6,Rope 0", "8,6,Bat 0,Rope 0"];
  expect(await gm.evaluate(look)).toEqual(expected);
  await expect.poll(() => player.evaluate(look)).toEqual(expected);
  expect(await (await table.reload(player)).evaluate(look)).toEqual(expected);
});

test("a pack gives an index, then documents, and refuses writes while locked", async ({ table }) => {
  const gm = await table.seat();
  const uuid = "Compendium.probe.heroes.Actor.Scout00000000000";
  const seen = await gm.evaluate(async (scoutUuid) => {
    const pack = game.packs.get("probe.heroes");
    const indexed = { ...fromUuidSync(scoutUuid) };
    const scout = await fromUuid(scoutUuid);
    const refusal = await scout.update({ name: "Spy" }).catch((error) => error.message);
    const copy = await game.actors.importFromCompendium(pack, scout.id);
    await pack.configure({ locked: false });
    await scout.update({ name: "Spy" });
    const copied = [copy.id === scout.id, copy.system.power, copy.items.contents[0].name, copy._stats.compendiumSource];
    return { indexed, refusal, copied, renamed: pack.index.get(scout.id).name };
  }, uuid);
  expect(seen).toEqual({
    indexed: { _id: "Scout00000000000", uuid, name: "Scout", type: "hero" },
    refusal: expect.stringContaining("locked"),
    copied: [false, 6, "Lamp", uuid],
    renamed: "Spy",
  });
});

test.describe("with the list of actors", () => {
  test.use({ panels: ["actors"] });

  test("a directory is drawn again for a new name, and not for a change that it does not show", async ({ table }) => {
    await table.start({ world: probeWorld() });
    const gm = await table.seat();
    const update = (changes) =>
      gm.evaluate(
        (data) =>
          game.actors
            .getName("Ann")
            .update(data)
            .then(() => {}),
        changes,
      );
    await gm.evaluate(() => {
      globalThis.drawings = 0;
      Hooks.on("renderActorDirectory", () => void (globalThis.drawings += 1));
    });
    await update({ "flags.probe.seen": true });
    await update({ name: "Anna" });
    await expect(gm.locator(".directory-item", { hasText: "Anna" })).toHaveCount(1);
    expect(await gm.evaluate(() => globalThis.drawings)).toBe(1);
  });
});
