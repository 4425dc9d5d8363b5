import { SYSTEM_ID } from "../../settings.ts";
import { localize } from "../words.ts";

interface Named {
  name: string;
  system?: object;
}

/** A compendium's entry keeps its English name in a flag, which a module that translates its name leaves alone. */
export function findEntry<Entry extends Named>(entries: readonly Entry[], identifier: string): Entry | undefined {
  const identified = (entry: Entry): boolean =>
    foundry.utils.getProperty(entry, `flags.${SYSTEM_ID}.identifier`) === identifier;
  return entries.find(identified) ?? entries.find(({ name }) => name === identifier);
}

/** Reads one of the system's compendia, and gives a way to take its entries by their identifiers. */
export async function stockOf<Entry extends Named>(packName: string): Promise<(identifier: string) => Entry> {
  const pack = game.packs.get(`${SYSTEM_ID}.${packName}`);
  const entries = ((await pack?.getDocuments()) ?? []) as unknown as Entry[];
  return (name) => {
    const entry = findEntry(entries, name);
    if (!entry) throw new Error(localize("FRACAS.Start.notInPack", { name, pack: pack?.title ?? packName }));
    return entry;
  };
}

/** A weapon names the gear that it reloads from, so it has to follow a translation of that gear's name. */
export function withAmmunitionLinked<Source extends Named>(items: readonly Source[]): Source[] {
  return items.map((item) => {
    const { reloadsFrom = "" } = item.system as { reloadsFrom?: string };
    const gear = findEntry(items, reloadsFrom);
    return gear ? { ...item, system: { ...item.system, reloadsFrom: gear.name } } : item;
  });
}
