import type { Fighter, FighterOfType, FighterType } from "../../../../engine/fighter.ts";
import type { Options } from "../../../../engine/options.ts";
import { rulesetOf } from "../../../../engine/registry.ts";
import type { Ruleset } from "../../../../engine/ruleset.ts";
import type { StoredActor } from "../../../../files/stored/shapes.ts";
import { optionsFor } from "../../../encounters/lookup.ts";
import { fighterOf, storedActor, type FighterActor } from "../../../fighters.ts";
import { RULESET_SHEETS, type RulesetSheet } from "../rulesets/index.ts";
import { modifierKeys } from "./modifiers.ts";

/** What a template is given. */
export type View = Record<string, unknown>;

/** An actor read once, for every part of its sheet. */
export interface Subject {
  actor: FighterActor;
  stored: StoredActor;
  fighter: Fighter;
  options: Options;
  ruleset: Ruleset;
  sheet: RulesetSheet;
  /** The keys by which a modifier changes something of this fighter. */
  keys: string[];
}

export type SubjectOfType<Type extends FighterType> = Subject & {
  stored: StoredActor<Type>;
  fighter: FighterOfType<Type>;
};

export function subjectOf(actor: FighterActor): Subject {
  const stored = storedActor(actor);
  const ruleset = rulesetOf(stored);
  const [sheet, keys] = [RULESET_SHEETS[ruleset.id], modifierKeys(ruleset, stored.items)];
  return { actor, stored, fighter: fighterOf(actor), options: optionsFor(actor), ruleset, sheet, keys };
}

export function imageOf({ actor }: Subject, itemId: string): string | null {
  return actor.items.get(itemId)?.img ?? null;
}
