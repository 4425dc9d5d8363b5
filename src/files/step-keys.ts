import * as v from "valibot";
import {
  CONCEALMENT_STEPS,
  COVER_STEPS,
  FACINGS,
  MANOEUVRES,
  MOST_MODIFIERS,
  SituationSchema,
} from "../engine/attack/situation.ts";
import { DEFENCES, PURPOSES, type Purpose } from "../engine/host.ts";
import { SAVE_KINDS } from "../engine/items.ts";
import { filled } from "../engine/fields.ts";
import { ALL_RULESETS } from "../rulesets/index.ts";
import { OPTIONS } from "./fighter-keys.ts";
import { LIMITS } from "./limits.ts";
import { amount, fields, figureOf, flag, listOf, metres, name, oneOf, percent, recordOf, shape } from "./schemas.ts";
import { signed, tally, text, unquoted, whole, type Schema } from "./schemas.ts";

/* The keys that each kind of step may have. */

const ONLY_AT_THE_TABLE: readonly Purpose[] = ["initiative", "check", "malfunction", "generation"];

export const STEP_PURPOSES = PURPOSES.filter((purpose) => !ONLY_AT_THE_TABLE.includes(purpose));

export const faces: Schema<unknown[]> = v.pipe(
  v.unknown(),
  v.transform((value) => [value].flat().map(unquoted)),
);

export const rolls = recordOf(STEP_PURPOSES, faces);

const cover = figureOf(COVER_STEPS);
const THROW_KEYS = {
  weapon: name,
  distance: metres,
  modifier: signed,
  modifiers: listOf(
    shape({ label: v.pipe(text, v.maxLength(LIMITS.nameLength)), amount: signed }, "label", "amount"),
    MOST_MODIFIERS,
  ),
  ignore: listOf(text, MOST_MODIFIERS),
};

/** A situation's keys are given again where that lets them be read as tolerantly as the rest of a file. */
const ATTACK_KEYS = {
  attack: name,
  target: name,
  ...(SituationSchema.entries as Record<never, Schema>),
  ...THROW_KEYS,
  aim: v.nullable(oneOf([...new Set(ALL_RULESETS.flatMap(({ body }) => body.locations))])),
  cover,
  concealment: figureOf(CONCEALMENT_STEPS),
  facing: oneOf(FACINGS),
  defenceModifier: signed,
  mode: name,
  manoeuvre: oneOf(MANOEUVRES),
  defence: oneOf(DEFENCES),
  rollWithBlow: flag,
  rolls,
};

const caught = listOf(shape({ name, cover }, "name"), LIMITS.fighters);
const seconds = v.nullable(whole(-LIMITS.tally, LIMITS.tally));

export const STEP_KEYS = {
  attack: shape(ATTACK_KEYS, "attack", "target"),
  blast: shape({
    blast: name,
    ...THROW_KEYS,
    caught,
    rolls: shape({ ...filled(STEP_PURPOSES, faces), caught: fields }),
  }),
  hazard: shape({ hazard: name, amount, deepChance: percent, rolls }, "hazard", "amount"),
  treat: shape({ treat: name, wounds: amount, rolls }),
  give: shape({ give: name, condition: name, seconds, rolls }, "condition"),
  clear: shape({ clear: name, condition: name, rolls }, "condition"),
  save: shape({ save: name, kind: oneOf(SAVE_KINDS), intensity: signed, rolls }, "kind"),
  escape: shape({ escape: name, from: name, rolls }, "from"),
  wait: shape({ wait: whole(0, LIMITS.wait), except: listOf(name, LIMITS.fighters), rolls: fields }, "wait"),
  set: shape(
    { set: shape({ fighters: fields, options: OPTIONS, clock: tally, conditions: v.unknown() }), why: text },
    "set",
  ),
};

/** Every key that a step has beside the one that tells its kind. */
export const USUAL_KEYS = [
  ...Object.keys(ATTACK_KEYS),
  ...[
    "pool",
    "amount",
    "deepChance",
    "except",
    "why",
    "caught",
    "wounds",
    "condition",
    "seconds",
    "kind",
    "intensity",
    "from",
  ],
];
