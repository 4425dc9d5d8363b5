import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { practiceWorld } from "../../../sandbox/practice-world.ts";
import { Forecast } from "../../../src/analysis/forecast.ts";
import { reloadsIn } from "../../../src/analysis/reloads.ts";
import { fightFrom, readFight } from "../../../src/files/read-fight.ts";
import { stateAfter } from "../../../src/files/run-step.ts";
import { toFighter } from "../../../src/files/stored/to-fighter.ts";
import { SAMPLE_CASTS } from "../../../src/foundry/applications/start/sample-casts.ts";
import { readPacks } from "../../../tools/packs/read.ts";
import { runs } from "../../support/runs.js";

const SAMPLES = new URL("../../../samples/", import.meta.url);
const packs = readPacks();

function expectFavoured(fighters, options, settings) {
  const forecast = new Forecast(fighters, options, settings);
  forecast.play(runs(250, 1000));
  const { players } = forecast.result().wins;
  expect(players).toBeGreaterThan(0.55);
  expect(players).toBeLessThan(0.85);
}

describe("the players win between 55% and 85% of", () => {
  test.each(Object.entries(SAMPLE_CASTS))("the welcome's %s fight", (ruleset, names) => {
    const actors = names
      .map((name) => packs[`${ruleset}-fighters`].find((actor) => actor.name === name))
      .map((actor) => ({ ...actor, items: actor.items.map((item) => ({ ...item, id: item._id })) }));
    const fighters = actors.map((actor) =>
      toFighter(actor, { name: actor.name, side: actor.system.side, handDamageTable: [] }),
    );
    const { options } = fightFrom({ format: "fracas-fight/1", fighters: [] });
    expectFavoured(fighters, options, { reloads: actors.map(({ items }) => reloadsIn(items)) });
  });

  describe.each(readdirSync(SAMPLES))("the sample %s", (name) => {
    const fight = readFight(readFileSync(new URL(name, SAMPLES)));

    test("at the practice table, with a reload for each gun", () => {
      const reloads = fight.fighters.map(({ weapons }) =>
        weapons.flatMap(({ id, ammo }) => (ammo ? [{ weapon: id, shots: ammo, stock: id, quantity: 1 }] : [])),
      );
      expectFavoured(fight.fighters, fight.options, { reloads });
    });

    test("after its steps", () => {
      expectFavoured([...stateAfter(fight).fighters.values()], fight.options);
    });
  });
});

test.each([
  ["the compendia", Object.values(packs).flat()],
  ["the practice table", practiceWorld().actors.flatMap(({ items }) => items)],
])("no weapon of %s reloads from nothing", (_, documents) => {
  const loaded = documents.filter(({ system }) => system?.ammo?.max > 0);
  expect(loaded.length).toBeGreaterThan(0);
  expect(loaded.filter(({ system }) => !system.reloadsFrom).map(({ name }) => name)).toEqual([]);
});
