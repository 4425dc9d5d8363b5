import type { Location } from "../fighter.ts";
import { newWeapon, type Weapon } from "../items.ts";
import type { Situation } from "./situation.ts";

export type Outcome = "miss" | "defended" | "armour" | "hit" | "refused";

/** One attack on one target, as it stands between stages. Plain JSON. */
export interface Blow extends Situation {
  /** Given to the wound that it makes. */
  id: string;
  /** The strike spends this object's ammunition. */
  weapon: Weapon;
  /** A later blow of an area attack, whose one shot has been spent. */
  paid: boolean;
  /** The GM's multiplier on the damage. */
  factor: number;
  /** A hazard's chance of going deep; null for a weapon. */
  deepChance: number | null;
  /** `hit` until something stops it. */
  outcome: Outcome;
  /** What the defence is set against: the bare face of a roll under, otherwise the total. */
  strike: number;
  /** A natural 20. */
  critical: boolean;
  /** The face was high enough for this weapon to double its damage, though it may be short of a natural 20. */
  doubles: boolean;
  margin: number;
  rollWithBlow: boolean;
  /** After doubling, halving and armour. */
  damage: number;
  location: Location | null;
  deep: boolean;
  /** The part of the damage that wounds. */
  hpDamage: number;
  /** The kind of wound that it makes. */
  wound: string | null;
  painLoss: number;
  /** After a hit with a weapon that has effects, whether each took hold. */
  effects?: boolean[];
  /** After a manoeuvre's hit, whether the attacker won its contest. */
  won?: boolean;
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
    doubles: false,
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

/** A blow that is yet to be struck, in a whole situation. */
export function blowIn(situation: Situation, id: string, weapon: Weapon): Blow {
  return { ...newBlow(id, weapon), ...situation };
}

/** A fall, a fire or a blast: a blow that has already hit, with a margin of 0. */
export function newHazard(id: string, amount: number, deepChance: number): Blow {
  return { ...newBlow(id, newWeapon("")), damage: amount, deepChance };
}
