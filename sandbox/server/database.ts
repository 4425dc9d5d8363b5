import { asData, type Data } from "../common/objects.ts";
import { isGM, type Lookup, mayWrite } from "../common/permissions.ts";
import { type DocumentWrite, subtypesOf, type World, WORLD_COLLECTIONS, type Write } from "../common/protocol.ts";
import { childContainer, type Container, listContainer, type Place } from "./containers.ts";
import type { System } from "./system.ts";
import { identify } from "./worlds.ts";

export type Stored = Write & { actorDelta?: Data };

/** The stored world. It checks permissions, ids and subtypes, and never runs a system's models. */
export class Database {
  constructor(
    readonly world: World,
    readonly system: System,
  ) {}

  /** Stores a write whole, or throws and stores nothing. The last change that it gives is the write's own. */
  write(user: Data, write: Write): Stored[] {
    if (write.type === "write") return this.#writeDocuments(user, write);
    // World time is a setting too.
    if (!(asData(user.permissions).SETTINGS_MODIFY ?? isGM(user))) {
      const what = write.type === "time" ? "the world time" : `Setting [${write.key}]`;
      throw new Error(`User ${String(user.name)} lacks permission to update ${what}`);
    }
    if (write.type === "setting") this.world.settings[write.key] = write.value;
    else if (Number.isFinite(write.delta)) this.world.time += write.delta;
    else throw new Error("World time advances by a number of seconds.");
    return [write];
  }

  readonly #lookup: Lookup = (documentName, id) => this.#root(documentName, null).find(id);

  #root(documentName: string, pack: string | null): Container {
    const key = pack ?? (WORLD_COLLECTIONS as Record<string, string>)[documentName] ?? "";
    const lists = (pack ? this.system.packs : this.world) as Record<string, Data[]>;
    if (!Array.isArray(lists[key])) throw new Error(`The sandbox has nowhere to store a ${documentName}.`);
    return listContainer(
      () => lists[key] ?? [],
      (entries) => (lists[key] = entries),
    );
  }

  #container(parent: Place | null, documentName: string, pack: string | null): Container {
    return parent ? childContainer(parent, documentName, this.#lookup) : this.#root(documentName, pack);
  }

  #place(parent: Place | null, documentName: string, id: unknown, pack: string | null): Place {
    const container = this.#container(parent, documentName, pack);
    const source = container.find(id);
    if (!source) throw new Error(`${documentName} "${String(id)}" does not exist!`);
    return { documentName, _source: source, parent, container };
  }

  #check(user: Data, { action, documentName, pack, data }: DocumentWrite, parent: Place | null): void {
    if (pack && asData(asData(this.world.settings["core.compendiumConfiguration"])[pack]).locked !== false) {
      throw new Error(`You may not modify the compendium ${pack}, which is locked.`);
    }
    const container = this.#container(parent, documentName, pack);
    const types = subtypesOf(this.system.manifest, documentName);
    const created = new Set<unknown>();
    for (const entry of data) {
      const isNew = action === "create";
      if (isNew) identify(documentName, entry);
      const subject = isNew
        ? { documentName, _source: entry, parent }
        : this.#place(parent, documentName, entry._id, pack);
      if (pack ? !isGM(user) : !mayWrite(user, action, subject, entry, this.#lookup)) {
        throw new Error(
          `User ${String(user.name)} lacks permission to ${action} ${documentName} [${String(entry._id)}]`,
        );
      }
      if (types && "type" in entry && !types.includes(String(entry.type))) {
        throw new Error(`"${String(entry.type)}" is not a valid type for the ${documentName} document class.`);
      }
      if (isNew && (container.find(entry._id) || created.has(entry._id))) {
        throw new Error(`The _id [${String(entry._id)}] already exists within the ${documentName} collection.`);
      }
      created.add(entry._id);
    }
  }

  #writeDocuments(user: Data, write: DocumentWrite): Stored[] {
    const { action, documentName, pack, data, options } = write;
    const parent = write.parent.reduce<Place | null>((outer, [name, id]) => this.#place(outer, name, id, pack), null);
    this.#check(user, write, parent);

    const container = this.#container(parent, documentName, pack);
    for (const entry of data) {
      if (documentName === "ChatMessage" && action === "create") entry.timestamp ??= Date.now();
      if (documentName === "Scene" && entry.active && !pack)
        for (const scene of this.world.scenes) scene.active = false;
      if (action === "create") container.put(entry);
      else if (action === "update") container.patch(entry);
      else container.remove(entry._id);
    }
    if (documentName === "Combatant" && "combatTurn" in options) {
      parent?.container.patch({ _id: parent._source._id, turn: options.combatTurn });
    }

    let token = parent;
    while (token && token.documentName !== "Token") token = token.parent;
    const stored = token ? { ...write, actorDelta: asData(token.container.find(token._source._id)?.delta) } : write;
    const delta = documentName === "Combat" ? Number(asData(options.worldTime).delta) : 0;
    if (!delta) return [stored];
    this.world.time += delta;
    return [{ type: "time", delta, options: {} }, stored];
  }
}
