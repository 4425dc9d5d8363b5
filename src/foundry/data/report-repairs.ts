import { localize } from "../applications/words.ts";
import { allFighters, nameOf } from "../fighters.ts";
import { renderTemplate } from "../template.ts";

interface Repairable {
  system: { repairs?: string[]; toObject(): object };
  update(data: object, options: object): Promise<unknown>;
}

/** The part of a path that can be written by itself: a list is written whole. */
function writablePath(system: object, path: string): string {
  const steps = path.split(".");
  const list = steps.findIndex((_, at) =>
    Array.isArray(foundry.utils.getProperty(system, steps.slice(0, at + 1).join("."))),
  );
  return list < 0 ? path : steps.slice(0, list + 1).join(".");
}

/** Saves the values that were mended as a document loaded, and returns a line about each. */
async function saveRepairs(name: string, document: Repairable): Promise<string[]> {
  const repairs = [...new Set(document.system.repairs)];
  if (repairs.length === 0) return [];
  const system = document.system.toObject();
  const update: Record<string, unknown> = { "system.repairs": [] };
  const lines = repairs.map((repair) => {
    const [path, was] = [repair.slice(0, repair.indexOf("=")), repair.slice(repair.indexOf("=") + 1)];
    const written = writablePath(system, path);
    const value: unknown = foundry.utils.getProperty(system, written);
    if (value !== undefined) update[`system.${written}`] = value;
    return localize("FRACAS.Notice.repair", { name, path, was, now: written === path ? JSON.stringify(value) : "…" });
  });
  await document.update(update, { diff: false });
  return lines;
}

/** Saves every repair in the world, and tells the GMs in a message that stays. */
export async function reportRepairs(): Promise<void> {
  const lines: string[] = [];
  const visit = async (name: string, document: unknown): Promise<void> =>
    void lines.push(...(await saveRepairs(name, document as Repairable)));
  // Actors first: a fault that a token only inherits goes with theirs.
  for (const actor of allFighters().reverse()) {
    await visit(nameOf(actor), actor);
    for (const item of actor.items.contents) await visit(`${nameOf(actor)}, ${item.name}`, item);
  }
  for (const item of game.items.contents) await visit(item.name, item);
  if (lines.length === 0) return;
  await ChatMessage.implementation.create({
    speaker: { alias: game.system.title },
    whisper: game.users.filter((user) => user.isGM).map((user) => user.id),
    content: await renderTemplate("repairs", { lines }),
  });
}
