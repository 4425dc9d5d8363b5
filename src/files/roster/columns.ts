import { BONUSES } from "../../rulesets/painful/character.ts";
import { FIGHTER_TYPES, POOLS } from "../../rulesets/index.ts";
import type { FighterType } from "../../engine/fighter.ts";
import { FIGHTER_KEYS, WEAPON_KEYS } from "../fighter-keys.ts";
import { editDistance } from "../format-error.ts";

/** Where a column's cells go in a fight file's fighter. */
export interface Column {
  /** Its plain heading, such as `meat`, `bonuses.strike` or `damage`. */
  heading: string;
  /** For each type that has it, the keys that lead to it; for a weapon's, within the weapon. */
  paths: Partial<Record<FighterType, string[]>>;
  /** Paths for the types that only borrow the heading, as a persona does `hp`. They do not tell a row's type. */
  borrowed?: Column["paths"];
  /** For a weapon's column, which weapon, from 1; 0 if the heading has no number. */
  weapon?: number;
}

const SPELLINGS: [RegExp, string][] = [
  [/armor/, "armour"],
  [/practiced/, "practised"],
  [/dmg/, "damage"],
  [/defense/, "defence"],
  [/rollwith.*/, "roll"],
  [/comadeath/, "coma"],
  [/saves?(?:vs|versus|against)/, ""],
  [/ammunition/, "ammo"],
  [/^weapons/, "weapon"],
  [/^init(?=bonus|$)/, "initiative"],
  [/maximum/, "max"],
  [/^(?:fighter|npc|character)name$/, "name"],
];

/** What rulebooks and published tables call some keys. EXP's present edition has MND, STR, DEF and vocation. */
const SYNONYMS: Partial<Record<string, string[]>> = {
  type: ["ruleset"],
  level: ["lvl"],
  awe: ["awareness"],
  cha: ["charisma"],
  con: ["constitution"],
  dex: ["dexterity"],
  int: ["intelligence"],
  mstr: ["mnd", "mind", "mental strength"],
  pstr: ["str", "strength", "physical strength"],
  ar: ["def", "defence", "armour rating"],
  class: ["vocation"],
  iq: ["intelligence quotient"],
  me: ["mental endurance"],
  ma: ["mental affinity"],
  ps: ["physical strength"],
  pp: ["physical prowess"],
  pe: ["physical endurance"],
  pb: ["physical beauty"],
  spd: ["speed"],
  sdc: ["structural damage capacity"],
  attacks: ["at", "attacks per melee"],
};

/** Headings that sheets often have and that only look like slips. */
const BYSTANDERS =
  /^(?:age|sex|race|size|id|no|xp|mp|date|game|role|rank|hair|eyes|map|team|cost|time|soc|move|exps?|wate|weight|height|page|[a-z]?)$/;

/** A heading without its case, spacing, punctuation or a note in brackets. */
function squeezed(heading: string): string {
  const bare = heading
    .slice(0, 80)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\((?!max|\d)[^)]*\)|[^\p{L}\d]/gu, "");
  return SPELLINGS.reduce((text, [other, own]) => text.replace(other, own), bare);
}

const COLUMNS = new Map<string, Column>();

function define(type: FighterType, path: string[], ...others: string[]): void {
  const heading = path.join(".");
  for (const key of [heading, ...others].map(squeezed)) {
    const column = COLUMNS.get(key) ?? { heading, paths: {} };
    column.paths[type] = path;
    COLUMNS.set(key, column);
  }
}

for (const type of FIGHTER_TYPES) {
  for (const key of Object.keys(FIGHTER_KEYS[type]))
    if (key !== "weapons") define(type, [key], ...(SYNONYMS[key] ?? []));
  for (const pool of POOLS[type]) {
    define(type, [pool, "value"], `current ${pool}`);
    define(type, [pool, "max"], `max ${pool}`);
  }
  const [life] = POOLS[type];
  define(type, [life], "hit points");
  define(type, [life, "value"], "current hit points");
  define(type, [life, "max"], "max hit points", "hit points max", "hpm");
}
for (const [heading, ...part] of [["hp"], ["hpmax", "max"], ["maxhp", "max"], ["currenthp", "value"]]) {
  const column = COLUMNS.get(heading ?? "");
  if (column) column.borrowed = Object.fromEntries(FIGHTER_TYPES.map((type) => [type, [POOLS[type][0], ...part]]));
}
for (const key of ["rating", "restrictiveness", "shield"]) define("persona", ["armour", key], key);
define("character", ["armour", "ar"], "ar", "armour rating");
define("character", ["armour", "sdc"]);
for (const key of BONUSES) {
  define(
    "character",
    ["bonuses", key],
    `${key} bonus`,
    `bonus ${key}`,
    `to ${key}`,
    `on ${key}`,
    ...(key === "damage" ? [] : [key]),
  );
}

const WEAPON_HEADINGS = Object.keys(WEAPON_KEYS).map((key) => (key === "name" ? "weapon" : key));

/** Reads `weapon`, `damage 2`, `weapon 2 damage` and the like. */
function weaponColumn(key: string): Column | undefined {
  const [, prefix, before, word = "", after] = /^(weapon)?(\d{0,4})([a-z]*)(\d{0,4})$/.exec(key) ?? [];
  const own = prefix && word === "type" ? "kind" : prefix && /^(?:name)?$/.test(word) ? "weapon" : word;
  const heading = WEAPON_HEADINGS.find((other) => other.toLowerCase() === own);
  if (!heading || (before && after)) return undefined;
  const path = [heading === "weapon" ? "name" : heading];
  return { heading, paths: { ego: path, persona: path, character: path }, weapon: Number(before || after) };
}

export function columnNamed(heading: string): Column | undefined {
  const key = squeezed(heading);
  return COLUMNS.get(key) ?? weaponColumn(key);
}

export const HEADINGS = [...new Set([...COLUMNS.values()].map(({ heading }) => heading)), ...WEAPON_HEADINGS];

/** Short synonyms are left out, since too many other words are one letter from them. */
const KNOWN = [...COLUMNS.keys(), ...WEAPON_HEADINGS.map(squeezed)].filter(
  (key) => key.length > 4 || HEADINGS.includes(key),
);

export function isBystander(heading: string): boolean {
  return BYSTANDERS.test(squeezed(heading));
}

/** The column that an unknown heading is probably a slip for. */
export function intendedColumn(heading: string): Column | undefined {
  const key = squeezed(heading).replace(/\d+$/, "");
  if (BYSTANDERS.test(key)) return undefined;
  const within = (most: number): string | undefined =>
    KNOWN.find((other) => Math.abs(key.length - other.length) <= most && editDistance(key, other) <= most);
  const near = within(1) ?? (key.length > 6 ? within(2) : undefined);
  return near ? columnNamed(near) : undefined;
}
