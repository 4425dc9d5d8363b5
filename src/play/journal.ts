import { type Encounter } from "./encounter.ts";
import type { JournalEntry } from "../files/journal.ts";

/** An encounter's journal, oldest first. With `mentioning`, only the entries that hold that text are read. */
export function journalOf({ journal, entries }: Encounter, mentioning = ""): JournalEntry[] {
  const texts = Array.from({ length: entries }, (_, number) => journal[number] ?? "");
  return texts
    .filter((text) => text !== "" && text.includes(mentioning))
    .map((text) => JSON.parse(text) as JournalEntry);
}
