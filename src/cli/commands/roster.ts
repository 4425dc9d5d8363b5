import { existsSync, readFileSync } from "node:fs";
import { FormatError, printable } from "../../files/format-error.ts";
import { LIMITS } from "../../files/limits.ts";
import { readRoster } from "../../files/read-roster.ts";
import type { StockWeapon } from "../../files/roster/stock.ts";
import { describeSheet } from "../account/fighters.ts";
import { asJson, readBytes, type Command } from "../command.ts";

/** From lib/cli.js, into which this file is bundled. Run from its source, the command knows no weapons. */
const BUILT_WEAPONS = "../dist/weapons.json";

function stock(): StockWeapon[] {
  const file = new URL(BUILT_WEAPONS, import.meta.url);
  return existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")) as StockWeapon[]) : [];
}

export const rosterCommand: Command = {
  summary: "Read fighters from CSV, spreadsheet rows or stat lines",
  argument: "FILE",
  run({ argument, json, warn }) {
    const { rows, notes } = readRoster(readBytes(argument, LIMITS.rosterBytes), stock());
    const [first, ...others] = rows.flatMap(({ row, problems }) => problems.map((problem) => ({ row, problem })));
    if (first) {
      const more = [...new Set(others.map(({ row }) => row))];
      const listed = more.length > 10 ? [...more.slice(0, 10), "…"] : more;
      const where = `${more.length > 1 ? "rows" : "row"} ${listed.join(", ")}`;
      throw new FormatError(
        `row ${first.row}`,
        first.problem + (others.length > 0 ? ` (${others.length} more, in ${where})` : ""),
      );
    }
    notes.forEach(warn);
    if (json) return asJson({ fighters: rows.map(({ file }) => file) });
    return rows
      .flatMap(({ fighter }) => (fighter ? describeSheet(fighter) : []))
      .map(printable)
      .join("\n");
  },
};
