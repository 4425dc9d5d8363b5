import type { Habits } from "../../files/stored/shapes.ts";
import { DEFENCE_HABITS, type DefenceHabit } from "../../engine/attack/habits.ts";
import { LOCATIONS, type Location } from "../../rulesets/painful/body/locations.ts";
import { actorByKey, habitsOf, type FighterActor } from "../../foundry/fighters.ts";
import { setting } from "../../foundry/settings.ts";

/** How a fighter fights when nobody is asked, as in odds and forecasts: by its standing answers, or else as usual. */
export function unaskedAnswers(actor: FighterActor): {
  defence: DefenceHabit;
  aim: Location | null;
  rollWithBlow: boolean;
} {
  const { defence, aim, rollWithBlow } = habitsOf(actor);
  return {
    defence: DEFENCE_HABITS.find((habit) => habit === defence) ?? "usual",
    aim: LOCATIONS.find((location) => location === aim) ?? null,
    rollWithBlow,
  };
}

/** A fighter's standing answers, or null if it has gone. */
export function habitsAt(key: string): Habits | null {
  const actor = actorByKey(key);
  return actor && habitsOf(actor);
}

/** A standing answer, with the world's preset filled in: "ask" asks its owner, and null takes the default. */
export function standingAnswer<Name extends "defence" | "aim" | "pain">(
  key: string,
  name: Name,
): Exclude<Habits[Name], "preset"> | "ask" | null {
  const habit = habitsAt(key)?.[name] ?? null;
  if (habit !== "preset") return habit as Exclude<Habits[Name], "preset"> | null;
  return setting("automation") !== "automatic" && actorByKey(key)?.hasPlayerOwner ? "ask" : null;
}
