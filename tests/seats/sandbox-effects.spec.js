import { effectData } from "../support/effects.js";
import { expect, probeWorld, test } from "../support/probe.js";

const levelOf = (seat, token) =>
  seat.evaluate((name) => {
    const { system, _source, overrides } = game.scenes.active.tokens.getName(name).actor;
    return { shown: system.level, derived: system.power, stored: _source.system.level, overrides };
  }, token);

test("an effect changes prepared data by priority, and never the source", { tag: "@v13" }, async ({ table }) => {
  await table.start({ world: probeWorld() });
  const gm = await table.seat();
  const changes = [
    ["system.level", 2],
    ["system.level", 3, "multiply"],
  ];
  await gm.evaluate(
    (data) => game.actors.getName("Ann").createEmbeddedDocuments("ActiveEffect", [data]),
    effectData(table, "Blessed", changes),
  );
  expect(await levelOf(gm, "Ann")).toEqual({ shown: 5, derived: 10, stored: 1, overrides: { system: { level: 5 } } });
});

test("an item's effect reaches one unlinked token's actor until it is disabled", { tag: "@v13" }, async ({ table }) => {
  await table.start({ world: probeWorld() });
  const gm = await table.seat();
  await gm.evaluate(
    async (data) => {
      if (game.release.generation === 13) CONFIG.ActiveEffect.legacyTransferral = false;
      globalThis.club = () => game.scenes.active.tokens.getName("Bo").actor.items.getName("Club");
      await globalThis.club().createEmbeddedDocuments("ActiveEffect", [data]);
    },
    effectData(table, "Heavy", [["system.level", 4, "override"]]),
  );
  expect([(await levelOf(gm, "Bo")).shown, (await levelOf(gm, "Cy")).shown]).toEqual([4, 1]);
  await gm.evaluate(() => globalThis.club().effects.getName("Heavy").update({ disabled: true }));
  expect((await levelOf(gm, "Bo")).shown).toBe(1);
});
