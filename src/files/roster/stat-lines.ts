import { shown } from "../format-error.ts";
import { columnNamed, headingOfWord, intendedColumn, isBystander } from "./columns.ts";
import { readRow, type Cell, type RosterContext, type RosterRow } from "./row.ts";
import { isNamed, type StockWeapon } from "./stock.ts";

type Pair = [heading: string, text: string];

const LONGEST_ITEM = 500;
const MOST_PROBLEMS = 5;
/** Damage after a name needs a sign, a die or a range, so that a mistyped `Brawl 70` is not taken for a weapon. */
const WEAPON = /^(.+?)[\s:]+((?:[+−\p{Pd}]\s*\d|\d*d[\d%]|\d+\p{Pd}\d+$)[\d\sdx×*%+−\p{Pd}]*)$/iu;

/** Splits `Knife +4` into a name and damage. */
export function splitWeapon(text: string): [name: string, damage: string] | null {
  const [, name, damage] = (text.length <= LONGEST_ITEM && WEAPON.exec(text)) || [];
  return name && damage ? [name, damage] : null;
}

/** The headings in a label such as `Meat` or `to strike and parry`, each with this value, or null if one is unknown. */
function statsIn(label: string, value: string): Pair[] | null {
  const isStat = (heading: string): boolean => ![undefined, "weapon"].includes(columnNamed(heading)?.heading);
  if (isStat(label)) return [[label, value]];
  const headings = label
    .replace(/^to /i, "")
    .split(/ and |[/&]/i)
    .map((word) => `to ${word}`);
  return headings.every(isStat) ? headings.map((heading) => [heading, value]) : null;
}

function weaponPairs([name, damage]: [string, string]): Pair[] {
  return [
    ["weapon", name],
    ["damage", damage],
  ];
}

/** One item of a stat line as headings and their values, or null if it means nothing. */
function pairsIn(item: string, stock: readonly StockWeapon[]): Pair[] | null {
  const bare = headingOfWord(item);
  if (bare) return [[bare, item]];
  const [, label = "", value = ""] =
    /^(\D+?)[\s:=]*((?:[+\-\u2010-\u2015\u2212]\s*|(?<=[\s:=])d)?\d.*)$/i.exec(item) ?? [];
  const [, number = "", after = ""] = /^([+−\p{Pd}]? ?\d+%?) (\D+)$/u.exec(item) ?? [];
  const stats = statsIn(label, value) ?? statsIn(after.replace(/^damage$/i, "to damage"), number);
  if (stats) return stats;
  const [, first = "", rest = ""] = /^([^\s:=]+)[\s:=]+(.*)$/.exec(item) ?? [];
  if (columnNamed(first)?.heading === "weapon") return weaponPairs(splitWeapon(rest) ?? [rest, ""]);
  const weapon = splitWeapon(item) ?? [item, ""];
  const slip = /^\S{5,}\s+\W\d+$/.test(item) && intendedColumn(weapon[0]);
  if (stock.some((each) => isNamed(each, weapon[0])) || (weapon[1] && !slip)) return weaponPairs(weapon);
  return columnNamed(first) ? [[first, rest]] : null;
}

/** Brackets divide items as commas do, except in the name of a compendium's weapon, such as `Sword (long)`. */
function itemsIn(stats: string, stock: readonly StockWeapon[]): string[] {
  const pieces = stats.replace(/\.$/, "").split(/[,;]/);
  const items = pieces.flatMap((piece) => {
    const [, name = "", rest = ""] = /^([^)]*\))(.*)$/.exec(piece) ?? [];
    if (!name || !stock.some((each) => isNamed(each, name))) return piece.split(/[()]/);
    const [damage = "", ...others] = rest.split(/[()]/);
    return [name + damage, ...others];
  });
  return items.map((item) => item.trim().replace(/\s+/g, " ")).filter(Boolean);
}

function readStatLine(row: number, name: string, stats: string, reading: RosterContext): RosterRow {
  const { stock, notes } = reading;
  const cells: Cell[] = [];
  const problems: string[] = [];
  const pairs: Pair[] = [["name", name]];
  for (const item of itemsIn(stats, stock)) {
    const own = item.length <= LONGEST_ITEM && pairsIn(item, stock);
    const key = /^[^\d+-]*/.exec(item)?.[0].trim() || item;
    if (own) pairs.push(...own);
    else if (key.length > 1 && isBystander(key)) notes.add(`${shown(key)} is left out: a fighter has no such key`);
    else if (problems.length < MOST_PROBLEMS) {
      const slip = intendedColumn(key)?.heading;
      const fault = slip ? `unknown key ${shown(key)}; the nearest is "${slip}"` : `${shown(item)} cannot be read`;
      problems.push(`${fault}; write stats like Meat 45 and weapons like Knife +4, with commas between`);
    }
  }
  let weapon = 0;
  for (const [label, text] of pairs) {
    if (columnNamed(label)?.heading === "weapon") weapon += 1;
    // Before the first weapon, `Damage +2` is the fighter's own bonus.
    const column = (weapon === 0 && /^damage$/i.test(label) && columnNamed("to damage")) || columnNamed(label);
    if (column) cells.push({ label, text, column: column.weapon === undefined ? column : { ...column, weapon } });
  }
  const read = readRow(row, cells, problems, reading);
  for (const { name: own, damage, kind } of read.fighter?.weapons ?? []) {
    if (kind !== "melee" || stock.some((each) => isNamed(each, own))) continue;
    notes.add(`${shown(`${own} ${damage}`)} is in no compendium, and is read as a melee weapon; check that it is one`);
  }
  return read;
}

/** A line's name and its stats, if it has the look of a stat line. */
function splitLine(line: string): [name: string, stats: string] | null {
  const colon = line.indexOf(":");
  return colon < 0 ? null : [line.slice(0, colon).replace(/^\s*[-*•]\s+/, ""), line.slice(colon + 1).trim()];
}

export function isStatLine(line: string): boolean {
  const items = splitLine(line)?.[1].slice(0, LONGEST_ITEM).split(/[,;]/) ?? [];
  return items.some((item) => pairsIn(item.trim(), []));
}

/** Reads a line such as `Thug: Meat 45, Brawl 70, Guts 30, Knife +4`. */
export function statLineRow(row: number, line: string, reading: RosterContext): RosterRow {
  const parts = splitLine(line);
  if (parts) return readStatLine(row, ...parts, reading);
  const problems = [`${shown(line.trim())} has no colon; write it like Thug: Meat 45, Knife +4`];
  return { row, name: "", fighter: null, file: {}, problems };
}
