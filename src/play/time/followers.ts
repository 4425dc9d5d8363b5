import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";

/** The keys of the fighters that follow an encounter's clock, or with null the world's. Each follows one. */
export function followers({ world }: Draft, encounter: EncounterDraft | null, among?: string[]): string[] {
  const elsewhere = new Set<string | null>([null]);
  for (const other of world.encounters()) {
    if (other.id === encounter?.id) break;
    if (other.round > 0) for (const { key } of other.combatants()) elsewhere.add(key);
  }
  const keys = among ?? (encounter ? [...encounter.keys.values()] : world.fighterKeys());
  return [...new Set(keys)].filter((key): key is string => !elsewhere.has(key));
}
