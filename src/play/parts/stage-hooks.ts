import type { Blow } from "../../engine/attack/blow.ts";
import type { Stage } from "../../engine/attack/stages.ts";
import { copyOf } from "../../engine/changes.ts";
import type { CardEvent, Changeable } from "../card.ts";
import { location, TABLE_LIMITS, whole } from "../requests.ts";
import type { StageContext, World } from "../world.ts";
import { woundRow } from "../../rulesets/painful/body/wounds.ts";
import * as v from "valibot";

const MOST = 100 * TABLE_LIMITS.amount;

const LONGEST_FLAGS = 2000;

const flags = v.optional(
  v.pipe(
    v.record(v.string(), v.unknown()),
    v.check((given) => {
      try {
        return JSON.stringify(given).length <= LONGEST_FLAGS;
      } catch {
        return false;
      }
    }, `The flags must be JSON of at most ${LONGEST_FLAGS} characters`),
  ),
  {},
);

const changeable: v.GenericSchema<Changeable> = v.object({
  outcome: v.picklist(["miss", "defended", "armour", "hit", "refused"]),
  modifier: whole(-TABLE_LIMITS.amount, MOST),
  aim: v.nullable(location),
  margin: whole(0, MOST),
  damage: whole(0, MOST),
  location: v.nullable(location),
  wound: v.nullable(
    v.pipe(
      v.string(),
      v.check((kind) => woundRow(kind) !== undefined, "There is no such kind of wound"),
    ),
  ),
  painLoss: whole(0, MOST),
});

/** The hooks get a copy of the blow. What they change in it is made in the blow, and told in `events`. */
function fire(world: World, name: string, context: StageContext, events: CardEvent[], cancellable: boolean): boolean {
  const blow: Blow & { flags?: object } = context.blow;
  const copy = copyOf({ flags: {}, ...blow });
  const allowed = world.callHook(name, { ...context, blow: copy }, cancellable);
  const changed = v.safeParse(v.tuple([changeable, flags]), [copy, copy.flags]);
  if (!changed.success) {
    world.warn(`A ${name} hook's change was ignored: ${v.summarize(changed.issues)}`);
    return allowed;
  }
  const [output, kept] = changed.output;
  if (blow.flags || Object.keys(kept).length > 0) blow.flags = copyOf(kept);
  const keys = (Object.keys(output) as (keyof Changeable)[]).filter((key) => output[key] !== blow[key]);
  const only = (values: Changeable): Partial<Changeable> => Object.fromEntries(keys.map((key) => [key, values[key]]));
  if (keys.length > 0) events.push({ type: "changed", from: only(blow), to: only(output) });
  const { damage } = output;
  if (damage !== blow.damage)
    blow.hpDamage = blow.deep ? damage : Math.max(0, blow.hpDamage + Math.min(0, damage - blow.damage));
  Object.assign(blow, output);
  return allowed;
}

/** Fires `fracas.preStrike` and its like. False means that a hook cancelled the rest of the attack on this target. */
export function beforeStage(world: World, stage: Stage, context: StageContext, events: CardEvent[]): boolean {
  return fire(world, `fracas.pre${stage.charAt(0).toUpperCase()}${stage.slice(1)}`, context, events, true);
}

/** Fires `fracas.strike` and its like. */
export function afterStage(world: World, stage: Stage, context: StageContext, events: CardEvent[]): void {
  fire(world, `fracas.${stage}`, context, events, false);
}
