import type { Blow } from "../engine/attack/blow.ts";
import { takeHit } from "../engine/attack/stages.ts";
import { copyFighter } from "./copy-fighter.ts";
import { isDead, isDown } from "../engine/conditions.ts";
import type { Fighter } from "../engine/fighter.ts";
import type { Host } from "../engine/host.ts";
import type { Options } from "../engine/options.ts";
import { addPain, saveAgainstPain } from "../rulesets/painful/body/injury.ts";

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
      return face;
    },
    rollDice: () => [],
  };
  const injured = copyFighter(target);
  takeHit(blow, injured, host);
  if (isDown(injured, options)) return { down: 1, dead: Number(isDead(injured)) };

  // Pain is the last thing that a hit leaves, so one injured copy can try each face's pain on.
  const fallsOn = (rolled: number): boolean => {
    face = rolled;
    saveAgainstPain(blow, target, host);
    addPain(injured, blow.painLoss);
    const down = isDown(injured, options);
    addPain(injured, -blow.painLoss);
    return down;
  };
  if (!fallsOn(1)) return { down: 0, dead: 0 };
  if (fallsOn(faces)) return { down: 1, dead: 0 };
  let [falls, stands] = [1, faces];
  while (stands - falls > 1) {
    const middle = (falls + stands) >> 1;
    if (fallsOn(middle)) falls = middle;
    else stands = middle;
  }
  return { down: falls / faces, dead: 0 };
}
