import { BONUSES, FIGHTER_TYPES, type Fighter, type FighterType } from "../../engine/fighter.ts";
import { FIGHTER_KEYS, fighterType, WEAPON_KEYS } from "../fighter-keys.ts";
import { FormatError, shown } from "../format-error.ts";
import { readFighter } from "../read-fighter.ts";
import { isFields, read, type Fields, type Schemas } from "../schemas.ts";
import { cellText, cellValue, isSpreadsheetError } from "./cells.ts";
import type { Column } from "./columns.ts";

export interface Cell {
  column: Column;
  /** The heading as the roster has it. */
  label: string;
  text: string;
}

/** One fighter of a roster, or why there is none. */
export interface RosterRow {
  /** As a spreadsheet numbers its rows, from 1. */
  row: number;
  name: string;
  /** Null if there are problems. */
  fighter: Fighter | null;
  /** The keys that the row gives, in a fight file's form. */
  file: Fields;
  problems: string[];
}

function typesWith(cells: readonly Cell[]): FighterType[] {
  return FIGHTER_TYPES.filter((type) => cells.every(({ column }) => column.paths[type]));
}

/** By the `type` cell, or else by the cells that are filled, and then by the columns that are there. */
function typeOf(filled: readonly Cell[], all: readonly Cell[]): FighterType {
  const given = filled.find(({ column }) => column.heading === "type");
  if (given) return read(fighterType, cellValue("type", cellText(given.text), false), given.label);
  const fitting = typesWith(filled);
  const hasOwn = (type: FighterType): boolean => all.some((cell) => typesWith([cell]).join() === type);
  const likely = fitting.length > 1 && fitting.some(hasOwn) ? fitting.filter(hasOwn) : fitting;
  const [type, other] = likely;
  if (type && !other) return type;
  // A character's AR means nothing without the armour's SDC.
  if (type === "persona" && filled.some(({ column }) => column.paths.persona?.[0] === "ar")) return type;
  const telling = filled.filter((cell) => typesWith([cell]).length < FIGHTER_TYPES.length).map(({ label }) => label);
  const cause = type ? "nothing here tells the type" : `no one type has all of ${telling.join(", ")}`;
  throw new FormatError("", `${cause}; give a type: ego, persona or character`);
}

/** Puts a value at its keys. A pool's plain number stands for whichever part its other column does not give. */
function place(target: Fields, [key = "", part]: readonly string[], value: unknown): void {
  const old = target[key];
  const fresh = part ? { [part]: value } : value;
  if (old === undefined) {
    target[key] = fresh;
    return;
  }
  const parts = [old, fresh].filter(isFields).flatMap((own) => Object.entries(own));
  const plain = [old, fresh].find((own) => !isFields(own));
  const [only] = parts.length === 1 ? (parts[0] ?? []) : [];
  if (plain !== undefined && (only === "max" || only === "value"))
    parts.push([only === "max" ? "value" : "max", plain]);
  const merged = Object.fromEntries(parts);
  if (parts.length < 2 || Object.keys(merged).length < parts.length || (plain !== undefined && !("max" in merged))) {
    throw new FormatError("", "is given twice; keep one");
  }
  target[key] = merged;
}

function rank(part: string): number {
  return ["value", "max", "ar", "sdc", "rating", "restrictiveness", "shield", ...BONUSES].indexOf(part);
}

/** In the order of a file's keys, whatever the order of the columns. */
function ordered(given: Fields, keys: Schemas): Fields {
  const sorted = (value: unknown): unknown =>
    isFields(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => rank(a) - rank(b))) : value;
  return Object.fromEntries(Object.keys(keys).flatMap((key) => (key in given ? [[key, sorted(given[key])]] : [])));
}

/** Reads one fighter from its cells, blank ones included, and gathers every cell's problem. */
export function readRow(row: number, cells: readonly Cell[], problems: string[], decimalComma = false): RosterRow {
  const attempt = <Value>(label: string, work: () => Value): Value | null => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      problems.push(label ? new FormatError(label, error.problem).message : error.message);
      return null;
    }
  };
  const filled = cells.filter(({ text }) => cellText(text) !== "");
  const name = cellText(cells.find(({ column }) => column.heading === "name")?.text ?? "");
  const type = attempt("", () => typeOf(filled, cells));
  if (!type) return { row, name, fighter: null, file: {}, problems };

  const given: Fields = {};
  const weapons: Fields[] = [];
  for (const { column, label, text } of filled) {
    attempt(label, () => {
      const path = column.paths[type];
      if (!path) throw new FormatError("", `the type ${type} has none; leave it blank`);
      if (isSpreadsheetError(text)) {
        throw new FormatError("", `${shown(text)} is a spreadsheet's error; format the column as text and retype it`);
      }
      const [key = "", part] = path;
      const value = cellValue(key === "bonuses" ? key : (part ?? key), cellText(text), decimalComma);
      if (value === undefined) return;
      if (key === "armour" && !part && type !== "ego" && typeof value !== "object") {
        if (type === "persona") return place(given, [key, "rating"], value);
        throw new FormatError("", "a character's armour takes two columns, armour.ar and armour.sdc");
      }
      const readers: Schemas = column.weapon === undefined ? FIGHTER_KEYS[type] : WEAPON_KEYS;
      if (!part && readers[key]) read(readers[key], value, "");
      place(column.weapon === undefined ? given : (weapons[column.weapon] ??= {}), path, value);
    });
  }
  const arms = Object.values(weapons).map((weapon) => ordered(weapon, WEAPON_KEYS));
  if (problems.length === 0 && arms.some((weapon) => !weapon.name)) {
    problems.push("weapon: missing; name the weapon that the other cells describe");
  }
  const file = ordered({ ...given, type, ...(arms.length > 0 ? { weapons: arms } : {}) }, FIGHTER_KEYS[type]);
  const fighter = problems.length > 0 ? null : attempt("", () => readFighter(file));
  return { row, name, fighter, file, problems };
}
