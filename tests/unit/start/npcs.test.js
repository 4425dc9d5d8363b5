import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { NPC_KINDS, TOUGHNESSES } from "../../../src/foundry/applications/start/npc-kinds.ts";
import { rollNpcs } from "../../../src/foundry/applications/start/roll-npcs.ts";
import { SAMPLE_CASTS } from "../../../src/foundry/applications/start/sample-casts.ts";
import { readFight } from "../../../src/files/read-fight.ts";
import { replay } from "../../../src/files/replay.ts";
import { RULESET_IDS } from "../../../src/rulesets/index.ts";
import { seededRoller } from "../../../src/engine/dice/seeded.ts";
import { lifePool } from "../../../src/engine/pools.ts";
import { readPacks } from "../../../tools/packs/read.ts";

const packs = readPacks();
const gang = (order) => rollNpcs({ names: ["Ann", "Bob", "Cy"], taken: [], ...order }, seededRoller(1));

describe.each(RULESET_IDS.filter((id) => `${id}-items` in packs))("%s", (ruleset) => {
  const entry = (pack, name) => packs[`${ruleset}-${pack}`].find((each) => each.name === name && each.system);

  test("every weapon, suit and icon of a quick NPC is shipped", () => {
    const images = Object.values(packs)
      .flat()
      .map(({ img }) => img);
    for (const { icon, weapons, armour } of Object.values(NPC_KINDS[ruleset])) {
      expect(images).toContain(`systems/fracas/icons/${icon}.svg`);
      for (const name of armour) expect(entry("items", name)?.type, name).toBe("armour");
      for (const name of weapons) {
        expect(entry("items", name)?.type, name).toBe("weapon");
        const { reloadsFrom } = entry("items", name).system;
        if (reloadsFrom) expect(entry("items", reloadsFrom), reloadsFrom).toBeDefined();
      }
    }
  });

  test("the sample fight has two heroes and two foes from the compendium", () => {
    const sides = SAMPLE_CASTS[ruleset].map((name) => entry("fighters", name)?.system.side);
    expect(sides).toEqual(["players", "players", "referee", "referee"]);
  });

  test("a gang varies, and each toughness outlasts the one before", () => {
    const lives = TOUGHNESSES.map((toughness) =>
      gang({ ruleset, toughness, count: 20 }).map(({ fighter }) => lifePool(fighter).max),
    );
    for (const each of lives) expect(new Set(each).size).toBeGreaterThan(2);
    const totals = lives.map((each) => each.reduce((sum, life) => sum + life));
    for (const index of [1, 2, 3]) expect(totals[index]).toBeGreaterThan(totals[index - 1] * 1.2);
  });
});

test("no name repeats another of the gang's or the world's", () => {
  const names = (count, taken) =>
    gang({ ruleset: "pulp", toughness: "weak", count, taken }).map(({ fighter }) => fighter.name);
  expect(names(2, ["Ann", "Ann"]).sort()).toEqual(["Bob", "Cy"]);
  const taken = ["Ann", "Bob", "Bob 2"];
  expect(new Set([...taken, ...names(10, taken)]).size).toBe(13);
});

const SAMPLES = new URL("../../../samples/", import.meta.url);

test.each(readdirSync(SAMPLES))("the sample %s replays, and none of its attacks is refused", (name) => {
  const { steps } = replay(readFight(readFileSync(new URL(name, SAMPLES))));
  expect(steps.map(({ outcome }) => outcome)).toEqual(
    Array(2).fill(expect.stringMatching(/^(miss|defended|armour|hit)$/)),
  );
});
