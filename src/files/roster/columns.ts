import { filled } from "../../engine/fields.ts";
import type { FighterType } from "../../engine/fighter.ts";
import { ALL_RULESETS, FIGHTER_TYPES } from "../../rulesets/index.ts";
import { FIGHTER_KEYS, WEAPON_KEYS, type FileKey } from "../fighter-keys.ts";
import { editDistance } from "../format-error.ts";

/** Where a column's cells go in a fight file's fighter, or in one of its weapons. */
export interface Target {
  path: [key: string, part?: string];
  key: FileKey;
  /** The type only borrows the heading, as a persona does `hp`, so the column does not tell that type. */
  borrowed?: boolean;
}

export interface Column {
  /** Its plain heading, such as `meat`, `bonuses.strike` or `damage`. */
  heading: string;
  targets: Partial<Record<FighterType, Target>>;
  /** For a weapon's column, which weapon, from 1; 0 if the heading has no number. */
  weapon?: number;
}

const SPELLINGS: [RegExp, string][] = [
  [/armor/, "armour"],
  [/practiced/, "practised"],
  [/dmg/, "damage"],
  [/defense/, "defence"],
  [/meters/, "metres"],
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
  ar: ["def", "defence"],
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

/** Tables give a move or a range in any unit, so only a column that says it is in metres is read. */
function headingOf(name: string, key: FileKey | undefined): string {
  return key?.field.kind === "decimal" ? `${name}Metres` : name;
}

/**
 * A roster from version 1.0 may have one of these headings with a meaning of its own. So a cell under it that does not
 * read is left out with a note, and no unknown heading is taken as a slip for it.
 */
const LATER_KEYS = [
  "moveMetres",
  "morale",
  "meleeBonus",
  "thrownBonus",
  "poweredBonus",
  "paired",
  "autoDodge",
  "rangeMetres",
  "radiusMetres",
  "decay",
  "critical",
  "modes",
  "effects",
];

export function isLenient({ heading }: Column): boolean {
  return LATER_KEYS.includes(heading);
}

const COLUMNS = new Map<string, Column>();
const WEAPON_HEADINGS = Object.entries(WEAPON_KEYS).map(([name, key]) =>
  name === "name" ? "weapon" : headingOf(name, key),
);

/** Gives a type these headings, except those that it already has. */
function define(type: FighterType, path: Target["path"], headings: readonly string[], borrowed = false): void {
  const whole = FIGHTER_KEYS[type][path[0]];
  const key = path[1] ? whole?.parts?.[path[1]] : whole;
  const heading = headingOf(path.join("."), key);
  for (const name of headings.map((each) => squeezed(headingOf(each, key)))) {
    const column = COLUMNS.get(name) ?? { heading, targets: {} };
    if (key) column.targets[type] ??= { path, key, borrowed: borrowed && column.heading !== heading };
    COLUMNS.set(name, column);
  }
}

/** The other headings of a pool's value or maximum, of a bonus, or of any other part of a group. */
function partHeadings(name: string, { field }: FileKey, part: string): string[] {
  if (field.kind === "group" && field.isPool) return [`${part === "max" ? "max" : "current"} ${name}`];
  const alone = WEAPON_HEADINGS.includes(part) ? [] : [part, ...(SYNONYMS[part] ?? [])];
  return name === "bonuses" ? [`${part} bonus`, `bonus ${part}`, `to ${part}`, `on ${part}`, ...alone] : alone;
}

for (const type of FIGHTER_TYPES) {
  const { weapons: _, ...keys } = FIGHTER_KEYS[type];
  for (const name of Object.keys(keys)) define(type, [name], [name, ...(SYNONYMS[name] ?? [])]);
  for (const [name, key] of Object.entries(keys)) {
    for (const part of Object.keys((name !== "state" && key.parts) || {}))
      define(type, [name, part], [`${name} ${part}`, ...partHeadings(name, key, part)]);
  }
}
for (const {
  type,
  pools: [life],
} of ALL_RULESETS) {
  for (const name of ["hit points", "hp"]) {
    define(type, [life], [name], name === "hp");
    define(type, [life, "value"], [`current ${name}`], name === "hp");
    define(type, [life, "max"], [`max ${name}`, `${name} max`, "hpm"], name === "hp");
  }
}

/** Reads `weapon`, `damage 2`, `weapon 2 damage` and the like. */
function weaponColumn(key: string): Column | undefined {
  const [, prefix, before, word = "", after] = /^(weapon)?(\d{0,4})([a-z]*)(\d{0,4})$/.exec(key) ?? [];
  const own = prefix && word === "type" ? "kind" : prefix && /^(?:name)?$/.test(word) ? "weapon" : word;
  const heading = WEAPON_HEADINGS.find((other) => other.toLowerCase() === own);
  const name = heading === "weapon" ? "name" : (heading ?? "").replace(/Metres$/, "");
  const weaponKey = WEAPON_KEYS[name];
  if (!heading || !weaponKey || (before && after)) return undefined;
  return {
    heading,
    targets: filled<FighterType, Target>(FIGHTER_TYPES, { path: [name], key: weaponKey }),
    weapon: Number(before || after),
  };
}

export function columnNamed(heading: string): Column | undefined {
  const key = squeezed(heading);
  return COLUMNS.get(key) ?? weaponColumn(key);
}

export const HEADINGS = [...new Set([...COLUMNS.values()].map(({ heading }) => heading)), ...WEAPON_HEADINGS];

/** Words for a choice, besides its own. A ruleset stands for its type. */
const WORDS = new Map([
  ...ALL_RULESETS.map(({ id, type }) => [id, type] as const),
  ...Object.entries({ player: "players", pc: "players", gm: "referee", npc: "referee" }),
]);

export function choiceWord(text: string): string {
  const word = text.normalize("NFKC").toLowerCase().replace(/\.$/, "");
  return WORDS.get(word) ?? word;
}

const CHOICES = [...Object.values(FIGHTER_KEYS), WEAPON_KEYS].flatMap((keys) => Object.entries(keys));

/** The heading that a word such as `mercenary` or `powered` belongs under. */
export function headingOfWord(text: string): string | undefined {
  const word = choiceWord(text);
  return CHOICES.find(([, { field }]) => field.kind === "choice" && field.choices.includes(word))?.[0];
}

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
  const column = near ? columnNamed(near) : undefined;
  return column && isLenient(column) ? undefined : column;
}
