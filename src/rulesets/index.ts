import { conditionNames } from "../engine/conditions.ts";
import { newFighter } from "../engine/fighter-fields.ts";
import type { FighterOfType, FighterType, RulesetId } from "../engine/fighter.ts";
import { choice, type Fields } from "../engine/fields.ts";
import type { Options, OrderOption } from "../engine/options.ts";
import { defaultOptions, registerRuleset } from "../engine/registry.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { EXP } from "./exp/index.ts";
import { PAINFUL } from "./painful/index.ts";
import { PULP } from "./pulp/index.ts";

/** Every ruleset. Importing this file registers them with the engine, and every list below is derived from them. */
export const ALL_RULESETS: readonly Ruleset[] = [PULP, EXP, PAINFUL];

for (const ruleset of ALL_RULESETS) registerRuleset(ruleset);

function tableBy<Key extends "id" | "type", Value>(
  key: Key,
  of: (ruleset: Ruleset) => Value,
): Record<Ruleset[Key], Value> {
  return Object.fromEntries(ALL_RULESETS.map((ruleset) => [ruleset[key], of(ruleset)])) as Record<Ruleset[Key], Value>;
}

export const RULESET_BY_ID = tableBy("id", (ruleset) => ruleset);
export const RULESET_IDS: readonly RulesetId[] = ALL_RULESETS.map(({ id }) => id);
export const FIGHTER_TYPES: readonly FighterType[] = ALL_RULESETS.map(({ type }) => type);
export const RULESET_OF: Record<FighterType, RulesetId> = tableBy("type", ({ id }) => id);
export const POOLS = tableBy("type", ({ pools }) => pools);
export const ORDERS: readonly OrderOption[] = ["auto", ...new Set(ALL_RULESETS.map(({ order }) => order.name))];

/** The conditions that the rulesets bring. `conditionNames()` also has those that modules have added since. */
export const CONDITIONS: readonly string[] = conditionNames();

export const OPTION_FIELDS: Fields = Object.assign(
  { order: choice(ORDERS) },
  ...ALL_RULESETS.map((each) => each.options),
);
export const DEFAULT_OPTIONS: Readonly<Options> = defaultOptions();

export const newEgo = (name: string): FighterOfType<"ego"> => newFighter("ego", name);
export const newPersona = (name: string): FighterOfType<"persona"> => newFighter("persona", name);
export const newCharacter = (name: string): FighterOfType<"character"> => newFighter("character", name);
