import { SIDE_CHOICES } from "../../../../engine/fighter-fields.ts";
import { SLOTS } from "../../../../engine/items.ts";
import { HABIT_CHOICES } from "../../../../files/stored/shapes.ts";
import { choices, modifierName } from "../../words.ts";
import { isAmong } from "./modifiers.ts";
import type { Subject, View } from "./subject.ts";

/** A key that is in use stays in the list, even if it does nothing. */
function modifierChoices({ stored, keys }: Subject): Record<string, string> {
  const others = stored.system.modifiers.map(({ key }) => key).filter((key) => !isAmong(keys, key));
  return Object.fromEntries([...keys, ...others].map((key) => [key.toLowerCase(), modifierName(key)]));
}

/** The options of every select on an actor's sheet. */
export function actorChoices(subject: Subject): View {
  const { defence, body } = subject.ruleset;
  const habit = (value: string): string =>
    body.locations.some((location) => location === value) ? `FRACAS.Location.${value}` : `FRACAS.Sheet.habits.${value}`;
  const offered = ["preset", "ask", ...defence.habits, subject.stored.system.habits.defence];
  return {
    side: choices(SIDE_CHOICES, (value) => `FRACAS.Side.${value}`),
    slot: choices(SLOTS, (value) => `FRACAS.Slot.${value}`),
    defence: choices(
      HABIT_CHOICES.defence.filter((value) => offered.includes(value)),
      habit,
    ),
    aim: choices(HABIT_CHOICES.aim, (value) => (value === "none" ? "FRACAS.Sheet.habits.noAim" : habit(value))),
    pain: choices(HABIT_CHOICES.pain, habit),
    recovery: choices(HABIT_CHOICES.recovery, (key) => (key === "lowest" ? habit(key) : `FRACAS.Attribute.${key}`)),
    modifier: modifierChoices(subject),
  };
}
