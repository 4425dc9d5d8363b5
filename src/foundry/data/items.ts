import { CONDITION_ITEM_FIELDS, type ConditionSystem } from "../../files/stored/condition-item.ts";
import { ITEM_TYPES, type ItemSystems } from "../../files/stored/shapes.ts";
import { ITEM_FIELDS } from "../../rulesets/items.ts";
import { prepareWeapon } from "./derived.ts";
import { modelOf, type ModelOf } from "./schema.ts";

interface Systems extends ItemSystems {
  condition: ConditionSystem;
}

const models: object = Object.fromEntries(
  ITEM_TYPES.map((type) => [type, modelOf(type, ITEM_FIELDS[type], type === "weapon" ? prepareWeapon : undefined)]),
);

const all: object = { ...models, condition: modelOf("condition", CONDITION_ITEM_FIELDS) };

export const ITEM_MODELS = all as { [Type in keyof Systems]: ModelOf<Systems[Type], Item.Implementation> };
