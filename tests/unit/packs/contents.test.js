import { describe, expect, test } from "vitest";
import { RULESET_IDS, POOLS, DEFAULT_OPTIONS } from "../../../src/rulesets/index.ts";
import { toFighter } from "../../../src/files/stored/to-fighter.ts";
import { readRoster } from "../../../src/files/read-roster.ts";
import { detailsOf } from "../../../src/files/write-roster.ts";
import { GIVEN_TABLE } from "../../../src/engine/condition-rows.ts";
import { moveOf } from "../../../src/engine/movement.ts";
import { EXP } from "../../../src/rulesets/exp/index.ts";
import { conditionsOf } from "../../../src/engine/conditions.ts";
import { CLASSES, FAMILIES, SIZE_DICE } from "../../../src/rulesets/exp/tables.ts";
import { locationAt } from "../../../src/rulesets/painful/body/locations.ts";
import { readyWeapons, UNARMED_ID, weaponRefusal } from "../../../src/engine/weapons.ts";
import manifest from "../../../system.json" with { type: "json" };
import printed from "../../fixtures/exp-printed-personas.json" with { type: "json" };
import released from "../../fixtures/packs-version-1.json" with { type: "json" };
import { readPacks, withChildren } from "../../../tools/packs/read.ts";
import { localize } from "../../../tools/packs/words.ts";

const packs = readPacks();
const named = (pack, name) => packs[pack].find((document) => document.name === name);

function fighterOf(actor) {
  const stored = { ...actor, items: actor.items.map((item) => ({ ...item, id: item._id })) };
  return toFighter(stored, { name: actor.name, side: actor.system.side, handDamageTable: [] });
}

test("the manifest lists each pack once, and files it in a folder", () => {
  const names = Object.keys(packs).sort();
  const filed = ({ packs: own = [], folders = [] }) => [...own, ...folders.flatMap(filed)];
  expect(manifest.packs.map(({ name }) => name).sort()).toEqual(names);
  expect(manifest.packFolders.flatMap(filed).sort()).toEqual(names);
});

test("the manifest names each type's rich text, which the server cleans only then", () => {
  const { Actor, Item } = manifest.documentTypes;
  for (const [type, entry] of Object.entries(Actor)) expect(entry.htmlFields, type).toEqual(["notes"]);
  for (const [type, entry] of Object.entries(Item)) expect(entry.htmlFields, type).toEqual(["description"]);
});

test("every document, embedded ones too, has what Foundry needs to load it", () => {
  for (const { _id, _key, _stats } of Object.values(packs).flat().flatMap(withChildren)) {
    expect(_id).toMatch(/^[a-zA-Z0-9]{16}$/);
    expect(_key).toMatch(new RegExp(`^!(\\w+!|\\w+\\.\\w+!\\w{16}\\.)${_id}$`));
    expect(_stats.coreVersion).toBe(manifest.compatibility.minimum);
  }
});

describe("of release 1.0,", () => {
  const stock = Object.values(packs)
    .flat()
    .filter(({ type }) => type === "weapon");
  const rosterWeapon = (ruleset, name, damage = "") => {
    const [{ problems, fighter }] = readRoster(`name,type,weapon,damage\nA,${ruleset},${name},${damage}`, stock).rows;
    expect(problems, name).toEqual([]);
    return fighter.weapons[0];
  };

  test.each(Object.entries(released.ids))("every id in %s still resolves, since worlds link to them", (pack, ids) => {
    const now = Object.fromEntries(packs[pack].flatMap(withChildren).map(({ _key, name }) => [_key, name]));
    expect(now).toMatchObject(ids);
  });

  test("a weapon that hit an area still does", () => {
    for (const [ruleset, name, , , , area] of released.weapons)
      expect(named(`${ruleset}-items`, name).system.area, name).toBe(area);
  });

  test("a roster's weapon takes the same kind, damage and ammunition from its name", () => {
    for (const [ruleset, name, kind, damage, ammo] of released.weapons) {
      const figures = { kind, damage, ammo: ammo || null };
      expect(rosterWeapon(ruleset, name), name).toMatchObject(figures);
      expect(rosterWeapon(ruleset, name.replace(/ \(.*/, ""), damage), name).toMatchObject(figures);
    }
  });

  test.each([
    ["grenade", "powered"],
    ["gun", "powered"],
    ["pistol", "powered"],
    ["bomb", "thrown"],
    ["whip", "melee"],
    ["knife", "melee"],
  ])("a roster's unknown %s is still %s", (word, kind) => {
    for (const ruleset of RULESET_IDS) expect(rosterWeapon(ruleset, `Odd ${word}`, "2d6").kind).toBe(kind);
  });
});

describe("EXP's published personas", () => {
  test("are 33", () => expect(Object.keys(printed.personas)).toHaveLength(33));

  test.each(Object.entries(printed.personas))("%s shows the printed figures", (name, figures) => {
    const actor = named("exp-fighters", name);
    const persona = fighterOf(actor);
    for (const attributeBonuses of [false, true]) {
      const options = { ...DEFAULT_OPTIONS, attributeBonuses };
      const shown = {
        ...persona.attributes,
        ...Object.fromEntries(Object.entries(EXP.figures).map(([key, figure]) => [key, figure(persona, options)])),
        hps: persona.hps.max,
        hexes: moveOf(persona, options) / 2,
      };
      expect(printed.columns.map((column) => shown[column])).toEqual(figures);
    }
    expect(actor.system.notes).toContain("Hugh MacLeod, under CC BY-SA 4.0");
  });

  test("can carry a weapon under a name and a description of its own", () => {
    const { system } = named("exp-fighters", "J03").items.find(({ name }) => name === "Hot coffee jet");
    expect(system).toMatchObject({ kind: "thrown", damage: "1d8", range: 16 });
    expect(system.description).toMatch(/^<p>Meant for the passengers.*CC BY-SA 4\.0/);
  });
});

describe.each(RULESET_IDS.filter((id) => `${id}-items` in packs))("%s", (ruleset) => {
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

  test("has weapons with a range, a decay, a blast, modes and effects, and a range for every gun", () => {
    const weapons = items.filter(({ type }) => type === "weapon");
    for (const key of ["range", "decay", "radius"])
      expect(
        weapons.some(({ system }) => system[key] > 0),
        key,
      ).toBe(true);
    for (const key of ["modes", "effects"])
      expect(
        weapons.some(({ system }) => system[key].length > 0),
        key,
      ).toBe(true);
    const boundless = weapons.filter(({ system }) => system.kind === "powered" && system.range === null);
    // The first two take the range of their canister, and the last is set and left.
    expect(boundless.map(({ name }) => name).sort()).toEqual(
      ruleset === "exp" ? ["Aerosol pistol", "Aerosol rifle", "Land scraper"] : [],
    );
  });

  test("has no mode that a full magazine cannot pay for, and no effect that names an unknown condition", () => {
    for (const { name, system } of [...items, ...actors.flatMap((actor) => actor.items)]) {
      for (const { ammo } of system.modes ?? []) expect(ammo, name).toBeLessThanOrEqual(system.ammo.max || 1);
      for (const { condition } of system.effects ?? system.use?.effects ?? [])
        expect(["", ...Object.keys(GIVEN_TABLE)], name).toContain(condition);
    }
  });

  test("has at least six fighters, each unhurt, armed, able to reload, and with bars for its pools", () => {
    expect(actors.length).toBeGreaterThanOrEqual(6);
    for (const actor of actors) {
      const fighter = fighterOf(actor);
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

test("a roster's preview gives a compendium weapon's distances in metres, and its modes and effects in words", () => {
  const stock = packs["painful-items"].filter(({ type }) => type === "weapon");
  const [{ fighter }] = readRoster("A: PS 12, Service pistol, Stun gun", stock).rows;
  expect(detailsOf(fighter).weapons.map(({ details }) => details)).toEqual([
    "2d8 (powered, ammo 15, range 40 m, decay 25, mode Short burst)",
    "1 (powered, ammo 2, pv 0, range 8 m, effect stunned)",
  ]);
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
