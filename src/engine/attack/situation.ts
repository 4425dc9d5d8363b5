import * as v from "valibot";
import { note, type Breakdown } from "../breakdown.ts";
import { LARGEST } from "../fields.ts";
import type { Location } from "../fighter.ts";
import { registeredRulesets } from "../registry.ts";

const MOST_MODIFIERS = 100;
const LONGEST_LABEL = 200;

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
});

export interface Situation extends v.InferOutput<typeof SituationSchema> {}

/** The situation alone, out of something that holds more, such as a blow or a request. Nothing is checked. */
export function situationOf(holder: Partial<Situation>): Situation {
  const given = Object.entries(holder).filter(([key, value]) => key in SituationSchema.entries && value !== undefined);
  return { modifier: 0, aim: null, ...Object.fromEntries(given) };
}

/** What the situation adds to the attack roll. */
export function situationBonus({ modifier, modifiers }: Situation, breakdown?: Breakdown): number {
  let sum = 0;
  if (modifiers) for (const { label, amount } of modifiers) sum += note(breakdown, "modifier", amount, label);
  return sum + note(breakdown, "modifier", modifier);
}
