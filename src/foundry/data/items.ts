import { ITEM_TYPES, type ItemSystems, type ItemType } from "../../files/stored/shapes.ts";
import { ITEM_FIELDS } from "../../rulesets/items.ts";
import { modelOf, type ModelOf } from "./schema.ts";

const models: object = Object.fromEntries(ITEM_TYPES.map((type) => [type, modelOf(type, ITEM_FIELDS[type])]));

export const ITEM_MODELS = models as { [Type in ItemType]: ModelOf<ItemSystems[Type], Item.Implementation> };
