import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { readRoster } from "../../../src/files/read-roster.ts";
import { fighterToFile } from "../../../src/files/write-fighter.ts";
import { writeRoster } from "../../../src/files/write-roster.ts";
import { newEgo, newWeapon } from "../../../src/engine/create.ts";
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

function files(source) {
  const { rows } = readRoster(source);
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
  expect(readRoster(text).rows.map((row) => (row.fighter ? fighterToFile(row.fighter) : row))).toEqual(
    fighters.map(fighterToFile),
  );
  for (const cell of Papa.parse(text, { delimiter: "," }).data.flat())
    expect(cell).not.toMatch(/^\s*(?:[=+@]|-(?!\d+$))/);
}

test("fighters met in play are read back from a roster as they were", () => {
  const actions = ["attack", "attack", "wait", "tool", "overrule"];
  const check = (seed) => expectRoundTrip([...new RandomTable(seed).play(actions, 40).fighters.values()]);
  fc.assert(fc.property(fc.integer(), check), { seed: 1, numRuns: 30 });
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
  fc.assert(fc.property(names, names, check), { seed: 1, numRuns: 300 });
});
