/** The d100 band of each location, and its share in percent of the body's SDC and HP. */
export const LOCATION_TABLE = {
  head: { from: 1, to: 5, share: 25 },
  neck: { from: 6, to: 8, share: 5 },
  chest: { from: 9, to: 30, share: 35 },
  leftArm: { from: 31, to: 36, share: 10 },
  rightArm: { from: 37, to: 42, share: 10 },
  abdomen: { from: 43, to: 65, share: 25 },
  leftHand: { from: 66, to: 69, share: 5 },
  rightHand: { from: 70, to: 73, share: 5 },
  groin: { from: 74, to: 76, share: 5 },
  leftLeg: { from: 77, to: 84, share: 15 },
  rightLeg: { from: 85, to: 92, share: 15 },
  leftFoot: { from: 93, to: 96, share: 5 },
  rightFoot: { from: 97, to: 100, share: 5 },
} as const;

export type Location = keyof typeof LOCATION_TABLE;

export const LOCATIONS = Object.keys(LOCATION_TABLE) as readonly Location[];

/** The top of each band. */
export const LOCATION_CUTS: readonly number[] = LOCATIONS.map((location) => LOCATION_TABLE[location].to);

const BY_FACE = LOCATIONS.flatMap((location) => {
  const { from, to } = LOCATION_TABLE[location];
  return Array<Location>(to - from + 1).fill(location);
});

export function locationAt(face: number): Location {
  const location = BY_FACE[face - 1];
  if (!location) throw new RangeError(`A d100 has no face ${face}.`);
  return location;
}

/** The attacker may shift the roll by as much as the margin, with no wrapping. */
export function reaches(face: number, margin: number, location: Location): boolean {
  const { from, to } = LOCATION_TABLE[location];
  return face + margin >= from && face - margin <= to;
}

/** A location's share of a pool's maximum, rounded up. */
export function shareOf(location: Location, maximum: number): number {
  return Math.ceil((maximum * LOCATION_TABLE[location].share) / 100);
}

/** A head or a trunk can use up its share too, but the fighter carries on, so only a limb is called disabled. */
export function isLimb(location: Location): boolean {
  return /^(left|right)/.test(location);
}
