import { asData, type Data } from "../../common/objects.ts";
import type { PackMetadata } from "../../common/protocol.ts";
import { Collection, CONFIG, CONST, type DocumentName, game } from "../environment.ts";
import { request } from "../services/connection.ts";
import { getProperty, setProperty } from "../utils.ts";
import { DocumentCollection } from "./collections.ts";
import type { Document } from "./document.ts";
import { currentUser } from "./registry.ts";
import type { User } from "./user.ts";

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];
const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

/** A pack: an index from the start, and documents once they have been asked for. */
export class CompendiumCollection extends DocumentCollection {
  readonly index = new Collection<Data>();
  readonly metadata: PackMetadata & Data;
  readonly collection: string;

  constructor(metadata: PackMetadata, index: Data[]) {
    super(metadata.type);
    this.collection = `${game.system.id}.${metadata.name}`;
    this.metadata = { ...metadata, id: this.collection, packageType: "system", packageName: game.system.id };
    for (const entry of index) this.indexEntry(entry);
  }

  get title(): string {
    return this.metadata.label;
  }

  get locked(): boolean {
    return asData(this.#configuration[this.collection]).locked !== false;
  }

  get visible(): boolean {
    return this.getUserLevel(currentUser()) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  protected override get context(): Data {
    return { pack: this.collection };
  }

  get #configuration(): Data {
    return asData(game.settings.get("core", "compendiumConfiguration"));
  }

  getUserLevel(user: User): number {
    const levels: Record<string, number> = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    if (user.hasRole("GAMEMASTER")) return CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
    const granted = Object.entries(this.metadata.ownership ?? DEFAULT_OWNERSHIP).filter(([role]) => user.hasRole(role));
    return Math.max(0, ...granted.map(([, level]) => levels[level] ?? 0));
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async configure(settings: Data): Promise<void> {
    const own = { ...asData(this.#configuration[this.collection]), ...settings };
    await game.settings.set("core", "compendiumConfiguration", { ...this.#configuration, [this.collection]: own });
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    const configured = CONFIG[this.documentName as DocumentName].compendiumIndexFields as string[];
    for (const source of await this.#fetch()) this.indexEntry(source, [...configured, ...fields]);
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0];
  }

  /** A query names values, or lists of them under keys that end in "__in". */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Data) =>
      Object.entries(query).every(([key, wanted]) =>
        key.endsWith("__in")
          ? (wanted as unknown[]).includes(getProperty(source, key.slice(0, -4)))
          : getProperty(source, key) === wanted,
      );
    return (await this.#fetch())
      .filter(matches)
      .flatMap((source) => this.get(String(source._id)) ?? this.load(source) ?? []);
  }

  override add(source: Data): Document | undefined {
    this.indexEntry(source);
    return super.add(source);
  }

  override remove(id: string): void {
    this.index.delete(id);
    super.remove(id);
  }

  indexEntry(source: Data, fields: string[] = []): void {
    const id = String(source._id);
    const entry = this.index.get(id) ?? { uuid: this.getUuid(id) };
    for (const path of [...INDEX_FIELDS, ...fields]) {
      const value = getProperty(source, path);
      if (value !== undefined) setProperty(entry, path, value);
    }
    this.index.set(id, entry);
  }

  async #fetch(): Promise<Data[]> {
    const sources = (await request({ type: "pack", pack: this.collection })) as Data[];
    // The server reads a pack, and has no user to stand in for a missing author.
    const orphan = this.documentName === "Macro" && sources.find(({ author }) => !author);
    if (orphan) throw new Error(`The macro "${String(orphan.name)}" in ${this.collection} has no author.`);
    return sources;
  }
}
