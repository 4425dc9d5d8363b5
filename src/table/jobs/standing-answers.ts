import type { Habits } from "../../formats/stored/shapes.ts";
import { actorByKey, habitsOf } from "../fighters.ts";
import { setting } from "../settings.ts";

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
