import { type World } from "../world.ts";
import type { Habits } from "../../files/stored/shapes.ts";
import { DEFENCE_HABITS, type DefenceHabit } from "../../engine/attack/habits.ts";
import { LOCATIONS, type Location } from "../../rulesets/painful/body/locations.ts";

/** How a fighter fights when nobody is asked, as in odds and forecasts: by its standing answers, or else as usual. */
export function unaskedAnswers({ defence, aim, rollWithBlow }: Habits): {
  defence: DefenceHabit;
  aim: Location | null;
  rollWithBlow: boolean;
} {
  return {
    defence: DEFENCE_HABITS.find((habit) => habit === defence) ?? "usual",
    aim: LOCATIONS.find((location) => location === aim) ?? null,
    rollWithBlow,
  };
}

/** A standing answer, with the world's preset filled in: "ask" asks its owner, and null takes the default. */
export function standingAnswer<Name extends "defence" | "aim" | "pain">(
  world: World,
  key: string,
  name: Name,
): Exclude<Habits[Name], "preset"> | "ask" | null {
  const actor = world.actor(key);
  const habit = actor?.habits[name] ?? null;
  if (habit !== "preset") return habit as Exclude<Habits[Name], "preset"> | null;
  return world.setting("automation") !== "automatic" && actor?.hasPlayerOwner ? "ask" : null;
}
