import type { SIDES } from "./fighter-fields.ts";

/**
 * The types of each ruleset, under its id. A ruleset adds its own entry with `declare module`, so that the engine can
 * speak of every kind of fighter while naming none.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface RulesetTypes {}

/** The places where a blow can land, as keys. Whatever gives fighters a body adds them in the same way. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Locations {}

export type RulesetId = keyof RulesetTypes;

/** Plain JSON. The rules change a fighter in place. */
export type Fighter = RulesetTypes[RulesetId]["fighter"];
export type FighterType = Fighter["type"];
export type FighterOfType<Type extends FighterType> = Extract<Fighter, { type: Type }>;
export type AttributeName = RulesetTypes[RulesetId]["attribute"];
export type PoolName = RulesetTypes[RulesetId]["pool"];
export type Location = keyof Locations;
export type Side = (typeof SIDES)[number];

/** The name of a row in `CONDITION_TABLE`. */
export type Condition = string;
