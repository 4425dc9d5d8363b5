import { BODY_ATTRIBUTES, lifePool } from "../../../engine/fighter.ts";
import type { BodyAttribute, EgoAttribute, Fighter, Hand, PersonaAttribute } from "../../../engine/fighter.ts";
import { attribute, modified } from "../../../engine/modifiers.ts";
import type { Options } from "../../../engine/options.ts";
import { become, term, type Breakdown } from "../../../engine/breakdown.ts";
import { LOCATIONS, shareOf, type Location } from "./locations.ts";
import { hasWound, isConcussed, woundPoints } from "./wounds.ts";

const FROM_EGO: Record<BodyAttribute, EgoAttribute> = {
  iq: "smarts",
  me: "cool",
  ma: "cool",
  ps: "meat",
  pp: "brawl",
  pe: "meat",
  pb: "cool",
  spd: "brawl",
};
const FROM_PERSONA: Record<BodyAttribute, PersonaAttribute> = {
  iq: "int",
  me: "mstr",
  ma: "cha",
  ps: "pstr",
  pp: "dex",
  pe: "con",
  pb: "cha",
  spd: "dex",
};
const BORROWED_ATTACKS = 8;

/** Characters always have the Painful Rules and robots never; others by option. */
export function hasBody(fighter: Fighter, options: Options): boolean {
  if (fighter.type === "character") return true;
  return options.painful && !(fighter.type === "persona" && fighter.family === "robot");
}

export function bodyLevel(fighter: Fighter): number {
  return fighter.type === "ego" ? 1 : fighter.level;
}

/** `record[key]`, which is several times slower when the key varies, and shock reads all eight again and again. */
export function entryFor(record: Record<BodyAttribute, number>, key: BodyAttribute): number {
  switch (key) {
    case "iq":
      return record.iq;
    case "me":
      return record.me;
    case "ma":
      return record.ma;
    case "ps":
      return record.ps;
    case "pp":
      return record.pp;
    case "pe":
      return record.pe;
    case "pb":
      return record.pb;
    case "spd":
      return record.spd;
  }
}

/** A body attribute before wounds and pain. */
export function sheetValue(fighter: Fighter, key: BodyAttribute): number {
  if (fighter.type === "character") return modified(fighter, key, entryFor(fighter.attributes, key));
  if (fighter.type === "persona") return attribute(fighter, FROM_PERSONA[key]);
  return Math.floor(attribute(fighter, FROM_EGO[key]) / 5);
}

function woundedValue(fighter: Fighter, key: BodyAttribute, value: number): number {
  const { body } = fighter;
  if (key === "iq") return Math.max(0, value - body.iqLost);
  if (body.wounds.length === 0) return value;
  if (key === "pe") return hasWound(body, "lungs") ? Math.floor(value / 2) : value;
  if (key !== "spd") return value;
  const points = woundPoints(body, "leg") + woundPoints(body, "groin") + woundPoints(body, "foot");
  const quarters = (hasWound(body, "lungs") ? 3 : 4) * (isConcussed(body) ? 3 : 4);
  return Math.floor((Math.max(0, value - points) * quarters) / (hasWound(body, "kidneys") ? 160 : 16));
}

/** The wounded value less pain loss. Only pain takes it below 0. */
export function currentValue(fighter: Fighter, key: BodyAttribute, working?: Breakdown): number {
  const sheet = term(working, key, sheetValue(fighter, key));
  const wounded = become(working, "wounds", sheet, woundedValue(fighter, key, sheet));
  return wounded + term(working, "pain", 0 - entryFor(fighter.body.pain, key));
}

export function inPain({ body: { pain } }: Fighter): boolean {
  return pain.iq + pain.me + pain.ma + pain.ps + pain.pp + pain.pe + pain.pb + pain.spd > 0;
}

function shocks(fighter: Fighter, key: BodyAttribute, options: Options): boolean {
  return (options.shockFromAll || (key !== "pb" && key !== "ma")) && currentValue(fighter, key) < 0;
}

export function inShock(fighter: Fighter, options: Options): boolean {
  return inPain(fighter) && anyShocks(fighter, options);
}

function anyShocks(fighter: Fighter, options: Options): boolean {
  for (const key of BODY_ATTRIBUTES) if (shocks(fighter, key, options)) return true;
  return false;
}

/** The attributes that hold a fighter in shock. */
export function shockedAttributes(fighter: Fighter, options: Options): BodyAttribute[] {
  return BODY_ATTRIBUTES.filter((key) => shocks(fighter, key, options));
}

/** Attacks a melee, after wounds. */
export function attacksPerMelee(fighter: Fighter, working?: Breakdown): number {
  const { body } = fighter;
  const attacks = term(working, "base", fighter.type === "character" ? fighter.attacks : BORROWED_ATTACKS);
  if (body.wounds.length === 0) return attacks;
  const divisor = 4 * (hasWound(body, "lungs") ? 2 : 1) * (hasWound(body, "kidneys") ? 4 : 1);
  return become(working, "wounds", attacks, Math.max(1, Math.floor((attacks * (isConcussed(body) ? 3 : 4)) / divisor)));
}

/** Current PS less the wounds of the arm and hand in use. */
export function effectiveStrength(fighter: Fighter, hand: Hand): number {
  return Math.max(0, currentValue(fighter, "ps") - limbPoints(fighter, hand));
}

export function limbPoints({ body }: Fighter, hand: Hand): number {
  return woundPoints(body, "arm", hand) + woundPoints(body, "hand", hand);
}

export function legPoints({ body }: Fighter): number {
  return woundPoints(body, "leg") + woundPoints(body, "groin");
}

/** What PP adds to strike, parry and dodge, and PE and ME to the pain save. */
export function attributeBonus(fighter: Fighter, key: BodyAttribute): number {
  const value = currentValue(fighter, key);
  return value < 16 ? 0 : Math.floor((value - 14) / 2);
}

/** A percentile skill after wounds: fractions first, then points, each kind once. */
export function woundedSkill({ body }: Fighter, skill: number, limb: Hand | "none"): number {
  if (body.wounds.length === 0) return skill;
  const eighths = (hasWound(body, "lungs") ? 1 : 2) * (isConcussed(body) ? 3 : 4);
  let points = hasWound(body, "kidneys") ? 80 : 0;
  if (limb !== "none" && woundPoints(body, "arm", limb) > 0) points += 40;
  if (limb !== "none" && woundPoints(body, "hand", limb) > 0) points += 45;
  return Math.max(0, Math.floor((skill * eighths) / 8) - points);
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
