import type { FighterType } from "../../engine/fighter.ts";
import { actorFields, type ActorSystems } from "../../files/stored/shapes.ts";
import { FIGHTER_TYPES } from "../../rulesets/index.ts";
import { prepareFighter } from "./derived.ts";
import { modelOf, type ModelOf } from "./schema.ts";

const models: object = Object.fromEntries(
  FIGHTER_TYPES.map((type) => [type, modelOf(type, actorFields(type), prepareFighter)]),
);

export const ACTOR_MODELS = models as { [Type in FighterType]: ModelOf<ActorSystems[Type], Actor.Implementation> };
