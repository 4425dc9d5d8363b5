import type { RulesetId, RulesetTypes } from "./fighter.ts";

/** A way of taking turns. Each ruleset brings one. */
export type Order = RulesetTypes[RulesetId]["order"];
export type OrderOption = "auto" | Order;

/**
 * The rulings that a table may change. Each is a world setting and a key in a fight file's `options`. A ruleset adds
 * its own with `declare module`.
 */
export interface Options {
  order: OrderOption;
}
