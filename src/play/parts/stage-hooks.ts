import * as v from "valibot";
import type { CardEvent, Changeable } from "../card.ts";
import type { Blow } from "../../engine/attack/blow.ts";
import type { Stage } from "../../engine/attack/stages.ts";
import { copyOf } from "../../engine/changes.ts";
import { LOCATIONS } from "../../rulesets/painful/body/locations.ts";
import { WOUND_KINDS } from "../../rulesets/painful/body/wounds.ts";
import { TABLE_LIMITS } from "../requests.ts";

/** What a stage's hooks receive. They fire on the writer's seat only. */
export interface StageContext {
  /** The id of the card's message, which does not exist until the attack's first write. */
  card: string;
  /** For a hazard, the target again. */
  attacker: Actor.Implementation | null;
  target: Actor.Implementation | null;
  /** A copy. Changes to the keys in `changeable` are kept. */
  blow: Blow;
}

const whole = (min: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(100 * TABLE_LIMITS.amount));
const location = v.nullable(v.picklist(LOCATIONS));

const changeable: v.GenericSchema<Changeable> = v.object({
  outcome: v.picklist(["miss", "defended", "armour", "hit", "refused"]),
  modifier: whole(-TABLE_LIMITS.amount),
  aim: location,
  margin: whole(0),
  damage: whole(0),
  location,
  wound: v.nullable(v.picklist(WOUND_KINDS)),
  painLoss: whole(0),
});

/** Foundry's hooks, for names that are worked out. */
interface AnyHooks {
  call(name: string, context: StageContext): boolean;
  callAll(name: string, context: StageContext): unknown;
}

/** What the hooks change is made in the blow, and told in `events`. */
function fire(name: string, context: StageContext, events: CardEvent[], call: keyof AnyHooks): boolean {
  const { blow } = context;
  const copy = copyOf(blow);
  const allowed = (Hooks as unknown as AnyHooks)[call](name, { ...context, blow: copy }) !== false;
  const changed = v.safeParse(changeable, copy);
  if (!changed.success) {
    console.warn(`Fracas | A ${name} hook's change was ignored: ${v.summarize(changed.issues)}`);
    return allowed;
  }
  const keys = (Object.keys(changed.output) as (keyof Changeable)[]).filter((key) => changed.output[key] !== blow[key]);
  const only = (values: Changeable): Partial<Changeable> => Object.fromEntries(keys.map((key) => [key, values[key]]));
  if (keys.length > 0) events.push({ type: "changed", from: only(blow), to: only(changed.output) });
  const { damage } = changed.output;
  if (damage !== blow.damage)
    blow.hpDamage = blow.deep ? damage : Math.max(0, blow.hpDamage + Math.min(0, damage - blow.damage));
  Object.assign(blow, changed.output);
  return allowed;
}

/** Fires `fracas.preStrike` and its like. False means that a hook cancelled the rest of the attack on this target. */
export function beforeStage(stage: Stage, context: StageContext, events: CardEvent[]): boolean {
  return fire(`fracas.pre${stage.charAt(0).toUpperCase()}${stage.slice(1)}`, context, events, "call");
}

/** Fires `fracas.strike` and its like. */
export function afterStage(stage: Stage, context: StageContext, events: CardEvent[]): void {
  fire(`fracas.${stage}`, context, events, "callAll");
}
