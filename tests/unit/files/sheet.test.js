import { describe, expect, test } from "vitest";
import { simulateCommand } from "../../../src/cli/commands/simulate.ts";
import { runCommandLine } from "../../../src/cli/run.ts";
import { exportFight, fightText } from "../../../src/files/export-fight.ts";
import { fightFrom, readFight } from "../../../src/files/read-fight.ts";
import { readFighter } from "../../../src/files/read-fighter.ts";
import { fitted, sheetOf } from "../../../src/files/sheet.ts";
import { toNewActor } from "../../../src/files/stored/from-fighter.ts";
import { toFighter } from "../../../src/files/stored/to-fighter.ts";
import { fighterToFile } from "../../../src/files/write-fighter.ts";
import { DEFAULT_OPTIONS, newEgo } from "../../../src/rulesets/index.ts";
import { readPacks } from "../../../tools/packs/read.ts";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const ACTORS = Object.entries(readPacks()).flatMap(([name, documents]) =>
  name.endsWith("-fighters") ? documents : [],
);
const actorNamed = (name) => ACTORS.find((actor) => actor.name === name);

function fighterOf({ items, ...actor }) {
  const stored = { ...actor, items: items.map((item) => ({ ...item, id: item._id })) };
  return toFighter(stored, { name: actor.name, side: actor.system.side, handDamageTable: [] });
}

/** The actor that an import makes, once the exported fighter's keys have been edited. */
function imported(actor, edit = () => undefined) {
  const file = fighterToFile(fighterOf(actor));
  edit(file);
  return fitted(actor, fighterOf(actor), readFighter(file), "Armour");
}

test("every compendium fighter's sheet comes back unchanged", () => {
  expect(ACTORS.map((actor) => imported(actor))).toEqual(ACTORS);
});

describe("a file's own keys decide over its sheet", () => {
  const marlo = actorNamed("Marlo Quill");
  const item = ({ items }, name) => items.find((each) => each.name === name).system;

  test("for attributes and pools", () => {
    const { system } = imported(marlo, (file) => Object.assign(file, { brawl: 99, guts: { value: -3, max: 49 } }));
    expect(system).toMatchObject({ attributes: { brawl: 99, meat: 54 }, guts: { value: -3, max: 49 } });
  });

  test("for armour, part of which is worn", () => {
    expect(fighterOf(imported(marlo, (file) => (file.armour = 4))).armour).toBe(4);
  });

  test("for a weapon's figures, while it keeps the rest", () => {
    const revolver = item(
      imported(marlo, (file) => (file.weapons[0].damage = "1d4")),
      "Revolver",
    );
    expect(revolver).toMatchObject({ damage: "1d4", reloadsFrom: "Pistol rounds" });
  });

  test("for which weapons are to hand", () => {
    const actor = imported(marlo, (file) => (file.weapons[0] = { name: "Cosh" }));
    expect(["Revolver", "Knuckleduster", "Cosh"].map((name) => item(actor, name).slot)).toEqual([
      "inventory",
      "wielded",
      "wielded",
    ]);
  });
});

test("without a sheet, gear with two modifiers comes back as one item", () => {
  const modifiers = ["meat", "eye"].map((key) => ({ source: "Belt", key, amount: 5 }));
  const { items } = toNewActor(readFighter({ name: "A", type: "ego", state: { modifiers } }), "Armour");
  expect(items).toMatchObject([{ name: "Belt", system: { modifiers: [{ key: "meat" }, { key: "eye" }] } }]);
});

test("a faulty sheet is refused only when it is read", () => {
  const fight = fightFrom({ format: "fracas-fight/1", fighters: [{ name: "A", type: "ego", sheet: { items: [3] } }] });
  expect(() => sheetOf(fight, "A")).toThrow("fighters.A.sheet.items[0]: must be an object in { }, not 3");
});

test("an export's line-up leaves out a bystander, and at the end a fighter who has left", () => {
  const [stays, leaves, bystander] = ["Stays", "Leaves", "Bystander"].map((key) => ({ key, fighter: newEgo(key) }));
  const wait = {
    kind: "record",
    record: "r",
    changes: [],
    steps: [{ wait: 2, from: 0, rolls: { Stays: {}, Leaves: {} } }],
  };
  const journal = [...[bystander, leaves, stays].map((entry) => ({ kind: "fighter", ...entry })), wait];
  const file = exportFight({ title: "", journal, fighters: [stays], options: DEFAULT_OPTIONS });
  expect(readFight(fightText(file)).lineup).toEqual({ start: ["Stays", "Leaves"], end: ["Stays"] });
});

test("simulate reloads from a fighter's sheet", async ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), "fracas-sheet-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const winsWith = async (quantity) => {
    const items = [
      { name: "Gun", type: "weapon", system: { ammo: { max: 30 }, reloadsFrom: "Clip" } },
      { name: "Clip", type: "gear", system: { quantity } },
    ];
    const weapons = [{ name: "Gun", kind: "powered", damage: "99", ammo: 0 }];
    // Only the gun gets through either's armour.
    const fighters = [
      { name: "A", type: "ego", armour: 50, weapons, sheet: { items } },
      { name: "B", type: "ego", armour: 50, side: "referee" },
    ];
    const path = join(folder, "fight.json");
    writeFileSync(path, JSON.stringify({ format: "fracas-fight/1", fighters }));
    const { stdout } = await runCommandLine({ simulate: simulateCommand }, ["simulate", path, "--fights=20", "--json"]);
    return JSON.parse(stdout).wins.players;
  };
  expect([await winsWith(0), await winsWith(1)]).toEqual([0, 1]);
});
