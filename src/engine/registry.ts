import { defaultsOf } from "./fields.ts";
import type { Condition, Fighter } from "./fighter.ts";
import type { Options } from "./options.ts";
import type { Ruleset } from "./ruleset.ts";

export interface ConditionRow {
  /** A fighter who has it takes no turn, and makes no attack, dodge or parry. */
  down?: boolean;
  /** For a module's row: its name or language key, and its token icon. */
  label?: string;
  img?: string;
}

/** Every condition, by name. Rulesets add theirs, and a module may add more. Only the GM sets `out`. */
export const CONDITION_TABLE: Record<Condition, ConditionRow> = { dead: { down: true }, out: { down: true } };

const registered: Ruleset[] = [];

/** The groups of rules that every attack or tick calls into. */
const BUSY_GROUPS = ["strike", "defence", "armour", "damage", "healing", "body"] as const;

/**
 * The same rules, inherited as a class's methods are. Where several rulesets meet at one call, the JavaScript engine
 * inlines a function that it finds on a prototype, but not one that it finds on the object itself. So read a registered
 * ruleset by name, and never spread it.
 */
function inherited(ruleset: Ruleset): Ruleset {
  const groups = BUSY_GROUPS.map((key): [string, unknown] => [key, Object.create(ruleset[key])]);
  return Object.create({ ...ruleset, ...Object.fromEntries(groups) }) as Ruleset;
}

export function registerRuleset(ruleset: Ruleset): void {
  registered.push(inherited(ruleset));
  for (const { name, down } of ruleset.conditions) CONDITION_TABLE[name] ??= { down };
}

/** In the order in which they were registered. */
export function registeredRulesets(): readonly Ruleset[] {
  return registered;
}

/** An attack asks for a ruleset dozens of times, and mostly for the same one. */
let lastFound: Ruleset | undefined;

export function rulesetOf({ type }: Pick<Fighter, "type">): Ruleset {
  return lastFound !== undefined && lastFound.type === type ? lastFound : findRuleset(type);
}

function findRuleset(type: Fighter["type"]): Ruleset {
  lastFound = registered.find((ruleset) => ruleset.type === type);
  if (lastFound) return lastFound;
  throw new RangeError(`No ruleset has fighters of the type ${JSON.stringify(type)}.`);
}

export function defaultOptions(): Options {
  return Object.assign({ order: "auto" }, ...registered.map(({ options }) => defaultsOf(options))) as Options;
}
