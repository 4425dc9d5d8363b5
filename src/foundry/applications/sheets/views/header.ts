import { conditionChips, conditionControls } from "../../conditions/views.ts";
import type { Pool } from "../../../../engine/fields.ts";
import { mayEscape } from "../../../../play/actions/escape.ts";
import { meterOf } from "../../meter.ts";
import { modifierText } from "./modifiers.ts";
import type { Subject, View } from "./subject.ts";
import { durationText, joined } from "./words.ts";
import { localize } from "../../words.ts";
import { clockOf, turnStateOf } from "../../../encounters/lookup.ts";
import { combatantsOf, keyOf } from "../../../fighters.ts";
import { moveLeftView } from "../../../map/movement.ts";

function pools({ actor, ruleset }: Subject) {
  return ruleset.pools.map((key) => {
    const poolIn = (data: object): Pool => foundry.utils.getProperty(data, `system.${key}`) as Pool;
    const { value, max } = poolIn(actor);
    const label = localize(`FRACAS.Pool.${key}`);
    return { key, label, value, max, storedMax: poolIn(actor._source).max, ...meterOf({ value, max }) };
  });
}

function turn({ actor, fighter }: Subject) {
  const combat = clockOf(keyOf(actor));
  const own = combat ? combatantsOf(combat, keyOf(actor)) : [];
  const combatant = own.find(({ id }) => id === combat?.combatant?.id) ?? own[0];
  if (!combat || !combatant) return null;
  const { acted, attacksLeft } = turnStateOf(combat, combatant.id ?? "", fighter);
  return {
    acted,
    current: combatant.id === combat.combatant?.id,
    counted: Number.isFinite(attacksLeft),
    attacksLeft,
    move: moveLeftView(combatant),
  };
}

export function headerView(subject: Subject): View {
  return {
    subtitle: subject.sheet.subtitle?.(subject) ?? localize(`TYPES.Actor.${subject.fighter.type}`),
    pools: pools(subject),
    conditions: conditionChips(subject.fighter, subject.options),
    controls: conditionControls(subject.actor, subject.fighter, subject.options),
    turn: turn(subject),
    mayEscape: mayEscape(subject.fighter, subject.options),
    timed: subject.stored.system.modifiers.map((modifier) => ({
      text: joined([modifierText(modifier, subject.ruleset, subject.keys), durationText(modifier.seconds ?? 0)]),
      source: modifier.source,
    })),
  };
}
