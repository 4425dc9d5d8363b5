import type { Blow } from "../rules/attack/blow.ts";
import { cloneFighter } from "../rules/clone.ts";
import { isDead, isDown } from "../rules/conditions.ts";
import type { Fighter } from "../rules/fighter.ts";
import type { Host } from "../rules/host.ts";
import type { Options } from "../rules/options.ts";
import { injure, saveAgainstPain } from "../rules/painful/injury.ts";

/**
 * The chances that a blow which has made its wound leaves the target down, and dead. Only the pain save is left to
 * roll, and a higher face is never worse, so halving finds the highest face that brings shock in five tries or so.
 */
export function aftermath(blow: Blow, target: Fighter, options: Options): { down: number; dead: number } {
  let face = 1;
  let faces = 1;
  const host: Host = {
    options,
    roll(_purpose, sides) {
      faces = sides;
      return Math.min(face, sides);
    },
    rollDice: () => [],
  };
  const afterSaving = (rolled: number): Fighter => {
    const copy = cloneFighter(target);
    face = rolled;
    saveAgainstPain(blow, copy, host);
    injure(blow, copy, host);
    return copy;
  };

  const best = afterSaving(Infinity);
  if (isDown(best, options)) return { down: 1, dead: Number(isDead(best)) };
  if (faces === 1 || !isDown(afterSaving(1), options)) return { down: 0, dead: 0 };
  let [falls, stands] = [1, faces];
  while (stands - falls > 1) {
    const middle = (falls + stands) >> 1;
    if (isDown(afterSaving(middle), options)) falls = middle;
    else stands = middle;
  }
  return { down: falls / faces, dead: 0 };
}
