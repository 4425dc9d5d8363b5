import { notify } from "../../compatibility.ts";
import { dropCondition } from "../conditions/giving.ts";
import { fetched } from "../on-demand.ts";
import { importFightFile } from "../start/launch.ts";
import { localize } from "../words.ts";

/** A compendium's folder holds index entries, so every actor is fetched by its UUID. */
function uuidsIn(folder: Folder.Implementation): string[] {
  const folders = [folder, ...folder.getSubfolders(true)];
  return folders.flatMap(({ contents }) => (contents as { uuid: string }[]).map(({ uuid }) => uuid));
}

/** Takes an actor, a folder of actors, a fight file, or a condition on a row. Anything else is left for modules. */
export async function dropOnTracker(event: DragEvent, combat: Combat.Implementation | null): Promise<void> {
  const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
    type?: string;
    uuid?: string;
  } | null;
  const file = event.dataTransfer?.files[0];
  if (!data?.uuid) return file && importFightFile(file);
  const row = (event.target as HTMLElement | null)?.closest<HTMLElement>("[data-combatant-id]");
  if (data.type === "Item") return dropCondition(data, combat?.combatants.get(row?.dataset.combatantId ?? "")?.actor);
  const folder = data.type === "Folder" ? await fromUuid<Folder.Implementation>(data.uuid) : null;
  if (data.type !== "Actor" && folder?.type !== "Actor") return;
  const uuids = folder ? uuidsIn(folder) : [data.uuid];
  const actors = await Promise.all(uuids.map((uuid) => fromUuid<Actor.Implementation>(uuid)));
  const { joinFight } = await fetched(import("../../encounters/joining.ts"));
  await joinFight(
    actors.filter((actor) => actor !== null),
    combat,
  ).catch((error: Error) => {
    notify("error", localize("FRACAS.Joining.notJoined", { problem: error.message }));
  });
}
