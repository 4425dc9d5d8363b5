import { isDead } from "../../../../engine/conditions.ts";
import type { Modifier } from "../../../../engine/fighter-fields.ts";
import { rowText } from "../../conditions/views.ts";
import { conditionName, localize } from "../../words.ts";
import { modifierText } from "./modifiers.ts";
import type { Subject, View } from "./subject.ts";
import { durationText, joined } from "./words.ts";

/** All that is acting on a fighter, by its source: conditions, then gear, abilities and Active Effects. */
export function actingViews({ fighter, ruleset, keys }: Subject): View[] {
  const timeOf = (seconds: number | null): string => (seconds === null ? "" : durationText(seconds));
  const conditions = (isDead(fighter) ? [] : fighter.given).map((given) => ({
    source: conditionName(given.name, given.label),
    time: timeOf(given.seconds),
    text: rowText(given, ruleset) || localize("FRACAS.Sheet.acting.mark"),
  }));
  const bySource = new Map<string, [Modifier, ...Modifier[]]>();
  for (const modifier of fighter.modifiers) {
    const name = `${modifier.seconds} ${modifier.source}`;
    const earlier = bySource.get(name);
    bySource.set(name, earlier ? [...earlier, modifier] : [modifier]);
  }
  const modifiers = [...bySource.values()].map((all) => ({
    source: all[0].source || localize("FRACAS.Card.note.aModifier"),
    time: timeOf(all[0].seconds),
    text: joined(all.map((modifier) => modifierText(modifier, ruleset, keys))),
  }));
  return [...conditions, ...modifiers];
}
