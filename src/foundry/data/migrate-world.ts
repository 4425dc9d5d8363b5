import { localize } from "../applications/words.ts";
import { DATA_VERSION, migrateSystem } from "./migrate.ts";
import type { StoredKind } from "./migrations.ts";
import { copyOf } from "../../engine/changes.ts";
import { notify, replacing } from "../compatibility.ts";
import { saveSetting, setting } from "../settings.ts";

/* Documents are migrated in memory each time that they load. The runner saves that, once for each new version. */

interface Saveable {
  name?: string | null;
  toObject(): { system: object };
  update(data: object, options: object): Promise<unknown>;
}

type Source = { type?: string; system?: Record<string, unknown> };

const QUIETLY = { diff: false, render: false };

function save(document: Saveable): Promise<unknown> {
  return document.update(replacing("system", document.toObject().system), QUIETLY);
}

/** Only what an unlinked token holds of its own is converted, so that the rest goes on following its actor. */
function saveToken(token: TokenDocument.Implementation): Promise<unknown> {
  const stored = (token.toObject().delta ?? {}) as Source & { items?: Source[] };
  const delta = copyOf(stored);
  for (const { type, system } of [{ ...delta, type: token.actor?.type }, ...(delta.items ?? [])]) {
    if (type && system) migrateSystem(type as StoredKind, system);
  }
  if (JSON.stringify(delta) === JSON.stringify(stored)) return Promise.resolve(token);
  const update = { ...replacing("system", delta.system ?? {}), ...(delta.items && { items: delta.items }) };
  return (token as unknown as Saveable).update({ delta: update }, QUIETLY);
}

function tasks(): { name: string; run: () => Promise<unknown> }[] {
  const documents = [
    ...game.actors.contents.flatMap((actor) => [actor, ...actor.items.contents]),
    ...game.items.contents,
    ...game.combats.contents,
    ...game.messages.filter((message) => message.type === "card"),
  ] as unknown as (Saveable & { uuid: string })[];
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [
    ...tokens.map((token) => ({ name: token.name, run: () => saveToken(token) })),
    ...documents.map((document) => ({ name: document.name ?? document.uuid, run: () => save(document) })),
  ];
}

/** Saves a world in the present version. It is safe to run again, and is run again until every document has saved. */
export async function migrateWorld(): Promise<void> {
  const stored = setting("dataVersion");
  if (stored >= DATA_VERSION) return;
  // A world that has no version yet was made by this release.
  if (stored === 0) return saveSetting("dataVersion", DATA_VERSION);

  const failed: string[] = [];
  for (const { name, run } of tasks()) if (!(await run().catch(console.warn))) failed.push(name);
  if (failed.length > 0) {
    return notify("warn", localize("FRACAS.Notice.notMigrated", { names: failed.slice(0, 10).join(", ") }), true);
  }
  await saveSetting("dataVersion", DATA_VERSION);
  notify("info", localize("FRACAS.Notice.migrated", { version: DATA_VERSION }));
}
