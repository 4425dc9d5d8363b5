import { abilityFields } from "../engine/ability.ts";
import { choice, group, html, storedOnly, type Fields } from "../engine/fields.ts";
import type { RulesetId, RulesetTypes } from "../engine/fighter.ts";
import { GRANTED_MODIFIERS, KIT_FIELDS, SLOTS, WEAPON_FIELDS, type Slot } from "../engine/items.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { ALL_RULESETS, RULESET_IDS } from "./index.ts";

export const ABILITY_KINDS = ["skill", "magic", "psionic"] as const;
export const ABILITY_ROLLS = [
  "none",
  "skill",
  ...new Set(ALL_RULESETS.flatMap(({ checks }) => checks.abilityAttributes ?? [])),
] as const;
export const ABILITY_POOLS = ["life", ...new Set(ALL_RULESETS.flatMap(({ pools }) => pools))] as const;

/** The intersection of what each ruleset declares for one type of item. */
type Merged<Part extends "armour" | "archetype"> = {
  [Id in RulesetId]: (fields: RulesetTypes[Id][Part]) => void;
}[RulesetId] extends (fields: infer All) => void
  ? All
  : never;

function merged<Part extends "armour" | "archetype">(fieldsOf: (ruleset: Ruleset) => Fields): Merged<Part> {
  return Object.assign({}, ...ALL_RULESETS.map(fieldsOf)) as Merged<Part>;
}

const DESCRIBED = {
  description: storedOnly(html()),
  /** Whose points its numbers are in. */
  ruleset: storedOnly(choice(RULESET_IDS)),
};

/** They hold while the item is out of the inventory. */
const MODIFYING = { ...DESCRIBED, modifiers: storedOnly(GRANTED_MODIFIERS) };

const carried = (slot: Slot) => ({
  ...MODIFYING,
  slot: storedOnly(choice(SLOTS, slot)),
  quantity: storedOnly(KIT_FIELDS.quantity),
});

export const ABILITY_FIELDS = abilityFields(ABILITY_ROLLS, ABILITY_POOLS, "skill");

/** The fields of each type of item. Armour and archetypes hold every ruleset's, and each ruleset reads its own. */
export const ITEM_FIELDS = {
  weapon: { ...carried("wielded"), ...WEAPON_FIELDS },
  armour: { ...carried("worn"), ...merged<"armour">(({ armour }) => armour.fields) },
  gear: { ...carried("equipped"), use: group(abilityFields(ABILITY_ROLLS, ABILITY_POOLS, "none")) },
  ability: { ...MODIFYING, kind: choice(ABILITY_KINDS), use: group(ABILITY_FIELDS) },
  archetype: { ...DESCRIBED, ...merged<"archetype">(({ generation }) => generation.fields) },
};
