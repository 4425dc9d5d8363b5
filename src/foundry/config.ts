import { GIVEN_TABLE } from "../engine/condition-rows.ts";
import { CONDITION_TABLE } from "../engine/registry.ts";
import { WOUND_TABLE } from "../rulesets/painful/body/wound-table.ts";

/**
 * `CONFIG.FRACAS`: the tables that the rules read, for modules to add to or change in their `init` hook. They are the
 * rules' own objects, so the whole is frozen: a table that was replaced would not be read. docs/modules.md describes it.
 */
export const FRACAS = Object.freeze({ wounds: WOUND_TABLE, conditions: CONDITION_TABLE, givenConditions: GIVEN_TABLE });
