import { FormatError, printable, shown } from "./format-error.ts";
import { LIMITS } from "./limits.ts";
import type { RosterContext, RosterRow } from "./roster/row.ts";
import { isStatLine, statLineRow } from "./roster/stat-lines.ts";
import type { StockWeapon } from "./roster/stock.ts";
import { findTable, readTable } from "./roster/table.ts";
import { textOf, type Source } from "./text.ts";

export type { RosterRow };

export interface Roster {
  rows: RosterRow[];
  /** What was left out, or is worth a look. None of it stops an import. */
  notes: string[];
}

const FORMS = "start with a header row such as name,meat,brawl, or write lines like Thug: Meat 45, Brawl 70, Knife +4";

/** Lines above the first stat line are a title. */
function readStatLines(text: string, reading: RosterContext): RosterRow[] {
  const lines = text
    .split("\n")
    .map((line, index) => ({ line, row: index + 1 }))
    .filter(({ line }) => line.trim() !== "");
  if (lines.length > LIMITS.fighters)
    throw new FormatError("", `the limit is ${LIMITS.fighters} fighters, one on each line`);
  const first = lines.findIndex(({ line }) => isStatLine(line));
  if (first < 0) throw new FormatError("", `no fighters found; ${FORMS}`);
  return lines.flatMap(({ line, row }, index) => {
    if (index >= first ? !/^\s*# /.test(line) : /^[^:]*:.*\d/.test(line)) return [statLineRow(row, line, reading)];
    reading.notes.add(`row ${row} is left out: ${shown(line.trim())} is not a fighter`);
    return [];
  });
}

/**
 * Reads CSV, rows pasted from a spreadsheet, or stat lines. A row's faults are in its `problems`; a fault in the whole
 * file or its header throws a `FormatError`.
 */
export function readRoster(source: Source, stock: readonly StockWeapon[] = []): Roster {
  const text = textOf(source, LIMITS.rosterBytes);
  if (/^\s*(?:\{|\[\s*\{)/.test(text)) throw new FormatError("", `this is JSON, not a roster; ${FORMS}`);
  const notes = new Set<string>();
  const table = findTable(text);
  const rows = table ? readTable(table, { stock, notes }) : readStatLines(text, { stock, notes });
  if (rows.length === 0) throw new FormatError("", "no fighters found; add a row for each under the header");
  const names = rows.map(({ name }) => name);
  for (const name of new Set(names.filter((own, index) => own && names.indexOf(own) < index))) {
    notes.add(`more than one fighter is named ${shown(name)}, which a fight file does not allow`);
  }
  return { rows, notes: [...notes].map(printable) };
}
