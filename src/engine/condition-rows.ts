import { choice, decimal, defaultsOf, formulaOrNone, group, list, orNull, record, signed, text } from "./fields.ts";
import { whole, type Plain } from "./fields.ts";
import { GRANTED_MODIFIERS, WEAPON_KINDS } from "./items.ts";
import { CONDITION_TABLE } from "./registry.ts";

/* A condition that is given, such as prone, is a row of data. Those that the rules work out are in `conditions.ts`. */

export const DISABILITIES = ["act", ...WEAPON_KINDS, "defend", "dodge", "move"] as const;
/** The most conditions that a fighter may be given at once, and that one row may end. */
export const MOST_GIVEN = 50;

export type Disability = (typeof DISABILITIES)[number];

/** `attack`, `exposed` and `defence` are in d1000 points. */
export const GIVEN_ROW_FIELDS = {
  name: text(),
  /** What screens call it, and its icon. With blanks they use the system's own for the name. */
  label: text(),
  img: text(),
  /** A line on its own attacks. */
  attack: record(WEAPON_KINDS, signed()),
  /** A line on attacks against it. */
  exposed: record(["melee", "ranged"], signed()),
  defence: signed(),
  /** Added to each of its damage rolls. */
  damage: signed(),
  cannot: list(choice(DISABILITIES)),
  /** A factor on its move. */
  move: decimal(1, 100),
  /** Taken at each tick. */
  harm: formulaOrNone(),
  /** The conditions that are cleared when it is given. */
  ends: list(text(), MOST_GIVEN),
  modifiers: GRANTED_MODIFIERS,
};

export interface GivenRow extends Plain<typeof GIVEN_ROW_FIELDS> {}

/** A fighter keeps its own copy of the row, so that a later edit of the condition changes nothing that has happened. */
export const GIVEN_FIELDS = {
  /** The same as its name. */
  id: text(),
  ...GIVEN_ROW_FIELDS,
  /** How long it has left, or null until it is cleared. */
  seconds: orNull(whole(0, 0, Number.MAX_SAFE_INTEGER)),
  /** At the table, the key of the fighter who has hold of this one. */
  holder: text(),
};

export interface Given extends Plain<typeof GIVEN_FIELDS> {}

export const GIVEN_LIST = list(group(GIVEN_FIELDS), MOST_GIVEN);

/** A row that gives only the figures which are not the default. */
export type SparseRow = Partial<Omit<GivenRow, "name" | "attack" | "exposed">> & {
  attack?: Partial<GivenRow["attack"]>;
  exposed?: Partial<GivenRow["exposed"]>;
};

export const RUNNING = "running";

/** The built-in conditions, by name. A module may add more. The figures are EXP's, but for `held` and `burning`. */
export const GIVEN_TABLE: Record<string, SparseRow> = {
  prone: {
    exposed: { melee: 165, ranged: -80 },
    cannot: ["melee", "thrown"],
    move: 0.25,
    ends: ["crouching", "running"],
  },
  crouching: {
    attack: { thrown: -200, powered: -75 },
    exposed: { ranged: -80 },
    cannot: ["melee"],
    move: 0.5,
    ends: ["prone", "running"],
  },
  running: { cannot: ["melee", "thrown", "powered"], move: 1.5, ends: ["prone", "crouching"] },
  held: { attack: { melee: -200, thrown: -200, powered: -200 }, exposed: { melee: 125 }, cannot: ["move", "dodge"] },
  stunned: { cannot: ["act", "defend", "move"] },
  surprised: { cannot: ["act", "defend", "move"] },
  burning: { harm: "1d6" },
};

export function wholeRow(name: string, sparse: SparseRow): GivenRow {
  const blank = defaultsOf(GIVEN_ROW_FIELDS);
  const [attack, exposed] = [
    { ...blank.attack, ...sparse.attack },
    { ...blank.exposed, ...sparse.exposed },
  ];
  return { ...blank, ...sparse, name, attack, exposed };
}

/** The built-in row of this name. Any other name has a row that does nothing, and only marks a fighter. */
export function builtInRow(name: string): GivenRow {
  return wholeRow(name, (Object.hasOwn(GIVEN_TABLE, name) && GIVEN_TABLE[name]) || {});
}

/** Whether a name belongs to a condition that the rules work out, in any letter case, so that no row may take it. */
export function isReservedName(name: string): boolean {
  const plain = name.trim().toLowerCase();
  return Object.keys(CONDITION_TABLE).some((taken) => taken.toLowerCase() === plain);
}
