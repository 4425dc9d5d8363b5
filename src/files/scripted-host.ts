import type { Roller } from "../engine/dice/seeded.ts";
import type { AttackHost, Host, Purpose } from "../engine/host.ts";
import type { Options } from "../engine/options.ts";
import { USUAL_CHOICES } from "../engine/plain-host.ts";
import type { Rolls } from "./fight.ts";
import { FormatError, shown } from "./format-error.ts";

/** The face at this place in a file's list, or else the seed's. `where` is only worked out for a fault. */
export function faceAt(
  faces: readonly unknown[],
  index: number,
  sides: number,
  seeded: Roller | null,
  where: () => string,
): number {
  const face = faces[index];
  if (typeof face === "number" && Number.isInteger(face) && face >= 1 && face <= sides) return face;
  if (face !== undefined) {
    throw new FormatError(where(), `a d${sides} has no face ${shown(face)}; give a whole number from 1 to ${sides}`);
  }
  if (seeded) return seeded(sides);
  const which = index === 0 ? "the face" : `face number ${index + 1}`;
  throw new FormatError(where(), `missing ${which}, of a d${sides}; add it, or give the file a "seed"`);
}

/** A host that answers with a step's faces, each purpose's in order. The GM allowed each step, so no attacks are counted. */
export function scriptedHost(
  options: Options,
  rolls: Rolls,
  seeded: Roller | null,
  where: () => string,
  log?: Host["log"],
): AttackHost {
  const used: Partial<Record<Purpose, number>> = {};
  const roll = (purpose: Purpose, sides: number): number => {
    const index = used[purpose] ?? 0;
    used[purpose] = index + 1;
    return faceAt(rolls[purpose] ?? [], index, sides, seeded, () => `${where()}.${purpose}`);
  };
  const rollDice: Host["rollDice"] = (purpose, dice) => {
    const [faces, first, place] = [rolls[purpose] ?? [], used[purpose] ?? 0, () => `${where()}.${purpose}`];
    used[purpose] = first + dice.length;
    return dice.map(({ sides }, at) => faceAt(faces, first + at, sides, seeded, place));
  };
  return { options, log, roll, rollDice, ...USUAL_CHOICES };
}
