import { defaultsOf, toPlain } from "../../engine/fields.ts";
import type { FighterType } from "../../engine/fighter.ts";
import { WEAPON_FIELDS } from "../../engine/items.ts";
import { RULESET_OF } from "../../rulesets/index.ts";
import { WEAPON_KEYS } from "../fighter-keys.ts";
import type { FileObject } from "../schemas.ts";
import type { WeaponSystem } from "../stored/shapes.ts";
import { alike, changedKeys } from "../write-fighter.ts";

/** A weapon of the compendia. A roster's weapon of the same name takes from it whatever the roster does not give. */
export interface StockWeapon {
  name: string;
  system: WeaponSystem;
}

const plain = (text: unknown): string => String(text).toLowerCase().replace(/\s+/g, " ").replace("’", "'").trim();
/** `Revolver (low power)` is also a `Revolver`. */
const baseName = (name: unknown): string => plain(name).replace(/ ?\(.*\)$/, "");
const lastWord = (name: unknown): string | undefined => baseName(name).split(" ").at(-1);

export function isNamed(weapon: StockWeapon, name: unknown): boolean {
  return plain(weapon.name) === plain(name) || baseName(weapon.name) === plain(name);
}

/** The weapons of this name in a fighter's own ruleset. Where there are several, its damage may tell which is meant. */
export function namesakes<Each extends StockWeapon>(
  weapon: FileObject,
  type: FighterType,
  stock: readonly Each[],
): Each[] {
  const named = stock.filter((each) => each.system.ruleset === RULESET_OF[type] && isNamed(each, weapon.name));
  const sameDamage = named.filter(({ system }) => system.damage === plain(weapon.damage).replaceAll(" ", ""));
  return sameDamage.length > 0 ? sameDamage : named;
}

/** The keys of a file's weapon on which all of these agree, and which are not the default. */
function sharedKeys(weapons: readonly StockWeapon[]): FileObject {
  const [first = {}, ...others] = weapons.map(({ system }) =>
    changedKeys(WEAPON_KEYS, defaultsOf(WEAPON_FIELDS), toPlain(WEAPON_FIELDS, system)),
  );
  return Object.fromEntries(
    Object.entries(first).filter(([key, value]) => others.every((other) => alike(value, other[key]))),
  );
}

/**
 * What a weapon's name implies: the figures of its namesakes, or else the kind of every other rifle, pistol or bomb.
 * Where those differ, the ones that go by that word alone, such as `Grenade`, decide.
 */
export function impliedKeys(weapon: FileObject, type: FighterType, stock: readonly StockWeapon[]): FileObject {
  const named = namesakes(weapon, type, stock);
  if (named.length > 0) return sharedKeys(named);
  const word = lastWord(weapon.name);
  const kin = stock.filter(({ name }) => lastWord(name) === word);
  const kind = sharedKeys(kin).kind ?? sharedKeys(kin.filter(({ name }) => baseName(name) === word)).kind;
  return kind ? { kind } : {};
}
