import { note, noteChange, type Breakdown } from "../../../engine/breakdown.ts";
import type { Fighter } from "../../../engine/fighter.ts";
import type { Hand } from "../../../engine/items.ts";
import { noteFigure, noteModified } from "../../../engine/modifiers.ts";
import type { Options } from "../../../engine/options.ts";
import { lifePool } from "../../../engine/pools.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import { BODY_ATTRIBUTES, type BodyAttribute } from "./fields.ts";
import { LOCATIONS, shareOf, type Location } from "./locations.ts";
import { afterFractions, skillPenalty, woundPoints } from "./wounds.ts";

/** The attacks a melee of a fighter whose ruleset does not count them. */
const USUAL_ATTACKS = 8;

export function hasBody(fighter: Fighter, options: Options): boolean {
  return rulesetOf(fighter).body.has(fighter, options);
}

export function bodyLevel(fighter: Fighter): number {
  return rulesetOf(fighter).body.level(fighter);
}

/** A body attribute before wounds and pain. */
export function sheetValue(fighter: Fighter, key: BodyAttribute): number {
  return rulesetOf(fighter).body.attribute(fighter, key);
}

/** A fighter's own bonus to a save, if its ruleset gives one. */
export function saveBonus(fighter: Fighter, save: "pain" | "coma"): number {
  return rulesetOf(fighter).body.saveBonus?.(fighter, save) ?? 0;
}

export function woundedValue({ body }: Fighter, key: BodyAttribute, value: number): number {
  if (key === "iq") return Math.max(0, value - body.iqLost);
  if (body.wounds.length === 0) return value;
  if (key === "pe") return afterFractions(body, "endurance", value);
  return key === "spd" ? afterFractions(body, "speed", Math.max(0, value - woundPoints(body, "speed"))) : value;
}

function noteSheetValue(breakdown: Breakdown, fighter: Fighter, key: BodyAttribute): number {
  return noteModified(breakdown, key, fighter, (each) => sheetValue(each, key));
}

/** The wounded value less pain loss. Only pain takes it below 0. */
export function currentValue(fighter: Fighter, key: BodyAttribute, breakdown?: Breakdown): number {
  const sheet = breakdown ? noteSheetValue(breakdown, fighter, key) : sheetValue(fighter, key);
  const wounded = noteChange(breakdown, "wounds", sheet, woundedValue(fighter, key, sheet));
  return wounded + note(breakdown, "pain", 0 - fighter.body.pain[key]);
}

export function inPain({ body: { pain } }: Fighter): boolean {
  return pain.iq + pain.me + pain.ma + pain.ps + pain.pp + pain.pe + pain.pb + pain.spd > 0;
}

function canShock(key: BodyAttribute, options: Options): boolean {
  return options.shockFromAll || (key !== "pb" && key !== "ma");
}

/** A fighter is in shock while its pain in any attribute is more than wounds have left of that attribute. */
export function inShock(fighter: Fighter, options: Options): boolean {
  if (!inPain(fighter)) return false;
  const { pain } = fighter.body;
  let key: BodyAttribute;
  for (key in pain) {
    const loss = pain[key];
    if (loss > 0 && loss > woundedValue(fighter, key, sheetValue(fighter, key)) && canShock(key, options)) return true;
  }
  return false;
}

/** The attributes that hold a fighter in shock. */
export function shockedAttributes(fighter: Fighter, options: Options): BodyAttribute[] {
  return BODY_ATTRIBUTES.filter((key) => canShock(key, options) && currentValue(fighter, key) < 0);
}

/** Attacks a melee, after wounds. */
export function attacksPerMelee(fighter: Fighter, breakdown?: Breakdown): number {
  let attacks = note(breakdown, "base", rulesetOf(fighter).body.attacks?.(fighter) ?? USUAL_ATTACKS);
  const added = noteFigure(breakdown, fighter, "combat.attacks");
  if (added !== 0) attacks = noteChange(breakdown, "floor", attacks + added, Math.max(1, attacks + added));
  if (fighter.body.wounds.length === 0) return attacks;
  return noteChange(breakdown, "wounds", attacks, Math.max(1, afterFractions(fighter.body, "attacks", attacks)));
}

/** Current Spd over unhurt Spd: what a leg wound does on the map. */
export function pace(fighter: Fighter): number {
  const unhurt = sheetValue(fighter, "spd");
  return unhurt === 0 ? 1 : Math.max(0, currentValue(fighter, "spd")) / unhurt;
}

/** Current PS less the wounds of the arm and hand in use. */
export function effectiveStrength(fighter: Fighter, hand: Hand): number {
  return Math.max(0, currentValue(fighter, "ps") - woundPoints(fighter.body, "strength", hand));
}

function attributeBonus(fighter: Fighter, key: BodyAttribute): number {
  const value = currentValue(fighter, key);
  return value < 16 ? 0 : Math.floor((value - 14) / 2);
}

/** What PP adds to strike, parry and dodge, and PE and ME to the pain save. */
export function noteAttributeBonus(breakdown: Breakdown | undefined, fighter: Fighter, key: BodyAttribute): number {
  return noteModified(breakdown, key, fighter, (each) => attributeBonus(each, key));
}

/** A percentile skill after wounds: fractions first, then points, each kind once. */
export function woundedSkill({ body }: Fighter, skill: number, limb: Hand | "none"): number {
  if (body.wounds.length === 0) return skill;
  return Math.max(0, afterFractions(body, "skills", skill) - skillPenalty(body, limb));
}

/** A location is disabled once it has taken its share of HP damage. */
export function isDisabled(fighter: Fighter, location: Location): boolean {
  const taken = fighter.body.hpTaken[location];
  return taken > 0 && taken >= shareOf(location, lifePool(fighter).max);
}

export function disabledLocations(fighter: Fighter): Location[] {
  return LOCATIONS.filter((location) => isDisabled(fighter, location));
}

/** Only with `disableLimbs` does a disabled arm or hand bind. */
export function isAble(fighter: Fighter, hand: Hand, options: Options): boolean {
  if (!options.disableLimbs) return true;
  if (hand !== "left" && (isDisabled(fighter, "rightArm") || isDisabled(fighter, "rightHand"))) return false;
  return hand === "right" || !(isDisabled(fighter, "leftArm") || isDisabled(fighter, "leftHand"));
}
