import fc from "fast-check";
import { expect, test } from "vitest";
import { exportFight, fightText, namesInFile } from "../../../src/files/export-fight.ts";
import { readFight } from "../../../src/files/read-fight.ts";
import { readFighter } from "../../../src/files/read-fighter.ts";
import { fighterResult, replay } from "../../../src/files/replay.ts";
import { stateAfter } from "../../../src/files/run-step.ts";
import { fighterToFile, portable } from "../../../src/files/write-fighter.ts";
import { changesBetween, copyOf } from "../../../src/engine/changes.ts";
import { newCharacter, newEgo, newPersona, DEFAULT_OPTIONS } from "../../../src/rulesets/index.ts";
import { newWeapon } from "../../../src/engine/items.ts";
import { runs } from "../../support/runs.js";
import { RandomTable } from "./random-table.js";

const PLAIN = ["attack", "attack", "attack", "wait", "tool"];
const RECORDED = [...PLAIN, "strike", "finish", "undo", "overrule", "join", "changeOptions"];

const withoutIds = (value) => JSON.parse(JSON.stringify(value, (key, own) => (key === "id" ? undefined : own)));
const whys = (file) => file.steps.filter((step) => step.set).map((step) => step.why);
const forSeeds = (check) => fc.assert(fc.property(fc.integer(), check), { seed: 1, numRuns: runs(6, 40) });

/** Exports a table, checks that the file's text replays to the same end, and gives the file. */
function exported(table) {
  const encounter = table.encounter();
  const before = JSON.stringify(encounter);
  const file = exportFight(encounter);
  expect(JSON.stringify(encounter)).toBe(before);
  const state = stateAfter(readFight(fightText(file)));
  for (const [key, name] of namesInFile(encounter)) {
    expect(withoutIds(state.fighters.get(name))).toEqual(withoutIds(portable(table.fighters.get(key), name)));
  }
  expect([state.clock, state.options]).toEqual([table.clock, table.options]);
  return file;
}

test("attacks, waits and tools need no set", () => {
  forSeeds((seed) => {
    const table = new RandomTable(seed).play([...PLAIN, "join"], 60);
    const file = exported(table);
    expect(whys(file)).toEqual([]);
    expect(file.steps.filter((step) => !step.join)).toHaveLength(table.done.length);
  });
});

test("whatever records do, the replay ends the same and nothing counts as an edit", () => {
  const seen = new Set();
  forSeeds((seed) => {
    for (const why of whys(exported(new RandomTable(seed).play(RECORDED, 80)))) seen.add(why);
  });
  expect([...seen].sort()).toEqual(["options", "table", "undo"]);
});

test("edits in the middle of anything still end the same", () => {
  forSeeds((seed) => void exported(new RandomTable(seed).play([...RECORDED, "edit"], 80)));
});

test("any fighter met in play is read back as it was written", () => {
  forSeeds((seed) => {
    for (const fighter of new RandomTable(seed).play(RECORDED, 60).fighters.values()) {
      expect(withoutIds(readFighter(copyOf(fighterToFile(fighter))))).toEqual(withoutIds(portable(fighter)));
    }
  });
});

test("a long fight of 200 fighters is within a file's limits", () => {
  const table = new RandomTable(7, 200).play([...Array(99).fill("attack"), "wait"], runs(1000, 5000));
  expect(whys(exported(table))).toEqual([]);
}, 60_000);

test("a fighter is written with only what differs from the defaults", () => {
  const ego = { ...newEgo("Paul"), guts: { value: 3, max: 40 }, mojo: { value: 45, max: 45 } };
  ego.weapons = [newWeapon("Knife", { damage: "+4" }), newWeapon("Knife"), newWeapon("Spare", { stowed: true })];
  expect(fighterToFile(ego)).toEqual({
    name: "Paul",
    type: "ego",
    guts: { value: 3, max: 40 },
    mojo: 45,
    weapons: [{ name: "Knife", damage: "+4" }, { name: "Knife 2" }],
  });
  expect(fighterToFile(newCharacter("Kit"))).toEqual({ name: "Kit", type: "character" });
});

test.each([
  ["past a threshold", { value: -30, max: 40 }],
  ["above its maximum", { value: 50, max: 40 }],
])("a pool that the GM left %s stays so", (_, mojo) => {
  const ego = { ...newEgo("Paul"), mojo };
  expect(readFighter(fighterToFile(ego))).toEqual(ego);
});

function duel() {
  const gunner = { ...newEgo("Thug"), weapons: [newWeapon("Gun", { id: "g", kind: "powered", damage: "3", ammo: 6 })] };
  const journal = [
    { kind: "fighter", key: "a", fighter: gunner },
    { kind: "fighter", key: "b", fighter: newPersona("Thug") },
  ];
  const shot = { attack: "a", target: "b", weapon: "g", modifier: 0, rolls: { strike: [900] } };
  const ammo = (from) => ({ key: "a", changes: [{ path: ["weapons", "g", "ammo"], from, to: from - 1 }] });
  const hps = (from, to) => ({ key: "b", changes: [{ path: ["hps", "value"], from, to }] });
  const exportWith = (entries, fighters = []) =>
    exportFight({ title: "", journal: [...journal, ...entries], fighters, options: DEFAULT_OPTIONS });
  return { gunner, shot, ammo, hps, exportWith };
}

test("two attacks whose writes overlap need no set", () => {
  const { shot, ammo, hps, exportWith } = duel();
  const { steps } = exportWith([
    { kind: "record", record: "1", changes: [ammo(6)] },
    { kind: "record", record: "2", changes: [ammo(5)] },
    { kind: "record", record: "2", changes: [hps(30, 27)], steps: [shot] },
    { kind: "record", record: "1", changes: [hps(27, 24)], steps: [shot] },
  ]);
  expect(steps).toEqual(Array(2).fill({ attack: "Thug", target: "Thug 2", weapon: "Gun", rolls: { strike: 900 } }));
});

test("an overruled result keeps its step, and sets only what differs", () => {
  const { shot, ammo, hps, exportWith } = duel();
  const { steps } = exportWith([{ kind: "record", record: "1", changes: [ammo(6), hps(30, 24)], steps: [shot] }]);
  expect(steps.slice(1)).toEqual([{ set: { fighters: { "Thug 2": { hps: { value: 24, max: 30 } } } }, why: "table" }]);
});

test("a set stands in for steps that cannot run", () => {
  const { shot, ammo, hps, exportWith } = duel();
  const steps = [shot, { ...shot, rolls: {} }];
  const file = exportWith([{ kind: "record", record: "1", changes: [ammo(6), hps(30, 27)], steps }]);
  expect(file.steps.map((step) => step.why)).toEqual(["table"]);
  expect(replay(readFight(fightText(file))).fighters).toMatchObject({
    Thug: { ammo: { Gun: 5 } },
    "Thug 2": { hps: 27 },
  });
});

test("live fighters that differ from the journal's sum are an edit, even in type", () => {
  const { gunner, exportWith } = duel();
  const live = [
    { key: "a", fighter: { ...gunner, armour: 2 } },
    { key: "b", fighter: newCharacter("Kit") },
  ];
  const file = exportWith([], live);
  expect(file.steps).toEqual([
    { set: { fighters: { Thug: { armour: 2 } } }, why: "edit" },
    { set: { fighters: { Kit: { type: "character" } } }, why: "edit" },
  ]);
  expect(replay(readFight(fightText(file))).fighters.Kit).toEqual(fighterResult(newCharacter("Kit"), DEFAULT_OPTIONS));
});

test("fighters seen before the first wait are listed, and later ones join", () => {
  const { gunner, exportWith } = duel();
  const jostled = changesBetween(gunner, { ...gunner, disturbed: 1 });
  const file = exportWith([
    { kind: "record", record: "1", changes: [{ key: "a", changes: jostled }] },
    { kind: "fighter", key: "c", fighter: newEgo("Thug 2") },
    { kind: "record", record: "2", changes: [], steps: [{ wait: 2, from: 0, rolls: { b: {}, c: {} } }] },
    { kind: "fighter", key: "d", fighter: newEgo("Thug") },
  ]);
  expect(file.fighters.map(({ name }) => name)).toEqual(["Thug", "Thug 3", "Thug 2"]);
  expect(file.steps.slice(1)).toEqual([{ wait: 2, except: ["Thug"] }, { join: { name: "Thug 4", type: "ego" } }]);
});
