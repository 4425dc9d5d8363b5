import Papa from "papaparse";
import { newWeapon, type Weapon } from "../engine/items.ts";
import { POOLS } from "../rulesets/index.ts";
import type { Fighter } from "../engine/fighter.ts";
import type { Pool } from "../engine/fields.ts";
import { isFileObject, type FileObject } from "./schemas.ts";
import { guarded } from "./roster/cells.ts";
import { HEADINGS } from "./roster/columns.ts";
import { fighterToFile, portable } from "./write-fighter.ts";

type Cells = [heading: string, value: unknown][];

/** Its kind and damage are always written, so that a weapon takes nothing from a namesake when it is read back. */
function weaponCells({ name, ...rest }: FileObject, index: number): Cells {
  const { kind, damage } = newWeapon("");
  return Object.entries({ weapon: name, kind, damage, ...rest })
    .flatMap(([key, value]) => cellsOf(key, value))
    .map(([heading, value]) => [index > 0 ? `${heading} ${index + 1}` : heading, value]);
}

function cellsOf(key: string, value: unknown): Cells {
  if (key === "weapons") return (value as FileObject[]).flatMap(weaponCells);
  if (key === "state" || Array.isArray(value)) return [[key, JSON.stringify(value)]];
  if (!isFileObject(value)) return [[HEADINGS.includes(`${key}Metres`) ? `${key}Metres` : key, value]];
  // A spreadsheet would make a date of 3/12.
  const pool = value as Partial<Pool>;
  if (pool.max !== undefined) return [[key, `${pool.value} of ${pool.max}`]];
  return Object.entries(value).flatMap(([part, own]) => cellsOf(`${key}.${part}`, own));
}

/** As `heading value`, each of a file's keys that is not left `out`. */
function listed(file: FileObject, out: readonly string[]): string[] {
  const cells = Object.entries(file).flatMap(([key, value]) => (out.includes(key) ? [] : cellsOf(key, value)));
  return cells.map(([heading, value]) => {
    if (heading.endsWith("Metres")) return `${heading.replace("Metres", "")} ${value} m`;
    return `${heading.replace(/^bonuses\.(.*)/, "$1 bonus").replace(".", " ")} ${value}`;
  });
}

/** A weapon's modes by name, and its effects by what they bring. */
function extrasOf({ modes, effects }: Weapon): string[] {
  return [
    ...modes.map(({ name }) => `mode ${name}`),
    ...effects.map(({ harm, condition }) => ["effect", harm, condition].filter(Boolean).join(" ")),
  ];
}

/** For a preview: what a fighter has beyond its attributes and pools, and its weapons, each with what is not usual. */
export function detailsOf(fighter: Fighter): { others: string; weapons: { name: string; details: string }[] } {
  const { weapons = [], ...file } = fighterToFile(fighter);
  const shown = ["name", "type", "side", ...Object.keys(fighter.attributes), ...POOLS[fighter.type]];
  return {
    others: listed(file, shown).join(", "),
    weapons: portable(fighter).weapons.map((weapon, index) => {
      const { name, damage, kind } = weapon;
      const rest = listed((weapons as FileObject[])[index] ?? {}, ["name", "damage", "kind", "modes", "effects"]);
      return { name, details: `${damage} (${[kind, ...rest, ...extrasOf(weapon)].join(", ")})` };
    }),
  };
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
