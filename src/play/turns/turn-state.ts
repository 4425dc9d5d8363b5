import type { Encounter, Moment, Spend } from "../encounter.ts";
import { MELEE } from "../../engine/clock.ts";
import type { Fighter } from "../../engine/fighter.ts";
import type { Options } from "../../engine/options.ts";
import { actionsPerMelee, resolveOrder, type Order } from "../../engine/order.ts";
import { encounterOf, isFighter, optionsIn } from "../../foundry/fighters.ts";

type Clocked = Pick<Encounter, "pass" | "seconds">;

export function momentOf(round: number, { pass, seconds }: Clocked): Moment {
  return { round, pass, melee: Math.floor(seconds / MELEE) };
}

export function orderOf(combat: Combat.Implementation): Order {
  const actors = combat.combatants.contents.map(({ actor }) => actor).filter(isFighter);
  return resolveOrder(optionsIn(combat).order, actors as unknown as Pick<Fighter, "type">[]);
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
  combat: Combat.Implementation,
  combatantId: string,
  fighter: Fighter,
  order = orderOf(combat),
): TurnState {
  if (!combat.started) return { acted: false, attacksLeft: Infinity };
  const encounter = encounterOf(combat);
  const moment = momentOf(combat.round, encounter);
  const spends = encounter.spent[combatantId] ?? [];
  return {
    acted: hasActed(spends, moment),
    attacksLeft: attacksLeft(fighter, spends, moment, order, optionsIn(combat)),
  };
}

/** Names the present turn, for a request to say which turn it means. */
export function turnLabel(combat: Combat.Implementation): string {
  const { pass, current } = encounterOf(combat);
  return [combat.round, pass, current].join(".");
}
