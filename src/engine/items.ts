import { choice, choiceOrNone, decimal, defaultsOf, flag, formula, formulaOrNone, group, list } from "./fields.ts";
import { orNull, plainOnly, pool, signed, storedAs, storedOnly, text, whole, type Plain } from "./fields.ts";

export const WEAPON_KINDS = ["melee", "thrown", "powered"] as const;
export const HANDS = ["right", "left", "both"] as const;
export const SLOTS = ["inventory", "worn", "wielded", "equipped"] as const;
export const HIGHEST_RATE = 10;
export const SAVE_KINDS = ["strength", "agility", "body", "mind", "wits"] as const;
/** The intensity that gives an average fighter an even chance to save. */
export const EVEN_INTENSITY = 22;
export const MOST_MODES = 20;
export const MOST_EFFECTS = 20;
/** The most that a mode's `rounds` may come to. */
export const MOST_DAMAGE_ROUNDS = 100;

export type WeaponKind = (typeof WEAPON_KINDS)[number];
export type Hand = (typeof HANDS)[number];
export type Slot = (typeof SLOTS)[number];
export type SaveKind = (typeof SAVE_KINDS)[number];

/** Another way to use a weapon, such as a burst or a power punch. */
export const MODE_FIELDS = {
  name: text(),
  /** Added to the weapon's own. */
  toHit: signed(),
  /** Spent by each attack. */
  ammo: whole(1),
  /** How many times the whole damage roll is made. */
  rounds: formula("1"),
  /** Multiplies the sum of those rolls. */
  times: whole(1, 0, 1000),
  /** Null for the weapon's own. */
  rate: orNull(whole(1, 1, HIGHEST_RATE)),
  /** The attacks of the melee, or the turns, that it costs at the table. */
  actions: whole(1, 0, 30),
};

export interface WeaponMode extends Plain<typeof MODE_FIELDS> {}

/** What a hit does besides its damage. With neither `save` nor `contest` it always takes hold. */
export const EFFECT_FIELDS = {
  save: choiceOrNone(SAVE_KINDS),
  intensity: formula(String(EVEN_INTENSITY)),
  /** What the target resists the attacker's strength with. */
  contest: choiceOrNone(SAVE_KINDS),
  /** A hit for 0 does not bring it. */
  needsDamage: flag(),
  harm: formulaOrNone(),
  /** The name of a condition to give, or a blank. */
  condition: text(),
  /** Null for a condition that stays until it is cleared. */
  seconds: formulaOrNone(),
};

export interface Effect extends Plain<typeof EFFECT_FIELDS> {}

export const EFFECTS = list(group(EFFECT_FIELDS), MOST_EFFECTS);

export const WEAPON_FIELDS = {
  id: plainOnly(text()),
  name: plainOnly(text()),
  kind: choice(WEAPON_KINDS),
  damage: formula(),
  /** In the points of the owner's ruleset. */
  toHit: signed(),
  /** Null for a weapon that needs none, which a world stores as a maximum of 0. */
  ammo: storedAs(orNull(whole()), {
    field: pool(0, 0, 0),
    read: ({ value, max }) => (max > 0 ? value : null),
    write: (ammo) => ({ value: ammo ?? 0, max: ammo === null ? 0 : Math.max(1, ammo) }),
    part: "value",
  }),
  /** The name of the gear that one reload uses up. Blank if reloading uses nothing. */
  reloadsFrom: storedOnly(text()),
  /** Penetration value: a powered weapon's hit goes deep five times this often in a hundred. */
  pv: whole(4),
  hand: choice(HANDS),
  practised: flag(true),
  /** The most attacks that it makes in one action. */
  rate: whole(1, 1, HIGHEST_RATE),
  /** One shot and one damage roll, for every target. */
  area: storedOnly(flag()),
  /** A claw or a fist, which cannot be looted or handed over. */
  natural: storedOnly(flag()),
  /** In metres. Null for that of its kind: see `rangeOf`. */
  range: orNull(decimal()),
  /** The d1000 points that each 2 m past the range costs. With null it cannot attack past its range. */
  decay: orNull(whole()),
  /** The lowest face of a d20 strike that doubles its damage. */
  critical: whole(20, 2, 20),
  /** In metres, for a weapon that is thrown or fired at a spot. */
  radius: orNull(decimal()),
  modes: list(group(MODE_FIELDS), MOST_MODES),
  effects: EFFECTS,
  /** In the inventory, where it neither attacks nor parries. */
  stowed: plainOnly(flag()),
};

export interface Weapon extends Plain<typeof WEAPON_FIELDS> {}

const PLAIN_WEAPON = defaultsOf(WEAPON_FIELDS);

export function newWeapon(name: string, details: Partial<Weapon> = {}): Weapon {
  return { ...PLAIN_WEAPON, modes: [], effects: [], id: name, name, ...details };
}

/** Where an item is and how many are left. */
export const KIT_FIELDS = { id: plainOnly(text()), slot: choice(SLOTS), quantity: whole(1) };

/** Armour that takes damage in its wearer's place, until its own SDC is gone. */
export const SUIT_FIELDS = { id: plainOnly(text()), ar: whole(), sdc: pool(0, 0, 0), stowed: plainOnly(flag()) };

export interface Suit extends Plain<typeof SUIT_FIELDS> {}

/** What an item, an ability or a condition adds to attributes, abilities and combat figures, each by its key. */
export const GRANTED_MODIFIERS = list(group({ key: text(), amount: signed() }));
