import { optionsIn } from "../encounters.ts";
import { type World, type WorldEncounter } from "../world.ts";
import type { Encounter, Moment, RoundOrder, Spend, Turn } from "../encounter.ts";
import { MELEE } from "../../engine/clock.ts";
import type { Fighter } from "../../engine/fighter.ts";
import type { Options } from "../../engine/options.ts";
import { actionsPerMelee, isByMelee, resolveOrder, type Order } from "../../engine/order.ts";

type Clocked = Pick<Encounter, "pass" | "seconds">;

export function momentOf(round: number, { pass, seconds }: Clocked): Moment {
  return { round, pass, melee: Math.floor(seconds / MELEE) };
}

/** Above 0 if the first is in a later round or pass, and 0 if they are in the same. */
export function compareMoments(a: Omit<Moment, "melee">, b: Omit<Moment, "melee">): number {
  return a.round - b.round || a.pass - b.pass;
}

export const sameTurn = (a: Turn, b: Turn): boolean => a.round === b.round && a.pass === b.pass && a.id === b.id;

/** The order that the options and the present combatants call for. */
export function dueOrder(world: World, encounter: WorldEncounter): Order {
  const actors = encounter.combatants().flatMap(({ key }) => world.actor(key ?? "") ?? []);
  return resolveOrder(optionsIn(world, encounter).order, actors);
}

export function orderAt(orders: readonly RoundOrder[], round: number): RoundOrder | undefined {
  return orders.findLast((entry) => entry.round <= round);
}

/** The order in force. A round keeps the one that it began with, whoever comes or goes, until the GM chooses another. */
export function orderOf(world: World, encounter: WorldEncounter): Order {
  const held = orderAt(encounter.system.orders, encounter.system.settled);
  return held?.option === optionsIn(world, encounter).order ? held.order : dueOrder(world, encounter);
}

/** Whether the turn's one action is spent. */
export function hasActed(spends: readonly Spend[], moment: Moment): boolean {
  return spends.some((spend) => spend.kind !== "defence" && compareMoments(spend, moment) === 0);
}

/** What is left of a melee's attacks: Infinity for a fighter that has no such limit. */
export function attacksLeft(
  fighter: Fighter,
  spends: readonly Spend[],
  moment: Moment,
  order: Order,
  options: Options,
): number {
  // A turn let go in a 2-second round costs nothing but that turn, even if the melee goes on under `initiative`.
  const costs = (spend: Spend): boolean =>
    spend.melee === moment.melee && (spend.kind !== "pass" || (isByMelee(order) && spend.round === moment.round));
  return Math.max(0, actionsPerMelee(fighter, order, options) - spends.filter(costs).length);
}

export interface TurnState {
  acted: boolean;
  attacksLeft: number;
}

/** Where a combatant stands this turn. Nothing is counted before the fight begins. */
export function turnStateOf(
  world: World,
  encounter: WorldEncounter,
  combatantId: string,
  fighter: Fighter,
  order = orderOf(world, encounter),
): TurnState {
  if (encounter.round === 0) return { acted: false, attacksLeft: Infinity };
  const moment = momentOf(encounter.round, encounter.system);
  const spends = encounter.system.spent[combatantId] ?? [];
  return {
    acted: hasActed(spends, moment),
    attacksLeft: attacksLeft(fighter, spends, moment, order, optionsIn(world, encounter)),
  };
}

/** Names the present turn, for a request to say which turn it means. */
export function turnLabel({ round, system: { pass, current } }: WorldEncounter): string {
  return [round, pass, current].join(".");
}
