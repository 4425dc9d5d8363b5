import { MELEE, nextMultiple, TICK } from "./clock.ts";
import type { Fighter } from "./fighter.ts";
import { attribute } from "./modifiers.ts";
import type { OrderOption, Options } from "./options.ts";
import { attacksPerMelee, hasBody, sheetValue } from "../rulesets/painful/body/body.ts";

export type Order = Exclude<OrderOption, "auto">;

export const INITIATIVE_DIE = 20;

/** `auto` is `sides` if all are personas, `initiative` if all are characters, and otherwise `precedence`. */
export function resolveOrder(option: OrderOption, fighters: readonly Pick<Fighter, "type">[]): Order {
  if (option !== "auto") return option;
  if (fighters.length === 0) return "precedence";
  if (fighters.every(({ type }) => type === "persona")) return "sides";
  return fighters.every(({ type }) => type === "character") ? "initiative" : "precedence";
}

/** The second at which a round that begins now ends: a tick later, or under `initiative` at the melee's end. */
export function roundEnd(second: number, order: Order): number {
  return order === "initiative" ? nextMultiple(second, MELEE) : second + TICK;
}

/** The actions that a fighter has in one melee. In 2-second rounds only a body limits them. */
export function actionsPerMelee(fighter: Fighter, order: Order, options: Options): number {
  return order === "initiative" || hasBody(fighter, options) ? attacksPerMelee(fighter) : Infinity;
}

export function meatOf(fighter: Fighter): number {
  return fighter.type === "ego" ? attribute(fighter, "meat") : 5 * sheetValue(fighter, "ps");
}

export function brawlOf(fighter: Fighter): number {
  return fighter.type === "ego" ? attribute(fighter, "brawl") : 5 * sheetValue(fighter, "pp");
}

/** Meat × Brawl / 2, halves kept, by the sheet's values. */
export function precedence(fighter: Fighter): number {
  return (meatOf(fighter) * brawlOf(fighter)) / 2;
}

export function initiativeBonus(fighter: Fighter): number {
  return fighter.type === "character" ? fighter.bonuses.initiative : 0;
}

export interface Entrant {
  fighter: Fighter;
  /** This melee's d20, under `initiative`. */
  face?: number;
}

/** The number that the order goes by: 2 for the players' side and 1 for the referee's under `sides`. */
export function orderValue({ fighter, face = 0 }: Entrant, order: Order): number {
  if (order === "sides") return fighter.side === "players" ? 2 : 1;
  return order === "precedence" ? precedence(fighter) : face + initiativeBonus(fighter);
}

function tieBreak({ fighter }: Entrant, order: Order): number {
  if (order === "sides") return 0;
  return order === "precedence" ? brawlOf(fighter) : initiativeBonus(fighter);
}

/** Sorts entrants, given in order of joining: by value, then Brawl or bonus, then players first, then joining. */
export function turnOrder<Entry extends Entrant>(entrants: readonly Entry[], order: Order): Entry[] {
  return [...entrants].sort(
    (a, b) =>
      orderValue(b, order) - orderValue(a, order) ||
      tieBreak(b, order) - tieBreak(a, order) ||
      orderValue(b, "sides") - orderValue(a, "sides"),
  );
}
