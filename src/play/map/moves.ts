import { PRONE } from "../../engine/attack/manoeuvres.ts";
import { builtInRow, RUNNING } from "../../engine/condition-rows.ts";
import type { Fighter } from "../../engine/fighter.ts";
import { givenNamed } from "../../engine/given.ts";
import { turnMove } from "../../engine/movement.ts";
import { isBySide, type Order } from "../../engine/order.ts";
import { keyOfRow, mapUseIn, optionsIn } from "../encounters.ts";
import { orderOf, turnStateOf } from "../turns/turn-state.ts";
import type { World, WorldEncounter } from "../world.ts";
import type { Grid } from "./scene.ts";
import { LEEWAY, toMetres } from "./units.ts";

/* How far a fighter may move in a turn, and how much of that it has used. All figures are in metres. */

export interface Allowance {
  /** It keeps its action up to here. */
  move: number;
  /** The same as `move` if it cannot run, or has no action to run with. */
  run: number;
  /** Whether it could run, had it the action. */
  canRun: boolean;
  /** What standing up has taken. */
  spent: number;
}

export type MovePace = "move" | "run" | "tooFar";

/** Whether a card of a turn's move counts. One that has been deleted does, since what it did was never taken back. */
export function stands(world: Pick<World, "card">, card: string | undefined): boolean {
  return Boolean(card) && world.card(card ?? "")?.status !== "undone";
}

/** Whether it is a combatant's turn. In some orders a whole side has its turn at once. */
export function hasTurn(world: World, encounter: WorldEncounter, combatant: string, order: Order): boolean {
  const { current } = encounter.system;
  if (combatant === current || !isBySide(order)) return combatant === current;
  const sideOf = (id: string) => world.actor(keyOfRow(encounter, id))?.side;
  return sideOf(combatant) === sideOf(current);
}

/** Null unless moves are counted: the map is in use, and the fight has begun. */
export function allowanceOf(
  world: World,
  encounter: WorldEncounter,
  combatant: string,
  fighter: Fighter,
): Allowance | null {
  if (encounter.round === 0 || mapUseIn(world, encounter) === "off") return null;
  const [options, order] = [optionsIn(world, encounter), orderOf(world, encounter)];
  const row = world.conditionRow(RUNNING) ?? builtInRow(RUNNING);
  const walking = { ...fighter, given: fighter.given.filter(({ name }) => name !== RUNNING) };
  const kept = walking.given.filter(({ name }) => !row.ends.includes(name));
  const running = { ...fighter, given: [...kept, { ...row, id: RUNNING, seconds: null, holder: "" }] };
  const latest = encounter.system.moves[combatant]?.at(-1);
  const { acted, attacksLeft } = turnStateOf(world, encounter, combatant, fighter, order);
  const hasAction = !acted && attacksLeft >= 1 && hasTurn(world, encounter, combatant, order);
  const isRunning = stands(world, latest?.ran);
  const move = isRunning && latest ? latest.ranPast : turnMove(walking, order, options);
  // Running would end `prone`, and so be a way to stand up for nothing.
  const run = givenNamed(fighter, PRONE) ? move : Math.max(move, turnMove(running, order, options));
  return {
    move,
    run: isRunning || hasAction ? run : move,
    canRun: run > move,
    spent: stands(world, latest?.stood) ? move : 0,
  };
}

/** All that is used once a token's moves have cost this much, in the scene's units. */
export function usedOf({ spent }: Allowance, grid: Pick<Grid, "units" | "distance">, cost: number): number {
  return spent + toMetres(grid, cost);
}

export function paceOf({ move, run }: Allowance, used: number): MovePace {
  if (used <= move + LEEWAY) return "move";
  return used <= run + LEEWAY ? "run" : "tooFar";
}
