import type { Body, Hand } from "../../../engine/fighter.ts";
import type { Options } from "../../../engine/options.ts";
import type { Location } from "./locations.ts";

interface WoundRule {
  readonly where: readonly Location[];
  /** The die of blood loss each melee, or 0. */
  readonly bleeds: number;
  /** Melees of concussion for each point of damage. */
  readonly concusses: number;
}

export const WOUND_TABLE = {
  heart: { where: ["chest"], bleeds: 6, concusses: 0 },
  lungs: { where: ["chest"], bleeds: 4, concusses: 0 },
  kidneys: { where: ["abdomen"], bleeds: 4, concusses: 0 },
  brain: { where: ["head"], bleeds: 6, concusses: 4 },
  concussion: { where: ["head"], bleeds: 0, concusses: 1 },
  eye: { where: ["head"], bleeds: 0, concusses: 0 },
  neck: { where: ["neck"], bleeds: 8, concusses: 0 },
  arm: { where: ["leftArm", "rightArm"], bleeds: 0, concusses: 0 },
  hand: { where: ["leftHand", "rightHand"], bleeds: 0, concusses: 0 },
  leg: { where: ["leftLeg", "rightLeg"], bleeds: 0, concusses: 0 },
  groin: { where: ["groin"], bleeds: 0, concusses: 0 },
  foot: { where: ["leftFoot", "rightFoot"], bleeds: 0, concusses: 0 },
} as const satisfies Record<string, WoundRule>;

export type WoundKind = keyof typeof WOUND_TABLE;

export const WOUND_KINDS = Object.keys(WOUND_TABLE) as readonly WoundKind[];

export interface Wound {
  id: string;
  kind: WoundKind;
  location: Location;
  /** The HP damage of the hit that made it. */
  damage: number;
  treated: boolean;
  /** Melees of concussion still to run. */
  melees: number;
  /** Seconds of blindness still to run. */
  seconds: number;
}

export function newWound(id: string, kind: WoundKind, location: Location, damage: number): Wound {
  const melees = WOUND_TABLE[kind].concusses * damage;
  return { id, kind, location, damage, treated: false, melees, seconds: kind === "eye" ? damage : 0 };
}

/** The wounds that a location can take, in the order of their d100 bands. */
export function woundsAt(location: Location): readonly WoundKind[] {
  return (AT_LOCATION[location] ??= WOUND_KINDS.filter((kind) => {
    const rule: WoundRule = WOUND_TABLE[kind];
    return rule.where.includes(location);
  }));
}

const AT_LOCATION: Partial<Record<Location, readonly WoundKind[]>> = {};

/** The top of the d100 band of each of `woundsAt`, or null where the wound is certain. */
export function woundBands(location: Location, options: Options): readonly number[] | null {
  if (location === "chest") return [10, 45];
  if (location === "abdomen") return [60];
  return location === "head" ? [10, 60, 60 + options.eyeChance] : null;
}

export function bleeds(wound: Wound): boolean {
  return !wound.treated && WOUND_TABLE[wound.kind].bleeds > 0;
}

export function hasWound(body: Body, kind: WoundKind): boolean {
  for (const wound of body.wounds) if (wound.kind === kind) return true;
  return false;
}

function concusses(wound: Wound): boolean {
  return wound.melees > 0;
}

export function isConcussed({ wounds }: Body): boolean {
  return wounds.length > 0 && wounds.some(concusses);
}

/** The summed damage of one kind of wound; for arms and hands, on the side in use. */
export function woundPoints(body: Body, kind: WoundKind, hand: Hand = "both"): number {
  let points = 0;
  for (const wound of body.wounds) {
    if (wound.kind === kind && (hand === "both" || wound.location.startsWith(hand))) points += wound.damage;
  }
  return points;
}
