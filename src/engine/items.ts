import { choice, defaultsOf, flag, formula, group, list, orNull, plainOnly, pool, signed } from "./fields.ts";
import { storedAs, storedOnly, text, whole, type Plain } from "./fields.ts";

export const WEAPON_KINDS = ["melee", "thrown", "powered"] as const;
export const HANDS = ["right", "left", "both"] as const;
export const SLOTS = ["inventory", "worn", "wielded", "equipped"] as const;
export const HIGHEST_RATE = 10;

export type WeaponKind = (typeof WEAPON_KINDS)[number];
export type Hand = (typeof HANDS)[number];
export type Slot = (typeof SLOTS)[number];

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
  /** In the inventory, where it neither attacks nor parries. */
  stowed: plainOnly(flag()),
};

export interface Weapon extends Plain<typeof WEAPON_FIELDS> {}

const PLAIN_WEAPON = defaultsOf(WEAPON_FIELDS);

export function newWeapon(name: string, details: Partial<Weapon> = {}): Weapon {
  return { ...PLAIN_WEAPON, id: name, name, ...details };
}

/** Where an item is and how many are left. */
export const KIT_FIELDS = { id: plainOnly(text()), slot: choice(SLOTS), quantity: whole(1) };

/** Armour that takes damage in its wearer's place, until its own SDC is gone. */
export const SUIT_FIELDS = { id: plainOnly(text()), ar: whole(), sdc: pool(0, 0, 0), stowed: plainOnly(flag()) };

export interface Suit extends Plain<typeof SUIT_FIELDS> {}

/** What an item or an ability adds to attributes and abilities, each by its name. */
export const GRANTED_MODIFIERS = list(group({ key: text(), amount: signed() }));
