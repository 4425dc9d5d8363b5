import { CLASSES, FAMILIES } from "../../rulesets/exp/tables.ts";
import { FIGHTER_TYPES, SIDES, WEAPON_KINDS } from "../../engine/fighter.ts";
import { shown } from "../format-error.ts";
import { cellValue } from "./cells.ts";
import { columnNamed, intendedColumn } from "./columns.ts";
import { readRow, type Cell, type RosterRow } from "./row.ts";

/** Words that say by themselves which key they are for. */
const BARE_WORDS: Record<string, readonly string[]> = {
  type: FIGHTER_TYPES,
  side: SIDES,
  family: FAMILIES,
  class: CLASSES,
  kind: WEAPON_KINDS,
};
const LONGEST_ITEM = 500;
const MOST_PROBLEMS = 5;
/** Damage after a name needs a sign, a die or a range, so that a mistyped `Brawl 70` is not taken for a weapon. */
const WEAPON = /^(.+?)[\s:]+((?:[+−\p{Pd}]\s*\d|\d*d[\d%]|\d+\p{Pd}\d+$)[\d\sdx×*%+−\p{Pd}]*)$/iu;

/** Splits `Knife +4` into a name and damage. */
export function splitWeapon(text: string): [name: string, damage: string] | null {
  const [, name, damage] = (text.length <= LONGEST_ITEM && WEAPON.exec(text)) || [];
  return name && damage ? [name, damage] : null;
}

/** One item of a stat line as headings and their values, or null if it means nothing. */
function pairsIn(item: string): [heading: string, text: string][] | null {
  const word = /^[a-z]+$/i.test(item) && String(cellValue("type", item, false));
  const bare = Object.keys(BARE_WORDS).find((key) => word && BARE_WORDS[key]?.includes(word));
  if (bare) return [[bare, item]];

  const [, label = "", value = ""] =
    /^(\D+?)[\s:=]*((?:[+\-\u2010-\u2015\u2212]\s*|(?<=[\s:=])d)?\d.*)$/i.exec(item) ?? [];
  if (columnNamed(label) && columnNamed(label)?.heading !== "weapon") return [[label, value]];
  const [, first = "", rest = ""] = /^([^\s:=]+)[\s:=]+(.*)$/.exec(item) ?? [];
  if (columnNamed(first)?.heading === "weapon") {
    const [name, damage] = splitWeapon(rest) ?? [rest, ""];
    return [
      ["weapon", name],
      ["damage", damage],
    ];
  }
  const weapon = splitWeapon(item);
  const slip = weapon && /^\S{5,}\s+\W\d+$/.test(item) && intendedColumn(weapon[0]);
  if (weapon && !slip)
    return [
      ["weapon", weapon[0]],
      ["damage", weapon[1]],
    ];
  return columnNamed(first) ? [[first, rest]] : null;
}

function readStatLine(row: number, name: string, stats: string): RosterRow {
  const cells: Cell[] = [];
  const problems: string[] = [];
  let weapon = 0;
  const pairs: [string, string][] = [["name", name]];
  for (const item of stats
    .replace(/\.$/, "")
    .split(/[,;()]/)
    .map((own) => own.trim())
    .filter(Boolean)) {
    const own = item.length <= LONGEST_ITEM && pairsIn(item.replace(/\s+/g, " "));
    if (own) pairs.push(...own);
    else if (problems.length < MOST_PROBLEMS) {
      const key = /^[^\d+-]*/.exec(item)?.[0].trim() || item;
      const slip = intendedColumn(key);
      const fault = slip ? `unknown key ${shown(key)}; the nearest is "${slip}"` : `${shown(item)} cannot be read`;
      problems.push(`${fault}; write stats like Meat 45 and weapons like Knife +4, with commas between`);
    }
  }
  for (const [label, text] of pairs) {
    const column = columnNamed(label);
    if (column?.heading === "weapon") weapon += 1;
    if (column) cells.push({ label, text, column: column.weapon === undefined ? column : { ...column, weapon } });
  }
  return readRow(row, cells, problems);
}

/** A line's name and its stats, if it has the look of a stat line. */
function splitLine(line: string): [name: string, stats: string] | null {
  const colon = line.indexOf(":");
  return colon < 0 ? null : [line.slice(0, colon).replace(/^\s*[-*•]\s+/, ""), line.slice(colon + 1).trim()];
}

export function isStatLine(line: string): boolean {
  const items = splitLine(line)?.[1].slice(0, LONGEST_ITEM).split(/[,;]/) ?? [];
  return items.some((item) => pairsIn(item.trim()));
}

/** Reads a line such as `Thug: Meat 45, Brawl 70, Guts 30, Knife +4`. */
export function statLineRow(row: number, line: string): RosterRow {
  const parts = splitLine(line);
  if (parts) return readStatLine(row, ...parts);
  const problems = [`${shown(line.trim())} has no colon; write it like Thug: Meat 45, Knife +4`];
  return { row, name: "", fighter: null, file: {}, problems };
}
