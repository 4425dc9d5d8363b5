import type { Fighter, FighterType } from "../../engine/fighter.ts";
import { FIGHTER_TYPES } from "../../rulesets/index.ts";
import { FIGHTER_KEYS, fighterType, REQUIRED, WEAPON_KEYS, type FileKeys } from "../fighter-keys.ts";
import { FormatError, shown } from "../format-error.ts";
import { readFighter } from "../read-fighter.ts";
import { isFileObject, read, type FileObject } from "../schemas.ts";
import { cellText, cellValue, isNothing, isSpreadsheetError } from "./cells.ts";
import { choiceWord, columnNamed, headingOfWord, isLenient, type Column, type Target } from "./columns.ts";
import { impliedKeys, namesakes, type StockWeapon } from "./stock.ts";

export interface Cell {
  column: Column;
  /** The heading as the roster has it. */
  label: string;
  text: string;
}

/** What all of a roster's rows are read with. */
export interface RosterContext {
  stock: readonly StockWeapon[];
  /** Gathers what was left out, or is worth a look. */
  notes: Set<string>;
  decimalComma?: boolean;
}

/** One fighter of a roster, or why there is none. */
export interface RosterRow {
  /** As a spreadsheet numbers its rows, from 1. */
  row: number;
  name: string;
  /** Null if there are problems. */
  fighter: Fighter | null;
  /** The keys that the row gives, in a fight file's form. */
  file: FileObject;
  problems: string[];
}

function typesWith(cells: readonly Cell[]): FighterType[] {
  const types = FIGHTER_TYPES.filter((type) => cells.every(({ column }) => column.targets[type]));
  const own = types.filter((type) => !cells.some(({ column }) => column.targets[type]?.borrowed));
  return own.length > 0 ? own : types;
}

/** Published tables put `Alien` under Type or Vocation. Such a word moves to the heading that it belongs under. */
function refiled(cell: Cell): Cell {
  const heading = /^(?:type|class)$/.test(cell.column.heading) && headingOfWord(cellText(cell.text));
  const column = heading && columnNamed(heading);
  return column && column.weapon === undefined ? { ...cell, column } : cell;
}

/** Whether the cells give all that a type needs with them. A character's AR means nothing without its armour's SDC. */
function areEnoughFor(type: FighterType, cells: readonly Cell[]): boolean {
  const paths = cells.map(({ column }) => column.targets[type]?.path ?? [""]);
  return paths.every(([key = "", part]) => {
    const required = (part && REQUIRED[FIGHTER_KEYS[type][key]?.own ?? ""]) || [];
    return required.every((other) => paths.some((path) => path[0] === key && path[1] === other));
  });
}

/** By the `type` cell, or else by the cells that are filled, and then by the columns that are there. */
function typeOf(filled: readonly Cell[], all: readonly Cell[]): FighterType {
  const given = filled.find(({ column }) => column.heading === "type");
  if (given) return read(fighterType, choiceWord(cellText(given.text)), given.label);
  const fitting = typesWith(filled);
  const hasOwn = (type: FighterType): boolean => all.some((cell) => typesWith([cell]).join() === type);
  const likely = fitting.length > 1 && fitting.some(hasOwn) ? fitting.filter(hasOwn) : fitting;
  const [type, other] = likely.length > 1 ? likely.filter((each) => areEnoughFor(each, filled)) : likely;
  if (type && !other) return type;
  const telling = filled.filter((cell) => typesWith([cell]).length < FIGHTER_TYPES.length).map(({ label }) => label);
  const cause = type ? "nothing here tells the type" : `no one type has all of ${telling.join(", ")}`;
  throw new FormatError("", `${cause}; give a type: ${FIGHTER_TYPES.join(", ").replace(/, (?!.*,)/, " or ")}`);
}

/** Puts a value at its keys. A pool's plain number stands for whichever part its other column does not give. */
function place(target: FileObject, [key, part]: Target["path"], value: unknown): void {
  const old = target[key];
  const fresh = part ? { [part]: value } : value;
  if (old === undefined || (typeof old === "string" && old === fresh)) {
    target[key] = fresh;
    return;
  }
  const parts = [old, fresh].filter(isFileObject).flatMap((own) => Object.entries(own));
  const plain = [old, fresh].find((own) => !isFileObject(own));
  const [only] = parts.length === 1 ? (parts[0] ?? []) : [];
  if (plain !== undefined && (only === "max" || only === "value"))
    parts.push([only === "max" ? "value" : "max", plain]);
  const merged = Object.fromEntries(parts);
  if (parts.length < 2 || Object.keys(merged).length < parts.length || (plain !== undefined && !("max" in merged))) {
    throw new FormatError("", "is given twice; keep one");
  }
  target[key] = merged;
}

/** In the order of a file's keys, whatever the order of the columns. */
function ordered(given: FileObject, keys: FileKeys): FileObject {
  const entries = Object.entries(keys).flatMap(([name, { parts }]) => {
    const value = given[name];
    return name in given ? [[name, parts && isFileObject(value) ? ordered(value, parts) : value]] : [];
  });
  return Object.fromEntries(entries);
}

/** Checks a cell, and puts its value in a fighter or a weapon. A plain number for a group with a `rating` is that. */
function readCell(into: FileObject, { path, key }: Target, text: string, { decimalComma }: RosterContext): void {
  if (isSpreadsheetError(text))
    throw new FormatError("", `${shown(text)} is a spreadsheet's error; format the column as text and retype it`);
  const { field, parts } = key;
  const value = cellValue(key, cellText(text), decimalComma);
  const needsPart = parts && !(field.kind === "group" && field.isPool) && typeof value !== "object";
  if (needsPart && !parts.rating) {
    const [first, second, more] = Object.keys(parts).map((part) => `${path[0]}.${part}`);
    const columns = more ? `a column for each part, such as ${first}` : `two columns, ${first} and ${second}`;
    throw new FormatError("", path[0] === "state" ? "takes JSON, as an export writes it" : `takes ${columns}`);
  }
  read(((needsPart && parts.rating) || key).schema, value, "");
  place(into, needsPart ? [path[0], "rating"] : path, value);
}

/** A weapon with what its name implies. One whose kind and damage are both given is taken as written. */
function stocked(weapon: FileObject, type: FighterType, { stock, notes }: RosterContext): FileObject {
  if (!weapon.name) throw new FormatError("weapon", "missing; name the weapon that the other cells describe");
  if (weapon.kind && weapon.damage) return ordered(weapon, WEAPON_KEYS);
  const implied = impliedKeys(weapon, type, stock);
  const [first, second] = namesakes(weapon, type, stock);
  if (second && !weapon.damage && !implied.damage)
    throw new FormatError(
      "weapon",
      `there is more than one ${shown(weapon.name)}; give its damage, or write ${shown(first?.name)}`,
    );
  if (!first && implied.kind && !weapon.kind)
    notes.add(
      `${shown(weapon.name)} is read as a ${implied.kind} weapon, by its last word; give its kind if it is not`,
    );
  return ordered({ ...implied, ...weapon }, WEAPON_KEYS);
}

/** Reads one fighter from its cells, blank ones included, and gathers every cell's problem. */
export function readRow(row: number, cells: readonly Cell[], problems: string[], reading: RosterContext): RosterRow {
  const attempt = <Value>(label: string, work: () => Value): Value | null => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      // A fight file's reader names a weapon by its index, and writes a pool as JSON.
      const where = label || error.where.replace(/^weapons\[(\d+)\].*/, (_, index) => `weapon ${Number(index) + 1}`);
      problems.push(
        new FormatError(where, error.problem.replace(/{ "value": (\d+), "max": (\d+) }/, "$1 of $2")).message,
      );
      return null;
    }
  };
  const filled = cells.filter(({ column, text }) => !isNothing(column.heading, text)).map(refiled);
  const name = cellText(cells.find(({ column }) => column.heading === "name")?.text ?? "");
  const type = attempt("", () =>
    typeOf(
      filled.filter(({ column }) => !isLenient(column)),
      cells,
    ),
  );
  if (!type) return { row, name, fighter: null, file: {}, problems };

  const given: FileObject = {};
  const weapons: FileObject[] = [];
  for (const { column, label, text } of filled) {
    const before = problems.length;
    attempt(label, () => {
      const target = column.targets[type];
      if (!target) throw new FormatError("", `the type ${type} has none; leave it blank`);
      readCell(column.weapon === undefined ? given : (weapons[column.weapon] ??= {}), target, text, reading);
    });
    if (isLenient(column))
      for (const problem of problems.splice(before))
        reading.notes.add(`row ${row} has a cell that is left out: ${problem}`);
  }
  const arms =
    (problems.length === 0 &&
      attempt("", () =>
        Object.values(weapons)
          .filter((weapon) => Object.keys(weapon).length > 0)
          .map((weapon) => stocked(weapon, type, reading)),
      )) ||
    [];
  const file = ordered({ ...given, type, ...(arms.length > 0 ? { weapons: arms } : {}) }, FIGHTER_KEYS[type]);
  const fighter = problems.length > 0 ? null : attempt("", () => readFighter(file));
  return { row, name, fighter, file, problems };
}
