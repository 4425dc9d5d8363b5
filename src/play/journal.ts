import type { JournalEntry } from "../files/journal.ts";
import { encounterOf } from "../foundry/fighters.ts";

/** An encounter's journal, oldest first. With `mentioning`, only the entries that hold that text are read. */
export function journalOf(combat: Combat.Implementation, mentioning = ""): JournalEntry[] {
  const { journal, entries } = encounterOf(combat);
  const texts = Array.from({ length: entries }, (_, number) => journal[number] ?? "");
  return texts
    .filter((text) => text !== "" && text.includes(mentioning))
    .map((text) => JSON.parse(text) as JournalEntry);
}
