import { ammoCost, modeOf } from "../../../engine/attack/modes.ts";
import { MANOEUVRES } from "../../../engine/attack/situation.ts";
import type { Fighter } from "../../../engine/fighter.ts";
import type { Weapon, WeaponMode } from "../../../engine/items.ts";
import type { Options } from "../../../engine/options.ts";
import type { Armed } from "../../../play/actions/armed.ts";
import { partnersOf, type WeaponUse } from "../../../play/actions/weapon-use.ts";
import { joined } from "../sheets/views/words.ts";
import { localize, signedNumeral, weaponName } from "../words.ts";

/* The ways of using a weapon besides the plain one, as the sheet, the tracker and the dialog offer them. */

export interface Way {
  label: string;
  hint: string;
  weapon: string;
  /** A `WeaponUse` as JSON, for a button or an option to carry. */
  use: string;
}

export function useFrom(carried: string | undefined): WeaponUse {
  return carried ? (JSON.parse(carried) as WeaponUse) : {};
}

function way({ id }: Weapon, use: WeaponUse, label: string, hint: string): Way {
  return { label, hint, weapon: id, use: JSON.stringify(use) };
}

function modeHint({ toHit, ammo, rounds, times, rate, actions }: WeaponMode, weapon: Weapon): string {
  const said = (key: string, value: string | number): string => localize(`FRACAS.Attack.mode.${key}`, { value });
  return joined([
    toHit !== 0 && said("toHit", signedNumeral(toHit)),
    rate !== null && rate > 1 && said("rate", rate),
    weapon.ammo !== null && ammo !== 1 && said("ammo", ammo),
    rounds !== "1" && said("rounds", rounds),
    times !== 1 && said("times", times),
    actions !== 1 && said("actions", actions),
  ]);
}

/** Its modes, and each weapon that it can be paired with. A blast has no mode. */
export function ownWays(fighter: Fighter, weapon: Weapon, options: Options): Way[] {
  const paired = (other: Weapon): string => localize("FRACAS.Attack.pairedWith", { item: weaponName(other) });
  return [
    ...weapon.modes
      .filter(({ name }) => name.trim() && weapon.radius === null)
      .map((mode) => way(weapon, { mode: mode.name }, mode.name, modeHint(mode, weapon))),
    ...partnersOf(fighter, weapon, options).map((other) =>
      way(weapon, { second: other.id }, paired(other), localize("FRACAS.Attack.pairedHint")),
    ),
  ];
}

export function manoeuvreWays(weapon: Weapon): Way[] {
  return (weapon.kind === "melee" ? MANOEUVRES : []).map((manoeuvre) => {
    const key = `FRACAS.Manoeuvre.${manoeuvre}`;
    return way(weapon, { manoeuvre }, localize(`${key}.name`), localize(`${key}.hint`));
  });
}

/** The attacks that the rate allows and the ammunition pays for. */
export function mostShots({ weapon, rate, second }: Armed, use: WeaponUse): number {
  const cost = ammoCost(use, weapon);
  if (second) return 1;
  return weapon.ammo === null || cost === 0 ? rate : Math.min(rate, Math.floor(weapon.ammo / cost));
}

/** One shot at each target. A mode with a rate of its own is chosen for that rate, so it deals out all its shots. */
export function usualShots(armed: Armed, use: WeaponUse, targets: number): number[] {
  const all = modeOf(use, armed.weapon)?.rate ? mostShots(armed, use) : 0;
  return Array.from({ length: targets }, (_, at) => Math.max(1, Math.ceil((all - at) / targets)));
}
