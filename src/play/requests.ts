import { SituationSchema } from "../engine/attack/situation.ts";
import { conditionNames } from "../engine/conditions.ts";
import { LARGEST } from "../engine/fields.ts";
import { DEFENCES, PURPOSES } from "../engine/host.ts";
import { SAVE_KINDS, SLOTS } from "../engine/items.ts";
import { MODES, type GmAction } from "./card.ts";
import { checked } from "./checked.ts";
import { Refused } from "./problem.ts";
import type { World } from "./world.ts";
import { POOLS } from "../rulesets/index.ts";
import { BODY_ATTRIBUTES } from "../rulesets/painful/body/fields.ts";
import { LOCATIONS } from "../rulesets/painful/body/locations.ts";
import { woundKinds } from "../rulesets/painful/body/wounds.ts";
import * as v from "valibot";

export const TABLE_LIMITS = {
  targets: 200,
  amount: 100_000,
  modifier: 10_000,
  intensity: 1000,
  years: 10,
  days: 10 * 366,
  award: 100_000_000,
  ratio: 1000,
  /** Of fighters in one fight's awards, or of items handed over together. */
  entries: 1000,
  seconds: 10 * 366 * 86_400,
} as const;

export const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const id = v.pipe(v.string(), v.maxLength(200));
export const keys = v.pipe(v.array(id), v.maxLength(TABLE_LIMITS.targets));
export const amount = whole(0, TABLE_LIMITS.amount);
const modifier = whole(-TABLE_LIMITS.modifier, TABLE_LIMITS.modifier);
const index = whole(0, 10_000);
const days = whole(1, TABLE_LIMITS.days);
const entries = <Entry extends v.GenericSchema>(entry: Entry) =>
  v.pipe(v.array(entry), v.maxLength(TABLE_LIMITS.entries));
export const conditionName = v.pipe(id, v.minLength(1));
export const conditionSeconds = v.nullable(whole(1, TABLE_LIMITS.seconds));
export const location = v.picklist(LOCATIONS);
export const pool = v.picklist(["life", ...Object.values(POOLS).flat()]);
/** Whoever rolls a formula checks it, and can then say what is wrong with it. */
export const formula = v.pipe(v.string(), v.maxLength(1000));
export const hasDice = (given: unknown): boolean => typeof given === "string" && /d\s*[\d%]/i.test(given);
export const amountOrDice = v.lazy((given) => (hasDice(given) ? formula : amount));
export const saveKind = v.picklist(SAVE_KINDS);
export const intensity = whole(-TABLE_LIMITS.intensity, TABLE_LIMITS.intensity);
export const shots = whole(1, 10);
/** Two keys are given again: the table allows a smaller modifier than a file does, and a refusal lists the locations. */
export const situation = {
  ...SituationSchema.entries,
  modifier: v.optional(modifier, 0),
  aim: v.optional(v.nullable(location), null),
};
const rolled = v.pipe(
  v.strictTuple([v.picklist(PURPOSES), whole(1, 1000), whole(1, 1000)]),
  v.check(([, sides, face]) => face <= sides),
);
const rolls = v.pipe(v.array(rolled), v.maxLength(2000));

const tool: v.GenericSchema<GmAction> = v.variant("name", [
  v.object({ name: v.picklist(["harm", "heal"]), pool, amount: amountOrDice }),
  v.object({
    name: v.literal("save"),
    kind: saveKind,
    intensity,
    harm: v.nullable(formula),
    condition: id,
    seconds: conditionSeconds,
  }),
  v.object({ name: v.literal("contest"), kind: saveKind, resisted: saveKind }),
  v.object({ name: v.literal("hazard"), amount, deepChance: whole(0, 100) }),
  v.object({ name: v.literal("repair"), amount }),
  v.object({
    name: v.literal("condition"),
    condition: v.lazy(() => v.picklist(conditionNames())),
    active: v.boolean(),
  }),
  v.object({
    name: v.literal("wound"),
    id: v.nullable(id),
    kind: v.lazy(() => v.picklist(woundKinds())),
    location,
    damage: whole(1, TABLE_LIMITS.amount),
    treated: v.boolean(),
  }),
  v.object({ name: v.literal("give"), condition: conditionName, seconds: conditionSeconds }),
  v.object({ name: v.literal("clear"), condition: conditionName, letGo: v.exactOptional(v.literal(true)) }),
  v.object({ name: v.literal("stand") }),
  v.object({ name: v.literal("removeWound"), id }),
  v.object({ name: v.literal("rest"), days: v.optional(days) }),
  v.object({ name: v.picklist(["treat", "intervene", "jostle", "leaveAlone", "settle"]) }),
]);

/** `usual` takes the default for whatever is asked, and has the writer roll. */
const reply = v.variant("kind", [
  v.object({
    kind: v.literal("defence"),
    defence: v.picklist(DEFENCES),
    rollWithBlow: v.boolean(),
    modifier: v.optional(modifier),
  }),
  v.object({ kind: v.literal("aim"), aim: v.nullable(location) }),
  v.object({ kind: v.literal("confirm"), apply: v.boolean() }),
  v.object({ kind: v.picklist(["roll", "ready"]) }),
  // The default suits any question, so it says which one was `asked`, in JSON.
  v.object({ kind: v.literal("usual"), asked: v.optional(v.string()) }),
]);

const overrule = v.variant("kind", [
  v.object({ kind: v.literal("die"), roll: index, face: whole(1, 1000) }),
  v.object({ kind: v.literal("factor"), factor: v.picklist([0.5, 1, 2]) }),
  v.object({ kind: v.literal("retarget"), target: id }),
  v.object({ kind: v.literal("caught"), caught: v.boolean() }),
]);

const declaration = v.object({
  attacker: id,
  weapon: id,
  /** The other of two paired weapons. */
  second: v.optional(id),
  targets: v.pipe(keys, v.minLength(1)),
  /** At each target alike, or target by target. */
  shots: v.lazy((given) => (Array.isArray(given) ? v.pipe(v.array(shots), v.maxLength(TABLE_LIMITS.targets)) : shots)),
  ...situation,
  rolls,
});

const coordinate = v.pipe(v.number(), v.minValue(-LARGEST), v.maxValue(LARGEST));
/** In a scene's pixels, with its height in the scene's units. The scene is the thrower's, and may be named to be sure. */
export const spot = v.object({
  x: coordinate,
  y: coordinate,
  elevation: v.optional(coordinate),
  scene: v.optional(id),
});

/** A spot comes before targets. */
const blast = v.object({ attacker: id, weapon: id, targets: keys, spot: v.optional(spot), ...situation, rolls });

const intent = v.variant("kind", [
  v.object({ kind: v.literal("blast"), ...blast.entries }),
  v.object({
    kind: v.literal("attack"),
    attacks: v.pipe(v.array(declaration), v.minLength(1), v.maxLength(TABLE_LIMITS.targets)),
  }),
  v.object({ kind: v.literal("use"), fighter: id, item: id, targets: keys, modifier, rolls }),
  v.object({ kind: v.literal("move"), fighter: id, item: id, slot: v.picklist(SLOTS) }),
  v.object({ kind: v.literal("escape"), fighter: id, from: v.optional(id) }),
  v.object({ kind: v.literal("play"), encounter: id, fighter: id }),
  v.object({ kind: v.literal("reload"), fighter: id, item: id }),
  v.object({ kind: v.literal("tool"), targets: v.pipe(keys, v.minLength(1)), tool, offeredBy: v.optional(id) }),
  v.object({ kind: v.literal("answer"), card: id, part: index, reply, rolls }),
  v.object({ kind: v.literal("place"), card: id, part: index, points: v.record(v.picklist(BODY_ATTRIBUTES), amount) }),
  v.object({ kind: v.literal("malfunction"), card: id, part: index }),
  v.object({
    kind: v.literal("award"),
    card: id,
    grants: entries(v.object({ fighter: id, field: id, amount: whole(0, TABLE_LIMITS.award) })),
    ratios: entries(v.object({ foe: id, ratio: v.pipe(v.number(), v.minValue(0), v.maxValue(TABLE_LIMITS.ratio)) })),
    sharers: entries(id),
  }),
  v.object({
    kind: v.literal("give"),
    from: id,
    to: id,
    items: v.pipe(entries(v.object({ item: id, count: whole(1, LARGEST) })), v.minLength(1)),
  }),
  v.object({ kind: v.literal("askRest"), fighter: id, days }),
  v.object({ kind: v.literal("grantRest"), card: id }),
  v.object({ kind: v.literal("undo"), card: id }),
  v.object({ kind: v.literal("redo"), card: id }),
  v.object({ kind: v.literal("undoGroup"), card: id }),
  v.object({ kind: v.literal("redoGroup"), card: id }),
  v.object({ kind: v.literal("overrule"), card: id, part: index, change: overrule }),
  v.object({
    kind: v.literal("turn"),
    encounter: id,
    move: v.picklist(["start", "nextTurn", "previousTurn", "nextRound", "previousRound", "pass", "delay"]),
    /** The turn that the sender saw, so that two clicks on one turn move it once. */
    from: id,
  }),
  v.object({
    kind: v.literal("lineup"),
    encounter: id,
    combatants: keys,
    change: v.picklist(["earlier", "later", "refund", "reroll"]),
  }),
  v.object({
    kind: v.literal("passTime"),
    seconds: whole(1, TABLE_LIMITS.seconds),
    resting: v.boolean(),
    encounter: v.nullable(id),
  }),
]);

export const requestSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/)),
  intent,
  mode: v.picklist(MODES),
  ownDice: v.boolean(),
  /** A GM has read the warning and said to go on. */
  force: v.boolean(),
});

/** A request as it came over the socket, checked for its form. Each job checks that its sender may ask it. */
export function readRequest(world: World, sent: unknown): Request {
  const tooLong = v.object({ intent: v.object({ seconds: whole(TABLE_LIMITS.seconds + 1, Infinity) }) });
  if (v.is(tooLong, sent)) throw new Refused("tooLong", { years: String(TABLE_LIMITS.years) });
  return checked(world, "request", requestSchema, sent);
}

export type Request = v.InferOutput<typeof requestSchema>;
export type Intent = Request["intent"];
export type IntentOf<Kind extends Intent["kind"]> = Extract<Intent, { kind: Kind }>;
export type Declaration = v.InferOutput<typeof declaration>;
export type BlastDeclaration = v.InferOutput<typeof blast>;
export type Reply = v.InferOutput<typeof reply>;
export type OverruleChange = v.InferOutput<typeof overrule>;
