import { ITEM_TYPES, type ItemSystems, type ItemType } from "../../files/stored/shapes.ts";
import { ITEM_FIELDS } from "../../rulesets/items.ts";
import { prepareWeapon } from "./derived.ts";
import { modelOf, type ModelOf } from "./schema.ts";

const models: object = Object.fromEntries(
  ITEM_TYPES.map((type) => [type, modelOf(type, ITEM_FIELDS[type], type === "weapon" ? prepareWeapon : undefined)]),
);

export const ITEM_MODELS = models as { [Type in ItemType]: ModelOf<ItemSystems[Type], Item.Implementation> };
