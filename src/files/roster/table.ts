import Papa from "papaparse";
import { FIGHTER_TYPES } from "../../rulesets/index.ts";
import { FormatError, shown } from "../format-error.ts";
import { LIMITS } from "../limits.ts";
import { cellText } from "./cells.ts";
import { columnNamed, intendedColumn, type Column } from "./columns.ts";
import { readRow, type Cell, type RosterContext, type RosterRow } from "./row.ts";
import { splitWeapon } from "./stat-lines.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const ROWS_ABOVE_HEADER = 50;
/** What a table with no `name` column may have in its place. */
const NAME_HEADING = new RegExp(`^(?:fighter|${FIGHTER_TYPES.join("|")}|creature|monster|foe|n?pc)s?$`, "i");

export interface Table {
  delimiter: string;
  records: string[][];
  /** The header's index in `records`. */
  top: number;
  /** The index of the first record whose quotes do not pair up. */
  broken: number | undefined;
}

function parse(text: string, delimiter: string): Pick<Table, "records" | "broken"> {
  // The parser takes a quote for plain text if a space comes before it.
  const tight = text.replace(new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*") *`, "gm"), "$1$2");
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: "\n" });
  return { records: data, broken: errors[0]?.row };
}

function headingsIn(record: readonly string[]): string[] {
  return record.slice(0, LIMITS.columns).flatMap((cell) => (/:./.test(cell) ? [] : (columnNamed(cell)?.heading ?? [])));
}

/** The delimiter and the row that between them give the most known headings, or null if nothing is like a header. */
export function findTable(text: string): Table | null {
  let best: Table | null = null;
  let most = 1;
  for (const delimiter of DELIMITERS) {
    const parsed = parse(text, delimiter);
    parsed.records.slice(0, ROWS_ABOVE_HEADER).forEach((record, top) => {
      const headings = headingsIn(record);
      const score = headings.length + (headings.includes("name") ? 1 : 0);
      if (score > most && !/:./.test(record[0] ?? "")) [best, most] = [{ delimiter, top, ...parsed }, score];
    });
  }
  return best;
}

/** Each heading's column. A weapon's heading with no number is the first's, unless `weapon` itself repeats. */
function readHeader(header: readonly string[], where: string): (Column | undefined)[] {
  if (header.length > LIMITS.columns) throw new FormatError(where, `the limit is ${LIMITS.columns} columns`);
  const seen = new Set<string>();
  const repeats = header.filter((label) => columnNamed(label)?.heading === "weapon" && !/\d/.test(label)).length > 1;
  let latest = 0;
  const known = header.flatMap((label) => columnNamed(label) ?? []);
  const has = (heading: string): boolean => known.some((column) => column.heading === heading);
  const telling = known
    .map(({ targets }) => FIGHTER_TYPES.filter((type) => targets[type]?.borrowed === false))
    .filter((types) => types.length === 1)
    .flat();
  /** A slip is for a column that is missing, and that a type in this table could have. */
  const isSlipFor = ({ heading, targets, weapon }: Column): boolean =>
    (weapon !== undefined || !has(heading)) && (telling.length === 0 || telling.some((type) => type in targets));
  const nameAt = has("name") ? -1 : header.findIndex((label) => NAME_HEADING.test(label));
  const columns = header.map((label, at) => {
    const named = columnNamed(at === nameAt ? "name" : label);
    const intended = !named && intendedColumn(label);
    if (intended && isSlipFor(intended))
      throw new FormatError(where, `unknown column ${shown(label)}; the nearest is "${intended.heading}"`);
    if (!named) return undefined;
    if (named.heading === "weapon") latest = named.weapon || latest + 1;
    const column = named.weapon === 0 ? { ...named, weapon: (repeats && latest) || 1 } : named;
    const key = `${column.heading} ${column.weapon}`;
    if (seen.has(key)) throw new FormatError(where, `the column ${shown(label)} is there twice; keep one`);
    seen.add(key);
    return column;
  });
  if (!columns.some((column) => column?.heading === "name"))
    throw new FormatError(where, 'there is no "name" column; add one');
  return columns;
}

/** With no column for its damage, a weapon's cell may hold both, as in `Knife +4`. */
function withDamage(cell: Cell, cells: readonly Cell[]): Cell[] {
  const { heading, weapon } = cell.column;
  if (heading !== "weapon" || cells.some(({ column }) => column.heading === "damage" && column.weapon === weapon))
    return [cell];
  const [name, damage] = splitWeapon(cell.text.trim()) ?? [];
  const column = columnNamed(`damage ${weapon}`);
  return name && damage && column
    ? [
        { ...cell, text: name },
        { ...cell, column, text: damage },
      ]
    : [cell];
}

/** Reads the rows under the header, and notes whatever it leaves out. */
export function readTable({ delimiter, records, top, broken }: Table, reading: RosterContext): RosterRow[] {
  const { notes } = reading;
  if (broken !== undefined) {
    throw new FormatError(
      `row ${broken + 1}`,
      'a quoted cell does not close properly; end it with ", and write "" inside it',
    );
  }
  const header = (records[top] ?? []).map((label) => label.trim());
  const columns = readHeader(header, `row ${top + 1}`);
  const ignored = new Set<number>();
  const rows: RosterRow[] = [];
  records.forEach((record, index) => {
    const filled = record.filter((cell) => /[^\s:-]/.test(cellText(cell)));
    if (index === top || filled.length === 0) return;
    const repeatsHeader = record.every((cell, at) => cell.trim() === (header[at] ?? ""));
    const [first = ""] = record;
    const undivided = record.length === 1 && header.length > 1;
    const misdivided = undivided && /[,;\t|]/.test(first);
    const remark = (undivided && !misdivided) || (filled.length === 1 && /^\s*# /.test(first));
    if (index < top || repeatsHeader || remark || /^\s*totals?:?\s*$/i.test(filled[0] ?? "")) {
      if (index > top || filled.length > 1)
        notes.add(`row ${index + 1} is left out: ${shown(filled.join(" "))} is not a fighter`);
      return;
    }
    if (rows.length >= LIMITS.fighters)
      throw new FormatError(`row ${index + 1}`, `the limit is ${LIMITS.fighters} fighters`);
    const cells = columns.flatMap((column, at) => {
      if (!column && record[at]?.trim()) ignored.add(at);
      return column ? [{ column, label: header[at] ?? "", text: record[at] ?? "" }] : [];
    });
    const spills = record.slice(header.length).some((cell) => cell.trim());
    const problems = spills
      ? [`has more cells than the header; put quotes round a cell that holds ${shown(delimiter)}`]
      : [];
    if (misdivided) problems.push(`is all one cell; divide it with ${shown(delimiter)}, as the header is`);
    rows.push(
      readRow(
        index + 1,
        cells.flatMap((cell) => withDamage(cell, cells)),
        problems,
        { ...reading, decimalComma: delimiter === ";" },
      ),
    );
  });
  for (const at of ignored)
    notes.add(`column ${header[at] ? shown(header[at]) : at + 1} is left out: a fighter has no such key`);
  return rows;
}
