import * as v from "valibot";
import { note, type Breakdown } from "../breakdown.ts";
import { LARGEST } from "../fields.ts";
import type { Location } from "../fighter.ts";
import { registeredRulesets } from "../registry.ts";

export const MOST_MODIFIERS = 100;
const LONGEST_LABEL = 200;

export const COVER_STEPS = [0, 33, 50, 66, 75, 90, 100] as const;
export const CONCEALMENT_STEPS = [0, 33, 50, 66, 75, 90] as const;
export const FACINGS = ["flank", "rear"] as const;
export const MANOEUVRES = ["grapple", "trip", "disarm"] as const;

export type CoverStep = (typeof COVER_STEPS)[number];
export type Manoeuvre = (typeof MANOEUVRES)[number];

const points = v.pipe(v.number(), v.integer(), v.minValue(-LARGEST), v.maxValue(LARGEST));
const label = v.pipe(v.string(), v.maxLength(LONGEST_LABEL));
const location = v.custom<Location>(
  (name) => registeredRulesets().some(({ body }) => body.locations.some((each) => each === name)),
  ({ received }) => `${received} is not a hit location`,
);

/**
 * The inputs of one attack, besides who attacks whom and with what. A blow carries them all, so a new input is one line
 * here. Leave it optional with no default: blows that were stored or made by an earlier release do not have it.
 */
export const SituationSchema = v.object({
  /** In the points of the die that is rolled. */
  modifier: v.optional(points, 0),
  aim: v.optional(v.nullable(location), null),
  /** Each counts as `modifier` does, and is shown under its label. */
  modifiers: v.optional(v.pipe(v.array(v.object({ label, amount: points })), v.maxLength(MOST_MODIFIERS))),
  /** In metres. Without it there is no range rule. */
  distance: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(LARGEST))),
  /** The percentage of the target that is behind something solid, or only out of sight. */
  cover: v.optional(v.picklist(COVER_STEPS)),
  concealment: v.optional(v.picklist(CONCEALMENT_STEPS)),
  facing: v.optional(v.picklist(FACINGS)),
  /** In the points of the defence die. Above 0 helps the defender. */
  defenceModifier: v.optional(points),
  /** The name of one of the weapon's modes. */
  mode: v.optional(label),
  manoeuvre: v.optional(v.picklist(MANOEUVRES)),
  /** The ids of lines that are switched off: see `Line`. */
  ignore: v.optional(v.pipe(v.array(v.pipe(v.string(), v.maxLength(2 * LONGEST_LABEL))), v.maxLength(MOST_MODIFIERS))),
});

export interface Situation extends v.InferOutput<typeof SituationSchema> {}

/** The situation alone, out of something that holds more, such as a blow or a request. Nothing is checked. */
export function situationOf(holder: Partial<Situation>): Situation {
  const given = Object.entries(holder).filter(([key, value]) => key in SituationSchema.entries && value !== undefined);
  return { modifier: 0, aim: null, ...Object.fromEntries(given) };
}

/** What the modifiers add to the attack roll. They are not lines, and stay under a cap. */
export function situationBonus(
  { modifier, modifiers }: Pick<Situation, "modifier" | "modifiers">,
  breakdown?: Breakdown,
): number {
  const named = modifiers?.reduce((sum, { label, amount }) => sum + note(breakdown, "modifier", amount, label), 0) ?? 0;
  return named + note(breakdown, "modifier", modifier);
}
