import { asData, asList, type Data, deepClone } from "../../common/objects.ts";
import { DataModelValidationError } from "../data/data-field.ts";
import { Collection, Hooks, type Renderable } from "../environment.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Document } from "./document.ts";
import { currentUser, documentClass } from "./registry.ts";

/** Stored documents that fail validation are left out, and can be reached only through `getInvalid`. */
export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly apps: Renderable[] = [];
  readonly #invalid = new Map<string, Data>();

  constructor(readonly documentName: string) {
    super();
  }

  get documentClass(): typeof Document {
    return documentClass(this.documentName);
  }

  get invalidDocumentIds(): Set<string> {
    return new Set(this.#invalid.keys());
  }

  protected get context(): Data {
    return {};
  }

  getInvalid(id: string, { strict = true } = {}): T | undefined {
    const source = this.#invalid.get(id);
    if (!source && strict) throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids.`);
    return source && (new this.documentClass(source, { ...this.context, strict: false }) as T);
  }

  /** Builds a document from stored data and adds it. */
  load(source: Data): T | undefined {
    const id = String(source._id);
    try {
      const document = this.build(source);
      this.#invalid.delete(id);
      this.set(id, document);
      return document;
    } catch (error) {
      if (!(error instanceof DataModelValidationError)) throw error;
      if (!this.#invalid.has(id))
        Hooks.onError("load", error, { msg: `Failed to initialize ${this.documentName} [${id}]` });
      this.#invalid.set(id, source);
      return undefined;
    }
  }

  /** Takes in a document that the server has just stored. */
  add(source: Data): T | undefined {
    return this.load(source);
  }

  remove(id: string): void {
    this.#invalid.delete(id);
    this.delete(id);
  }

  render(force = false, context: Data = {}): void {
    for (const app of this.apps) void app.render({ force, ...context });
  }

  protected build(source: Data): T {
    return new this.documentClass(source, this.context) as T;
  }
}

/** The children of a document. Each child's source is an entry of its parent's. */
export class EmbeddedCollection<T extends Document = Document> extends DocumentCollection<T> {
  constructor(
    documentName: string,
    readonly parent: Document,
    readonly field: string,
  ) {
    super(documentName);
  }

  protected override get context(): Data {
    return { parent: this.parent, pack: this.parent.pack };
  }

  get #sources(): Data[] {
    return asList(this.parent._source[this.field]);
  }

  /** Follows the parent's source, keeping the instances of the children that remain. */
  synchronise(): this {
    const before = new Map(this.entries());
    this.clear();
    for (const source of this.#sources) {
      const child = before.get(String(source._id));
      if (child) {
        child._source = source;
        child._initialize();
        this.set(child.id, child);
      } else this.load(source);
    }
    return this;
  }

  override add(stored: Data): T | undefined {
    const source = this.documentClass.cleanData(deepClone(stored));
    const index = this.#sources.findIndex(({ _id }) => _id === source._id);
    this.parent._source[this.field] = index < 0 ? [...this.#sources, source] : this.#sources.with(index, source);
    return this.load(source);
  }

  override remove(id: string): void {
    this.parent._source[this.field] = this.#sources.filter(({ _id }) => _id !== id);
    super.remove(id);
  }

  toObject(): Data[] {
    return deepClone(this.#sources);
  }

  protected override build(source: Data): T {
    this.documentClass.checkSource(source);
    return new this.documentClass(source, { ...this.context, adopted: true }) as T;
  }
}

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  fromCompendium(document: Document | Data, options: Data = {}): Data {
    const { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = options;
    const isDocument = typeof document.toObject === "function";
    const data = isDocument ? (document as Document).toObject() : deepClone(document as Data);
    if (isDocument && document.pack) data._stats = { ...asData(data._stats), compendiumSource: document.uuid };
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [currentUser().id]: 3 };
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<Document | Document[] | undefined> {
    const document = await pack.getDocument(id);
    if (pack.documentName !== this.documentName || !document) {
      throw new Error(`${pack.collection} has no ${this.documentName} with the id ${id}.`);
    }
    return this.documentClass.create({ ...this.fromCompendium(document, options), ...changes }, options);
  }
}
