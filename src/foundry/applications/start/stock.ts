import { SYSTEM_ID } from "../../settings.ts";
import { localize } from "../words.ts";

/** Reads one of the system's compendia, and gives a way to take its entries by name. */
export async function stockOf<Entry extends { name: string }>(packName: string): Promise<(name: string) => Entry> {
  const pack = game.packs.get(`${SYSTEM_ID}.${packName}`);
  const entries = ((await pack?.getDocuments()) ?? []) as unknown as Entry[];
  return (name) => {
    const entry = entries.find((each) => each.name === name);
    if (!entry) throw new Error(localize("FRACAS.Start.notInPack", { name, pack: pack?.title ?? packName }));
    return entry;
  };
}
