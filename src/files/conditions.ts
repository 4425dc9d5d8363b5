import { GIVEN_TABLE, isReservedName, wholeRow, type GivenRow, type SparseRow } from "../engine/condition-rows.ts";
import type { Fighter } from "../engine/fighter.ts";
import { CONDITION_KEYS, shapeOf } from "./fighter-keys.ts";
import { FormatError, inside, shown, unknown } from "./format-error.ts";
import { checkNames, listOf, read, type FileObject } from "./schemas.ts";
import { changedKeys } from "./write-fighter.ts";

/** The rows that a file defines, by name. Each replaces a built-in one of the same name. */
export type OwnRows = Map<string, GivenRow>;

const rowList = listOf(shapeOf(CONDITION_KEYS, ["name"]));

/** Whether a name is that of a built-in row or of one of the file's own. */
export function hasRow(own: OwnRows, name: string): boolean {
  return own.has(name) || Object.hasOwn(GIVEN_TABLE, name);
}

/** Throws a `FormatError` if it is neither. */
export function checkCondition(own: OwnRows, name: string, where: string): void {
  if (hasRow(own, name)) return;
  const known = [...own.keys(), ...Object.keys(GIVEN_TABLE)];
  const problem = isReservedName(name)
    ? `the rules work out ${shown(name)} for themselves; name one of ${[...new Set(known)].slice(0, 20).join(", ")}`
    : `${unknown("condition", name, known)}; a file defines its own under "conditions"`;
  throw new FormatError(where, problem);
}

/** Reads a list of rows into `own`, and gives them. */
export function defineRows(own: OwnRows, value: unknown, where: string): GivenRow[] {
  const rows = read(rowList, value, where).map((given) => wholeRow(String(given.name), given as SparseRow));
  checkNames("conditions", rows, where);
  for (const row of rows) own.set(row.name, row);
  rows.forEach(({ name, ends }, index) => {
    if (isReservedName(name))
      throw new FormatError(
        inside(where, index, "name"),
        `the rules work out ${shown(name)} for themselves; rename it`,
      );
    ends.forEach((ended, place) => checkCondition(own, ended, inside(where, index, "ends", place)));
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

/** A row as a file writes it. */
export function rowToFile(row: GivenRow): FileObject {
  return changedKeys(CONDITION_KEYS, wholeRow(row.name, {}), row, ["name"]);
}
