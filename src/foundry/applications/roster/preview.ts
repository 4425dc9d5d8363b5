import { beyondBounds } from "../../data/bounds.ts";
import { FormatError } from "../../../files/format-error.ts";
import { readRoster, type RosterRow } from "../../../files/read-roster.ts";
import type { StockWeapon } from "../../../files/roster/stock.ts";
import { detailsOf } from "../../../files/write-roster.ts";
import { RULESET_OF, POOLS } from "../../../rulesets/index.ts";
import { poolOf } from "../../../engine/pools.ts";
import type { Fighter, Side } from "../../../engine/fighter.ts";
import { plays } from "../../settings.ts";
import { numeral, localize } from "../words.ts";

export interface Preview {
  /** A fault in the whole roster. */
  fault: string;
  notes: string[];
  rows: RosterRow[];
  /** Those of the rows that have no problem. */
  fighters: Fighter[];
}

function forWorld(row: RosterRow, side: Side): RosterRow {
  if (!row.fighter) return row;
  const ruleset = RULESET_OF[row.fighter.type];
  const problems = plays(ruleset)
    ? beyondBounds(row.fighter)
    : [localize("FRACAS.Roster.notPlayed", { ruleset: localize(`FRACAS.Ruleset.${ruleset}`) })];
  if (problems.length > 0) return { ...row, fighter: null, problems };
  return { ...row, fighter: { ...row.fighter, ...(row.file.side === undefined && { side }) } };
}

/** What a roster would make in this world. `side` is for the rows that name none. */
export function previewOf(text: string, side: Side, stock: readonly StockWeapon[]): Preview {
  const nothing = { fault: "", notes: [], rows: [], fighters: [] };
  if (text.trim() === "") return nothing;
  try {
    const roster = readRoster(text, stock);
    const rows = roster.rows.map((row) => forWorld(row, side));
    return { fault: "", notes: roster.notes, rows, fighters: rows.flatMap(({ fighter }) => fighter ?? []) };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return { ...nothing, fault: error.message };
  }
}

/** A row shows all that was read, and the defaults of its pools and attributes. */
export function rowView({ row, name, fighter, problems }: RosterRow): object {
  if (!fighter) return { row, name, problems };
  const pools = POOLS[fighter.type].map((key) => {
    const { value = 0, max = 0 } = poolOf(fighter, key) ?? {};
    return `${localize(`FRACAS.Pool.${key}`)} ${value === max ? max : `${numeral(value)}/${max}`}`;
  });
  const attributes = Object.entries(fighter.attributes).map(
    ([key, value]) => `${localize(`FRACAS.Attribute.${key}`)}\u00a0${numeral(value)}`,
  );
  return {
    row,
    name,
    side: fighter.side,
    ...detailsOf(fighter),
    ruleset: RULESET_OF[fighter.type],
    pools: pools.join(", "),
    attributes: attributes.join(", "),
  };
}
