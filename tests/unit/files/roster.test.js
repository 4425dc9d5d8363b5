import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { readRoster } from "../../../src/files/read-roster.ts";
import { fighterToFile } from "../../../src/files/write-fighter.ts";
import { writeRoster } from "../../../src/files/write-roster.ts";
import { newEgo } from "../../../src/rulesets/index.ts";
import { newWeapon } from "../../../src/engine/items.ts";
import { readPacks } from "../../../tools/packs/read.ts";
import { runs } from "../../support/runs.js";
import { RandomTable } from "./random-table.js";

const CLEAN = "name,side,meat,guts,weapon,damage,toHit\nZoë’s thug,referee,45,30/40,Knife,+4,-5\n";
const THUG = {
  name: "Zoë’s thug",
  type: "ego",
  side: "referee",
  meat: 45,
  guts: { value: 30, max: 40 },
  weapons: [{ name: "Knife", damage: "+4", toHit: -5 }],
};

const STOCK = Object.values(readPacks())
  .flat()
  .filter(({ type }) => type === "weapon");

function files(source, stock = STOCK) {
  const { rows } = readRoster(source, stock);
  expect(rows.flatMap((row) => row.problems)).toEqual([]);
  return rows.map((row) => row.file);
}

test.each([
  ["commas", CLEAN],
  ["semicolons", CLEAN.replaceAll(",", ";")],
  ["tabs", CLEAN.replaceAll(",", "\t")],
  ["a Markdown table", CLEAN.replaceAll(",", " | ").replace(/^.+$/gm, "| $& |").replace("\n", "\n|---|:-:|\n")],
  ["a byte order mark and CRLF", Buffer.from(`\ufeff${CLEAN.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["Windows-1252", Buffer.from(CLEAN.replace("’", "\x92"), "latin1")],
  ["any letter case", CLEAN.replace(/^.*/, (header) => header.toUpperCase()).replace("referee", "Referee")],
  ["stray spaces", CLEAN.replaceAll(",", " , ").replace("Knife", '"Knife"').replace("toHit", "To hit")],
  ["a title", `Dock gang, night two\n\n${CLEAN}`],
  ["Excel's separator line", `sep=;\n${CLEAN.replaceAll(",", ";")}`],
  ["empty rows", CLEAN.replaceAll("\n", "\n\n,,,,,,\n")],
  ["a percent sign", CLEAN.replace("45", "45%")],
  ["decimals", CLEAN.replaceAll(",", ";").replace("45", "45,00")],
  ["a Unicode minus", CLEAN.replace("-5", "\u22125")],
  ["a guarded formula", CLEAN.replace("+4", "'+4")],
  ["a pool in two columns", CLEAN.replace("guts", "guts,max guts").replace("30/40", "30,40")],
  ["damage beside the weapon", CLEAN.replace(",damage", "").replace(",+4", " +4")],
  ["a stat line", "Zoë’s thug: referee, Meat 45, Guts 30/40, Knife +4 (to-hit -5)"],
  ["a titled stat line", "The gang\n\n- Zoë’s thug: MEAT: 45%; side referee; guts 30 of 40; Knife +4, toHit \u22125."],
])("%s reads like the clean file", (_, source) => {
  expect(files(source)).toEqual([THUG]);
});

test("each row's cells tell its type, and nested keys have columns", () => {
  const text =
    "name,meat,class,ar,armour,shield,armour sdc,strike,damage bonus\nA,60,,,2\nB,,Spie,,650,25\nC,,,12,,,30/40,+2,1";
  expect(files(text)).toEqual([
    { name: "A", type: "ego", meat: 60, armour: 2 },
    { name: "B", type: "persona", class: "spie", armour: { rating: 650, shield: 25 } },
    {
      name: "C",
      type: "character",
      bonuses: { strike: 2, damage: 1 },
      armour: { ar: 12, sdc: { value: 30, max: 40 } },
    },
  ]);
  expect(files("name,hps,level\nBlank,,")).toEqual([{ name: "Blank", type: "persona" }]);
});

test.each([
  "name,meat,weapon,damage,weapon 2,damage 2,ammo 2\nA,50,Club,1-6,Colt 45,2d6 + 1,6",
  "name,meat,weapon,damage,weapon,damage,ammo\nA,50,Club,1-6,Colt 45,2d6 + 1,6",
  "A: Meat 50, Club 1-6, Colt 45 2d6 + 1, ammo 6",
])("a fighter can have several weapons: %#", (text) => {
  expect(files(text)[0].weapons).toEqual([
    { name: "Club", damage: "1-6" },
    { name: "Colt 45", damage: "2d6 + 1", ammo: 6 },
  ]);
});

test.each([
  [",", '"1,200"'],
  [";", "1.200"],
  ["\t", "1\u00a0200"],
])("thousands are read with %j", (mark, cell) => {
  expect(files(`name${mark}ar\nA${mark}${cell}`)).toEqual([{ name: "A", type: "persona", ar: 1200 }]);
});

test.each([
  "6-Jan",
  "Jan-06",
  "May-50",
  "06. Jan",
  "1/6/2024",
  "2024-01-06",
  "06.01.2024",
  "1/6",
  "45297",
  "2024-01-06 00:00:00",
])("damage that became the date %s says so", (cell) => {
  expect(readRoster(CLEAN.replace("+4", cell)).rows[0].problems).toEqual([
    expect.stringMatching(/^damage: .* date.* spreadsheet/),
  ]);
});

test.each([
  ["name,meat\nA,4.5", "meat: must be a whole number"],
  ["name,meat\nA,45.000", "could have thousands or decimals"],
  ["name,meat\n,45", "name: missing"],
  ["name,meat\nSmith, J,45", "has more cells than the header"],
  ["name,meat\nA;45", "is all one cell"],
  ["name,meat,hps\nA,45,30", "no one type has all of meat, hps"],
  ["name,level\nA,3", "nothing here tells the type"],
  ["name,type,meat\nA,persona,45", "meat: the type persona has none"],
  ["name,meat,damage\nA,45,1d6", "weapon: missing"],
  ["name,hp,armour\nA,20,12", "takes two columns"],
  ["name,meat,weapon,damage\nA,45,Club,#NAME?", "is a spreadsheet's error"],
  ["A: Meat 45, Brawll 70", 'unknown key "Brawll"; the nearest is "brawl"'],
  ["A: PS 12, Strke +2", 'unknown key "Strke"'],
  ["name,guts\nA,lots", 'guts: must be a number from 0 for a full pool, or like 3 of 40, not "lots"'],
  ["name,hp,ar\nA,20,12", "armour.sdc: missing; give a number from 0 for a full pool, or like 3 of 40"],
  ["A: Meat 45, Club +1, Club +2", 'weapon 2: two weapons are named "Club"'],
  ["A: Meat 45, Meat 50", "Meat: is given twice"],
])("%j has a problem in its row", (text, problem) => {
  const [row] = readRoster(text).rows;
  expect(row.fighter).toBeNull();
  expect(row.problems.join()).toContain(problem);
});

test("a bad row is numbered as a spreadsheet shows it, lists all its problems and spoils no other", () => {
  const { rows } = readRoster("Gang\nname,meat,brawl\nA,x,y\n\nB,45,70");
  expect(rows).toMatchObject([
    { row: 3, name: "A", fighter: null, problems: [expect.stringMatching(/^meat/), expect.stringMatching(/^brawl/)] },
    { row: 5, name: "B", fighter: { attributes: { meat: 45, brawl: 70 } }, problems: [] },
  ]);
});

test("whatever is left out is noted", () => {
  expect(readRoster("name,meat,Notes\nA,45,tall\nA,50,\nTotal,95,").notes).toEqual([
    'row 4 is left out: "Total 95" is not a fighter',
    'column "Notes" is left out: a fighter has no such key',
    'more than one fighter is named "A", which a fight file does not allow',
  ]);
});

test.each([
  ["", "no fighters found"],
  ["name,meat\n", "no fighters found"],
  ["meat,brawl\n45,70", 'row 1: there is no "name" column'],
  ["name,meat,brwal\nA,45,70", 'row 1: unknown column "brwal"; the nearest is "brawl"'],
  ["name,meat,Meat\nA,45,70", 'the column "Meat" is there twice'],
  ['name,meat\n"A,45\nB,50', "row 2: a quoted cell does not close"],
  ['{"fighters": []}', "this is JSON"],
  ["PK\x03\x04\0", "the file is not text"],
  [`name,meat\n${"A,1\n".repeat(1001)}`, "the limit is 1000 fighters"],
])("a fault in the whole file throws: %#", (text, message) => {
  expect(() => readRoster(text)).toThrow(message);
});

function expectRoundTrip(fighters) {
  const text = writeRoster(fighters);
  expect(readRoster(text, STOCK).rows.map((row) => (row.fighter ? fighterToFile(row.fighter) : row))).toEqual(
    fighters.map(fighterToFile),
  );
  for (const cell of Papa.parse(text, { delimiter: "," }).data.flat())
    expect(cell).not.toMatch(/^\s*(?:[=+@]|-(?!\d+$))/);
}

describe("a weapon named as one in the compendia", () => {
  const weapons = (line) => files(line)[0].weapons;

  test.each([
    [
      "A: Meat 80, Revolver 2d8+2",
      { name: "Revolver", kind: "powered", damage: "2d8+2", ammo: 6, range: 24, decay: 30 },
    ],
    ["A: Meat 80, revolver", { name: "revolver", kind: "powered", damage: "2d8+2", ammo: 6, range: 24, decay: 30 }],
    [
      "name,meat,weapon,ammo\nA,80,Revolver 1d6,2",
      { name: "Revolver", kind: "powered", damage: "1d6", ammo: 2, range: 24, decay: 30 },
    ],
    ["A: DEX 9, Revolver 2d6", { name: "Revolver", kind: "powered", damage: "2d6", ammo: 5, range: 160, decay: 66 }],
    ["A: DEX 9, Sword 2d8", { name: "Sword", damage: "2d8", hand: "both" }],
    ["A: DEX 9, Sword (long) (to hit +5)", { name: "Sword (long)", damage: "1d10", toHit: 5 }],
  ])("takes what the row does not give: %j", (line, weapon) => {
    expect(weapons(line)).toEqual([weapon]);
  });

  test("is taken as written if the row gives both its kind and its damage", () => {
    expect(weapons("A: Meat 80, Shotgun 3d6 (powered)")).toEqual([{ name: "Shotgun", kind: "powered", damage: "3d6" }]);
  });

  test("needs its damage if there are several", () => {
    expect(readRoster("A: DEX 9, Sword", STOCK).rows[0].problems).toEqual([expect.stringContaining('"Sword (short)"')]);
  });

  test("gives only its kind to another with its last word, and a note says so", () => {
    const { rows, notes } = readRoster("A: PS 12, Elephant rifle 5d6", STOCK);
    expect(rows[0].file.weapons).toEqual([{ name: "Elephant rifle", kind: "powered", damage: "5d6" }]);
    expect(notes).toEqual([expect.stringContaining("is read as a powered weapon")]);
  });

  test("is read back from an export with its own figures", () => {
    expectRoundTrip([{ ...newEgo("A"), weapons: ["Shotgun", "Toy pistol"].map((name) => newWeapon(name)) }]);
  });
});

test.each([
  ["To strike +3, Roll with punch +2", { strike: 3, roll: 2 }],
  ["+3 to strike, +2 to roll with punch/fall", { strike: 3, roll: 2 }],
  ["+2 to parry and dodge, +1 on initiative", { initiative: 1, parry: 2, dodge: 2 }],
  ["Damage +4, Save vs pain +2, +10% to save vs coma/death", { damage: 4, pain: 2, coma: 10 }],
  ["+4 damage, Parry/Dodge -1", { parry: -1, dodge: -1, damage: 4 }],
])("%j are bonuses, and not weapons", (stats, bonuses) => {
  expect(files(`Guard: PS 14, 19 HP, ${stats}, Baton 1d6`)).toEqual([
    { name: "Guard", type: "character", ps: 14, hp: 19, bonuses, weapons: [{ name: "Baton", damage: "1d6" }] },
  ]);
});

test("whatever a stat line takes for a weapon that no compendium has is noted", () => {
  expect(readRoster("Guard: PS 14, Pull punch +2, Baton 1d6", STOCK).notes).toEqual([
    '"Pull punch +2" is in no compendium, and is read as a melee weapon; check that it is one',
  ]);
});

test("EXP's present names are read", () => {
  expect(files("Vex: AWE 6, MND 12, STR 6, SOC 450, HPM 42, DEF 600, Vocation Spie")).toEqual([
    { name: "Vex", type: "persona", class: "spie", awe: 6, mstr: 12, pstr: 6, hps: { max: 42 }, ar: 600 },
  ]);
});

test.each([
  ["name,PS,Hit Points\nA,12,44", "hp"],
  ["name,DEX,Hit Points\nA,12,44", "hps"],
  ["name,DEX,HP\nA,12,44", "hps"],
  ["name,HP\nA,44", "hp"],
])("hit points are the pool that the fighter dies by: %j", (text, pool) => {
  expect(files(text)[0][pool]).toBe(44);
});

test("a published table loads with its own headings and blanks", () => {
  const table = [
    "Persona|Type|Vocation|Level|Awareness|MND|STR|SOC|HPM|Defence|Wate|Weapon",
    "Vex|Anthro|Nomad|2|6|12|6|450|42|600|70|None",
    "Crawler|Alien|Alien|--|?|—|15|n/a|30|650|900|",
  ];
  expect(files(table.join("\n"))).toEqual([
    {
      name: "Vex",
      type: "persona",
      family: "anthro",
      class: "nomad",
      level: 2,
      awe: 6,
      mstr: 12,
      pstr: 6,
      hps: { max: 42 },
      ar: 600,
    },
    { name: "Crawler", type: "persona", family: "alien", pstr: 15, hps: { max: 30 }, ar: 650 },
  ]);
});

test("fighters met in play are read back from a roster as they were", () => {
  const actions = ["attack", "attack", "wait", "tool", "overrule"];
  const check = (seed) => expectRoundTrip([...new RandomTable(seed).play(actions, 40).fighters.values()]);
  fc.assert(fc.property(fc.integer(), check), { seed: 1, numRuns: runs(8, 30) });
});

test("no name becomes a formula, and each reads back the same", () => {
  const awkward = fc.constantFrom(
    "=1+1",
    "@SUM(A1)",
    "-",
    "'=x",
    "'Arry",
    "n/a",
    "#NAME?",
    "Total",
    "1-6",
    "a;=b",
    '="x"',
    "a\nb",
  );
  const names = fc.oneof(
    awkward,
    fc.string({ minLength: 1 }).map((name) => name.trim() || "A"),
  );
  const check = (name, weapon) =>
    expectRoundTrip([{ ...newEgo(name), weapons: [newWeapon(weapon, { damage: "+4" })] }]);
  fc.assert(fc.property(names, names, check), { seed: 1, numRuns: runs(80, 300) });
});
