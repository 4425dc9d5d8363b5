import { notify } from "../../compatibility.ts";
import type { FighterActor } from "../../fighters.ts";
import { joinFight } from "../../encounters/joining.ts";
import { showProblem } from "../form.ts";
import type { PlainWindow } from "../plain-window.ts";
import { localize } from "../words.ts";
import { showTracker } from "./tour.ts";

async function folderNamed(name: string): Promise<Folder.Implementation | undefined> {
  const found = game.folders.find((folder) => folder.type === "Actor" && folder.name === name);
  return found ?? Folder.implementation.create({ type: "Actor", name });
}

/** Makes all of the actors or none. */
export async function createAll(sources: object[], folderName: string): Promise<FighterActor[]> {
  const folder = (await folderNamed(folderName))?.id;
  const ids = sources.map(() => foundry.utils.randomID());
  const data = sources.map((source, index) => ({ ...source, _id: ids[index], folder }));
  await Actor.implementation.createDocuments(data as Actor.CreateData[], { keepId: true });
  const actors = ids.flatMap((id) => game.actors.get(id) ?? []);
  if (actors.length === sources.length) return actors;
  if (actors.length > 0) await Actor.implementation.deleteDocuments(actors.map(({ id }) => id));
  throw new Error(localize("FRACAS.Start.refused"));
}

/**
 * Creates actors in a folder, and with `join` adds them to the encounter in view. Throws if none was made. Once they
 * exist it does not, since trying again would make them twice.
 */
export async function enlist(sources: object[], folder: string, join: boolean): Promise<void> {
  const actors = await createAll(sources, folder);
  notify("info", localize("FRACAS.Start.created", { count: actors.length, folder }));
  if (!join) return;
  try {
    if ((await joinFight(actors)).length < actors.length) throw new Error(localize("FRACAS.Start.refused"));
    await showTracker();
  } catch (error) {
    notify("error", localize("FRACAS.Start.notJoined", { problem: (error as Error).message }), true);
  }
}

const busy = new WeakSet<PlainWindow>();

/** Does a window's work of creating, once at a time. The window then closes, or says what went wrong. */
export async function createAndClose(window: PlainWindow, create: () => Promise<void>): Promise<void> {
  if (busy.has(window)) return;
  busy.add(window);
  try {
    await create();
    await window.close();
  } catch (error) {
    showProblem(window.element, localize("FRACAS.Start.notCreated", { problem: (error as Error).message }));
  } finally {
    busy.delete(window);
  }
}
