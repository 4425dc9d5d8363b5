import { asData, type Data } from "../../common/objects.ts";
import { DELETE } from "../../common/patch.ts";
import { mayWrite, ownershipLevel } from "../../common/permissions.ts";
import { type Action, EMBEDDED } from "../../common/protocol.ts";
import { DataModel, type ModelContext } from "../data/data-model.ts";
import { ForcedDeletion } from "../data/operators.ts";
import { CONST, game, generation } from "../environment.ts";
import { getProperty } from "../utils.ts";
import { type DocumentCollection, EmbeddedCollection } from "./collections.ts";
import type { Document } from "./document.ts";
import { allOf, currentUser, documentClass, lookup, packs, pathTo, worldCollections } from "./registry.ts";
import type { User } from "./user.ts";
import { createDocuments, deleteDocuments, type Operation, updateDocuments } from "./writes.ts";

function checkScope(scope: string): void {
  if (!["core", "world", game.system.id].includes(scope)) {
    throw new Error(`Flag scope "${scope}" is not valid or not currently active.`);
  }
}

/** The stored side of a document: its identity, children, ownership, flags and writes. */
export abstract class StoredDocument extends DataModel {
  static documentName = "";

  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly collections: Record<string, EmbeddedCollection>;
  declare flags: Data;

  static get implementation(): typeof Document {
    return documentClass(this.documentName);
  }

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? [];
  }

  static async create(data: Data | Data[], operation: Operation = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, operation);
  }

  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(this.implementation, updates, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(this.implementation, ids, operation);
  }

  get documentName(): string {
    return (this.constructor as typeof StoredDocument).documentName;
  }

  get id(): string {
    return this._source._id as string;
  }

  get uuid(): string {
    const path = pathTo(this as unknown as Document).flat();
    return [...(this.pack ? ["Compendium", this.pack] : []), ...path].join(".");
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get compendium(): DocumentCollection | null {
    return packs.get(this.pack) ?? null;
  }

  get collection(): DocumentCollection | undefined {
    if (!this.parent) return this.compendium ?? worldCollections.get(this.documentName);
    return Object.values(this.parent.collections).find(({ documentName }) => documentName === this.documentName);
  }

  get permission(): number {
    return this.getUserLevel(currentUser());
  }

  get isOwner(): boolean {
    return this.testUserPermission(currentUser(), "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return allOf<User>("User").some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  override _configure({ pack = null }: Data): void {
    const collections = Object.entries(EMBEDDED[this.documentName] ?? {}).map(([documentName, field]) => [
      field,
      new EmbeddedCollection(documentName, this as unknown as Document, field),
    ]);
    Object.defineProperties(this, { pack: { value: pack }, collections: { value: Object.fromEntries(collections) } });
  }

  getUserLevel(user: User = currentUser()): number {
    return packs.get(this.pack)?.getUserLevel(user) ?? ownershipLevel(user._source, this, lookup);
  }

  testUserPermission(user: User, level: string | number, { exact = false } = {}): boolean {
    const wanted = typeof level === "number" ? level : (CONST.DOCUMENT_OWNERSHIP_LEVELS as Data)[level];
    if (typeof wanted !== "number") throw new Error(`"${level}" is not an ownership level.`);
    return exact ? this.getUserLevel(user) === wanted : this.getUserLevel(user) >= wanted;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    return mayWrite(user._source, action, this, changes, lookup);
  }

  override clone(changes: Data = {}, { keepId = false, save = false, ...context }: ModelContext = {}): unknown {
    const data = keepId ? changes : { ...changes, _id: null };
    const copy = super.clone(data, { pack: this.pack, ...context }) as Document;
    return save ? this.#class.create(copy.toObject(), { ...this.#place, keepId }) : copy;
  }

  async update(changes: Data = {}, operation: Operation = {}): Promise<Document | undefined> {
    return (await this.#class.updateDocuments([{ ...changes, _id: this.id }], { ...operation, ...this.#place }))[0];
  }

  async delete(operation: Operation = {}): Promise<Document | undefined> {
    return (await this.#class.deleteDocuments([this.id], { ...operation, ...this.#place }))[0];
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const collection = this.collections[EMBEDDED[this.documentName]?.[name] ?? name];
    if (!collection) throw new Error(`${name} is not a valid embedded document within ${this.documentName}.`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string, { invalid = false, strict = false } = {}): Document | undefined {
    const collection = this.getEmbeddedCollection(name);
    return (invalid ? collection.getInvalid(id, { strict: false }) : undefined) ?? collection.get(id, { strict });
  }

  async createEmbeddedDocuments(name: string, data: Data[], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, ...this.#inside });
  }

  async updateEmbeddedDocuments(name: string, updates: Data[], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, ...this.#inside });
  }

  async deleteEmbeddedDocuments(name: string, ids: string[], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, ...this.#inside });
  }

  getFlag(scope: string, key: string): unknown {
    checkScope(scope);
    return getProperty(asData(this.flags[scope]), key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    checkScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(
      generation === 14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, `${DELETE}$&`)]: null },
    );
  }

  get #class(): typeof Document {
    return documentClass(this.documentName);
  }

  get #place(): Operation {
    return { parent: this.parent, pack: this.pack };
  }

  get #inside(): Operation {
    return { parent: this as unknown as Document, pack: this.pack };
  }
}
