import { MELEE, nextMultiple, TICK } from "./clock.ts";
import type { Fighter } from "./fighter.ts";
import type { Options, Order, OrderOption } from "./options.ts";
import { registeredRulesets, rulesetOf } from "./registry.ts";
import type { OrderRule } from "./ruleset.ts";

export type { Order };

export const INITIATIVE_DIE = 20;

export function orderRule(order: Order): OrderRule {
  const ruleset = registeredRulesets().find((each) => each.order.name === order);
  if (ruleset) return ruleset.order;
  throw new RangeError(`No ruleset takes turns by ${JSON.stringify(order)}.`);
}

/** Whether a round of this order is a whole melee, which begins with a roll for initiative. */
export function isByMelee(order: Order): boolean {
  return orderRule(order).byMelee;
}

/** Whether a whole side has its turn at once. */
export function isBySide(order: Order): boolean {
  return orderRule(order).bySide ?? false;
}

/** `auto` is the order of the fighters' own ruleset. If they have several, or none, it is the first ruleset's. */
export function resolveOrder(option: OrderOption, fighters: readonly Pick<Fighter, "type">[]): Order {
  if (option !== "auto") return option;
  const orders = fighters.map((fighter) => rulesetOf(fighter).order.name);
  const shared = new Set(orders).size === 1 ? orders[0] : undefined;
  return (shared ?? registeredRulesets()[0]?.order.name) as Order;
}

/** The second at which a round that begins now ends: a tick later, or at the melee's end. */
export function roundEnd(second: number, order: Order): number {
  return isByMelee(order) ? nextMultiple(second, MELEE) : second + TICK;
}

/** The actions that a fighter has in one melee. In 2-second rounds only a body limits them. */
export function actionsPerMelee(fighter: Fighter, order: Order, options: Options): number {
  const { body } = rulesetOf(fighter);
  return isByMelee(order) || body.has(fighter, options) ? body.attacksPerMelee(fighter) : Infinity;
}

export interface Entrant {
  fighter: Fighter;
  /** This melee's d20, if the order rolls one. */
  face?: number;
}

/** The number that the order goes by. */
export function orderValue({ fighter, face = 0 }: Entrant, order: Order): number {
  return orderRule(order).value(fighter, face);
}

/** Sorts entrants, given in order of joining: by value, then the order's tie-break, then players first, then joining. */
export function turnOrder<Entry extends Entrant>(entrants: readonly Entry[], order: Order): Entry[] {
  const rule = orderRule(order);
  return entrants
    .map((entrant) => ({ entrant, fighter: entrant.fighter, value: rule.value(entrant.fighter, entrant.face ?? 0) }))
    .sort(
      (a, b) =>
        b.value - a.value ||
        rule.tieBreak(b.fighter) - rule.tieBreak(a.fighter) ||
        Number(b.fighter.side === "players") - Number(a.fighter.side === "players"),
    )
    .map(({ entrant }) => entrant);
}
