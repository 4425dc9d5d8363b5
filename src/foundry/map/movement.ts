import { mapUseIn } from "../../play/encounters.ts";
import type { MapUse } from "../../play/encounter.ts";
import { allowanceOf, paceOf, usedOf, type Allowance, type MovePace } from "../../play/map/moves.ts";
import { fromMetres } from "../../play/map/units.ts";
import { localize, numeral } from "../applications/words.ts";
import { fighterOf, isFighter, type FighterActor } from "../fighters.ts";
import { knows, refOf } from "../secrecy.ts";
import { world, worldEncounter } from "../world.ts";
import { movedBy } from "./scene-map.ts";

/* A token's move in its fight, for the ruler, the tracker, the sheet and the limit on players. */

type Token = TokenDocument.Implementation;

export interface Mover extends Allowance {
  actor: FighterActor;
  combat: Combat.Implementation;
  scene: Scene.Implementation;
  use: MapUse;
}

const useIn = (combat: Combat.Implementation): MapUse => mapUseIn(world, worldEncounter(combat));

/** A token's row in a fight that counts moves. Core's `combatant` would go by the encounter that this client views. */
export function countedCombatant(token: Token): Combatant.Implementation | undefined {
  const counting = game.combats.filter((combat) => combat.started && useIn(combat) !== "off");
  return counting.flatMap((combat) => combat.combatants.contents).find((combatant) => combatant.token === token);
}

export function moverOf(combatant: Combatant.Implementation | undefined): Mover | null {
  const [combat, scene, actor] = [combatant?.parent, combatant?.token?.parent, combatant?.actor];
  if (!combatant?.id || !combat || !scene || !isFighter(actor) || useIn(combat) === "off") return null;
  const allowance = allowanceOf(world, worldEncounter(combat), combatant.id, fighterOf(actor));
  return allowance && { ...allowance, actor, combat, scene, use: useIn(combat) };
}

/** `cost` is that of all the token's moves this turn, in the scene's units. */
export function paceAfter(mover: Mover, cost: number): MovePace {
  return paceOf(mover, usedOf(mover, mover.scene.grid, cost));
}

/** An NPC's move would give away its attributes and its wounds. */
export function knowsMove({ actor, combat }: Mover): boolean {
  return knows(refOf(actor, combat), "armour");
}

/** In the units of the scene's ruler. */
function lengthText({ scene }: Mover, metres: number): string {
  return `${numeral(fromMetres(scene.grid, Math.max(0, metres)))} ${scene.grid.units}`.trim();
}

/** Why this user may not make a move that would bring the turn's cost to `cost`, or null. */
export function moveRefusal(token: Token, cost: number): string | null {
  const mover = game.user.isGM ? null : moverOf(countedCombatant(token));
  if (mover?.use !== "enforce" || cost <= movedBy(token) || paceAfter(mover, cost) !== "tooFar") return null;
  const left = lengthText(mover, mover.run - usedOf(mover, mover.scene.grid, movedBy(token)));
  return localize(mover.run > mover.move ? "FRACAS.Map.tooFarRunning" : "FRACAS.Map.tooFar", {
    name: token.name,
    left,
  });
}

/** What the tracker and the sheet say of a combatant's move. Null if it is not counted, or not this user's to know. */
export function moveLeftView(
  combatant: Combatant.Implementation,
): { text: string; hint: string; over: boolean } | null {
  const mover = moverOf(combatant);
  if (!mover || !combatant.token || !knowsMove(mover)) return null;
  const used = usedOf(mover, mover.scene.grid, movedBy(combatant.token));
  const pace = paceOf(mover, used);
  const length = lengthText(mover, { move: mover.move - used, run: mover.run - used, tooFar: used - mover.run }[pace]);
  const [move, run] = [lengthText(mover, mover.move), lengthText(mover, mover.run)];
  return {
    text: localize(`FRACAS.Map.left.${pace}`, { length }),
    hint: localize(mover.run > mover.move ? "FRACAS.Map.mayRun" : "FRACAS.Map.mayMove", { move, run }),
    over: pace === "tooFar",
  };
}
