import { CLASSES, FAMILIES, SIZE_DICE, type AlienSize } from "../../rulesets/exp/tables.ts";
import { BONUSES } from "../../engine/fighter.ts";
import { choice, numbers, signed, whole } from "./fields.ts";

/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- A schema's type is its fields'. */

/** What an EXP archetype hands on to a persona. */
export const callingSchema = () => ({
  family: choice(FAMILIES),
  class: choice(["none", ...CLASSES]),
  size: choice(Object.keys(SIZE_DICE) as AlienSize[], "medium"),
});

/** What a Painful archetype hands on to a character. */
export const trainingSchema = () => ({ attacks: whole(4, 1, 100), bonuses: numbers(BONUSES, () => signed()) });
