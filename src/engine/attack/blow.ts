import { newWeapon } from "../create.ts";
import type { Weapon } from "../fighter.ts";
import type { Location } from "../../rulesets/painful/body/locations.ts";
import type { WoundKind } from "../../rulesets/painful/body/wounds.ts";

export type Outcome = "miss" | "defended" | "armour" | "hit" | "refused";

/** One attack on one target, as it stands between stages. Plain JSON. */
export interface Blow {
  /** Given to the wound that it makes. */
  id: string;
  /** The strike spends this object's ammunition. */
  weapon: Weapon;
  modifier: number;
  aim: Location | null;
  /** A later blow of an area attack, whose one shot has been spent. */
  paid: boolean;
  /** The GM's multiplier on the damage. */
  factor: number;
  /** A hazard's chance of going deep; null for a weapon. */
  deepChance: number | null;
  /** `hit` until something stops it. */
  outcome: Outcome;
  /** What the defence is set against: the bare d100 against an ego, otherwise the total. */
  strike: number;
  critical: boolean;
  margin: number;
  rollWithBlow: boolean;
  /** After doubling, halving and an ego's armour. */
  damage: number;
  location: Location | null;
  deep: boolean;
  /** The part of the damage that wounds. */
  hpDamage: number;
  wound: WoundKind | null;
  painLoss: number;
}

export function newBlow(id: string, weapon: Weapon, modifier = 0, aim: Location | null = null): Blow {
  return {
    id,
    weapon,
    modifier,
    aim,
    paid: false,
    factor: 1,
    deepChance: null,
    outcome: "hit",
    strike: 0,
    critical: false,
    margin: 0,
    rollWithBlow: false,
    damage: 0,
    location: null,
    deep: false,
    hpDamage: 0,
    wound: null,
    painLoss: 0,
  };
}

/** Shares the weapon. The fields are named for speed, as in `cloneFighter`. */
export function cloneBlow(blow: Blow): Blow {
  const { id, weapon, modifier, aim, paid, factor, deepChance, outcome, strike, critical } = blow;
  const { margin, rollWithBlow, damage, location, deep, hpDamage, wound, painLoss } = blow;
  return {
    id,
    weapon,
    modifier,
    aim,
    paid,
    factor,
    deepChance,
    outcome,
    strike,
    critical,
    margin,
    rollWithBlow,
    damage,
    location,
    deep,
    hpDamage,
    wound,
    painLoss,
  };
}

/** A fall, a fire or a blast: a blow that has already hit, with a margin of 0. */
export function newHazard(id: string, amount: number, deepChance: number): Blow {
  return { ...newBlow(id, newWeapon("")), damage: amount, deepChance };
}
