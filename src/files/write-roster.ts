import Papa from "papaparse";
import type { Fighter, Pool } from "../engine/fighter.ts";
import { isFields, type Fields } from "./schemas.ts";
import { guarded } from "./roster/cells.ts";
import { HEADINGS } from "./roster/columns.ts";
import { fighterToFile } from "./write-fighter.ts";

type Cells = [heading: string, value: unknown][];

function weaponCells({ name, damage = "0", ...rest }: Fields, index: number): Cells {
  return Object.entries({ weapon: name, damage, ...rest }).map(([key, value]) => [
    index > 0 ? `${key} ${index + 1}` : key,
    value,
  ]);
}

function cellsOf(key: string, value: unknown): Cells {
  if (key === "weapons") return (value as Fields[]).flatMap(weaponCells);
  if (key === "state" || Array.isArray(value)) return [[key, JSON.stringify(value)]];
  if (!isFields(value)) return [[key, value]];
  // A spreadsheet would make a date of 3/12.
  const pool = value as Partial<Pool>;
  if (pool.max !== undefined) return [[key, `${pool.value} of ${pool.max}`]];
  return Object.entries(value).flatMap(([part, own]) => cellsOf(`${key}.${part}`, own));
}

/** Plain columns in their usual order, then each weapon's, then `state`. */
function rank(heading: string): number {
  const [key = "", weapon = "0"] = heading.split(" ");
  return key === "state" ? Number.MAX_SAFE_INTEGER : Number(weapon) * HEADINGS.length + HEADINGS.indexOf(key);
}

/** CSV that `readRoster` reads back, in which no text is a formula. The byte order mark tells Excel it is UTF-8. */
export function writeRoster(fighters: readonly Fighter[]): string {
  const rows = fighters.map((fighter) => {
    const file = { side: fighter.side, ...fighter.attributes, ...fighterToFile(fighter) };
    return new Map(Object.entries(file).flatMap(([key, value]) => cellsOf(key, value)));
  });
  const fields = [...new Set(["name", "type", ...rows.flatMap((row) => [...row.keys()])])].sort(
    (a, b) => rank(a) - rank(b),
  );
  const data = rows.map((row) =>
    fields.map((heading) => {
      const value = row.get(heading);
      return typeof value === "string" ? guarded(value) : value;
    }),
  );
  // A spreadsheet that splits at semicolons or tabs must not find a formula after one.
  const quotes = (value: unknown): boolean => /[;\t|]/.test(String(value));
  return `\ufeff${Papa.unparse({ fields, data }, { quotes })}\r\n`;
}
