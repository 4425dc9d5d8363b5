import {
  builtInRow,
  GIVEN_TABLE,
  isReservedName,
  wholeRow,
  type GivenRow,
  type SparseRow,
} from "../engine/condition-rows.ts";
import type { Fighter } from "../engine/fighter.ts";
import { CONDITION_KEYS, shapeOf } from "./fighter-keys.ts";
import { FormatError, inside, shown, unknown } from "./format-error.ts";
import { checkUnique, listOf, read, type Fields } from "./schemas.ts";
import { changedKeys } from "./write-fighter.ts";

/** The rows that a file defines, by name. Each replaces a built-in one of the same name. */
export type OwnRows = Map<string, GivenRow>;

const rowList = listOf(shapeOf(CONDITION_KEYS, ["name"]));

/** Throws a `FormatError` unless the name is that of a built-in row or of one of the file's own. */
export function checkCondition(own: OwnRows, name: string, where: string): void {
  if (own.has(name) || Object.hasOwn(GIVEN_TABLE, name)) return;
  const known = [...own.keys(), ...Object.keys(GIVEN_TABLE)];
  const problem = isReservedName(name)
    ? `the rules work out ${shown(name)} for themselves; name one of ${[...new Set(known)].slice(0, 20).join(", ")}`
    : `${unknown("condition", name, known)}; a file defines its own under "conditions"`;
  throw new FormatError(where, problem);
}

/** Reads a list of rows into `own`, and gives them. */
export function defineRows(own: OwnRows, value: unknown, where: string): GivenRow[] {
  const rows = read(rowList, value, where).map((given) => wholeRow(String(given.name), given as SparseRow));
  const names = new Set<string>();
  rows.forEach((row, index) => {
    const [{ name }, at] = [row, inside(where, index)];
    if (isReservedName(name))
      throw new FormatError(inside(at, "name"), `the rules work out ${shown(name)} for themselves; rename it`);
    checkUnique("conditions", name, names, at);
    names.add(name);
    own.set(name, row);
  });
  rows.forEach(({ ends }, index) => {
    ends.forEach((name, place) => checkCondition(own, name, inside(inside(inside(where, index), "ends"), place)));
  });
  return rows;
}

/** Checks the conditions that the effects of some weapons give. */
export function checkEffects(own: OwnRows, weapons: Fighter["weapons"], where: string): void {
  weapons.forEach(({ effects }, index) => {
    effects.forEach(({ condition }, place) => {
      if (condition) checkCondition(own, condition, `${where}.weapons[${index}].effects[${place}].condition`);
    });
  });
}

export function rowIn(own: OwnRows, name: string): GivenRow {
  return own.get(name) ?? builtInRow(name);
}

/** A row as a file writes it. */
export function rowToFile(row: GivenRow): Fields {
  return changedKeys(CONDITION_KEYS, wholeRow(row.name, {}), row, ["name"]);
}
