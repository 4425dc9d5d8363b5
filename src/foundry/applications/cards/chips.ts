import { conditionChange } from "../../../words/events.ts";
import { conditionIcon } from "../../documents/icons.ts";
import type { Scope } from "./scope.ts";

export interface Chip {
  condition: string;
  name: string;
  img: string;
  gained: boolean;
}

/** One chip for each condition that a part gave or ended, as it was left. */
export function chipsOf({ words, card, part }: Scope): Chip[] {
  const latest = new Map<string, { gained: boolean; label?: string; seconds?: number | null }>();
  for (const event of part.events) {
    if (event.type === "given") latest.set(event.name, { ...event, gained: true });
    if (event.type === "cleared") latest.set(event.name, { ...event, gained: false });
    if (event.type !== "conditions") continue;
    for (const condition of event.lost) latest.set(condition, { gained: false });
    for (const condition of event.gained) latest.set(condition, { gained: true });
  }
  return [...latest].map(([condition, { gained, label, seconds }]) => ({
    condition,
    gained,
    img: card.action.rows?.find((row) => row.name === condition)?.img || conditionIcon(condition),
    name: conditionChange(words, condition, gained, label, seconds),
  }));
}
