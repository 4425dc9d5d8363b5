import { describe, expect, test } from "vitest";
import { RULESET_IDS, POOLS, DEFAULT_OPTIONS } from "../../../src/rulesets/index.ts";
import { toFighter } from "../../../src/files/stored/to-fighter.ts";
import { conditionsOf } from "../../../src/engine/conditions.ts";
import { CLASSES, FAMILIES, SIZE_DICE } from "../../../src/rulesets/exp/tables.ts";
import { locationAt } from "../../../src/rulesets/painful/body/locations.ts";
import { readyWeapons, UNARMED_ID, weaponRefusal } from "../../../src/engine/weapons.ts";
import manifest from "../../../system.json" with { type: "json" };
import { readPacks, withChildren } from "../../../tools/packs/read.ts";
import { localize } from "../../../tools/packs/words.ts";

const packs = readPacks();
const named = (pack, name) => packs[pack].find((document) => document.name === name);

test("the manifest lists each pack once, and files it in a folder", () => {
  const names = Object.keys(packs).sort();
  const filed = ({ packs: own = [], folders = [] }) => [...own, ...folders.flatMap(filed)];
  expect(manifest.packs.map(({ name }) => name).sort()).toEqual(names);
  expect(manifest.packFolders.flatMap(filed).sort()).toEqual(names);
});

test("every document, embedded ones too, has what Foundry needs to load it", () => {
  for (const { _id, _key, _stats } of Object.values(packs).flat().flatMap(withChildren)) {
    expect(_id).toMatch(/^[a-zA-Z0-9]{16}$/);
    expect(_key).toMatch(new RegExp(`^!(\\w+!|\\w+\\.\\w+!\\w{16}\\.)${_id}$`));
    expect(_stats.coreVersion).toBe(manifest.compatibility.minimum);
  }
});

test("ids stay as they were released, since worlds link to them", () => {
  expect(named("pulp-items", "Knife")._id).toMatchInlineSnapshot(`"c18e855fea92b302"`);
  expect(named("exp-fighters", "Tollgate sentry").items[0]._key).toMatchInlineSnapshot(
    `"!actors.items!d80a2afdf1e956af.8a442566c44810df"`,
  );
});

describe.each(RULESET_IDS)("%s", (ruleset) => {
  const items = packs[`${ruleset}-items`].filter(({ system }) => system);
  const actors = packs[`${ruleset}-fighters`];

  test("has every kind of item and ability, each credited", () => {
    const kinds = items.flatMap(({ type, system }) => [type, system.kind]);
    expect(kinds).toEqual(
      expect.arrayContaining([
        "weapon",
        "melee",
        "thrown",
        "powered",
        "armour",
        "gear",
        "archetype",
        "ability",
        "skill",
        "magic",
        "psionic",
      ]),
    );
    expect(items.some(({ system }) => system.use?.turns > 1)).toBe(true);
    expect(items.some(({ system }) => system.use?.treats)).toBe(true);
    for (const { type, system } of items) {
      const fromExp = ruleset === "exp" && ["weapon", "armour"].includes(type);
      expect(system.description).toContain(fromExp ? "Hugh MacLeod, under CC BY-SA 4.0" : "Made up for Fracas");
    }
  });

  test("has at least six fighters, each unhurt, armed, able to reload, and with bars for its pools", () => {
    expect(actors.length).toBeGreaterThanOrEqual(6);
    for (const actor of actors) {
      const stored = { ...actor, items: actor.items.map((item) => ({ ...item, id: item._id })) };
      const fighter = toFighter(stored, { name: actor.name, side: actor.system.side, handDamageTable: [] });
      const [weapon] = readyWeapons(fighter, DEFAULT_OPTIONS);
      expect(conditionsOf(fighter, DEFAULT_OPTIONS), actor.name).toEqual([]);
      expect(weapon.id, actor.name).not.toBe(UNARMED_ID);
      expect(weaponRefusal(fighter, weapon, DEFAULT_OPTIONS), actor.name).toBeNull();
      const supplies = actor.items.map(({ system }) => system.reloadsFrom).filter(Boolean);
      expect(
        actor.items.map(({ name }) => name),
        actor.name,
      ).toEqual(expect.arrayContaining(supplies));
      const { bar1, bar2 } = actor.prototypeToken;
      expect([bar1.attribute, bar2.attribute].filter(Boolean)).toEqual(POOLS[actor.type]);
    }
  });
});

test("EXP has a fighter of every class and family", () => {
  const callings = packs["exp-fighters"].flatMap(({ system }) => [system.class, system.family]);
  expect(callings).toEqual(expect.arrayContaining([...CLASSES, ...FAMILIES]));
});

test("EXP has an archetype of every class, family and size", () => {
  const archetypes = packs["exp-items"].filter(({ type }) => type === "archetype");
  expect(archetypes.flatMap(({ system }) => [system.class, system.family, system.size])).toEqual(
    expect.arrayContaining([...CLASSES, ...FAMILIES, ...Object.keys(SIZE_DICE)]),
  );
});

test("a variant takes its entry's figures, and then its own", () => {
  expect(named("exp-items", "Semi-automatic rifle (high power)").system).toMatchObject({
    ruleset: "exp",
    kind: "powered",
    damage: "3d12",
    rate: 3,
    ammo: { value: 45, max: 45 },
  });
});

test.each([
  ["Neuroses (Pulp)", 10],
  ["Hit locations (Painful)", 100],
  ["Robot malfunctions (EXP)", 100],
])("%s has one result for each face", (name, sides) => {
  const { formula, results } = named("tables", name);
  const faces = results.flatMap(({ range: [from], weight }) =>
    Array.from({ length: weight }, (_, step) => from + step),
  );
  expect(formula).toBe(`1d${sides}`);
  expect(faces).toEqual(Array.from({ length: sides }, (_, index) => index + 1));
});

test("the table of locations agrees with the rules at both ends of each band", () => {
  for (const { name, range } of named("tables", "Hit locations (Painful)").results) {
    expect(range.map((face) => localize(`Location.${locationAt(face)}`))).toEqual([name, name]);
  }
});
