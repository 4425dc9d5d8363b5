import { optionsIn } from "../encounters.ts";
import { type World, type WorldEncounter } from "../world.ts";
import type { Encounter, Moment, Spend } from "../encounter.ts";
import { MELEE } from "../../engine/clock.ts";
import type { Fighter } from "../../engine/fighter.ts";
import type { Options } from "../../engine/options.ts";
import { actionsPerMelee, resolveOrder, type Order } from "../../engine/order.ts";

type Clocked = Pick<Encounter, "pass" | "seconds">;

export function momentOf(round: number, { pass, seconds }: Clocked): Moment {
  return { round, pass, melee: Math.floor(seconds / MELEE) };
}

export function orderOf(world: World, encounter: WorldEncounter): Order {
  const actors = encounter.combatants().flatMap(({ key }) => world.actor(key ?? "") ?? []);
  return resolveOrder(optionsIn(world, encounter).order, actors);
}

/** Whether the turn's one action is spent. */
export function hasActed(spends: readonly Spend[], { round, pass }: Moment): boolean {
  return spends.some((spend) => spend.kind !== "defence" && spend.round === round && spend.pass === pass);
}

/** What is left of a melee's attacks: Infinity for a fighter that has no such limit. */
export function attacksLeft(
  fighter: Fighter,
  spends: readonly Spend[],
  moment: Moment,
  order: Order,
  options: Options,
): number {
  // In 2-second rounds a turn let go costs nothing but that turn.
  const costs = (spend: Spend): boolean =>
    spend.melee === moment.melee && (order === "initiative" || spend.kind !== "pass");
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
