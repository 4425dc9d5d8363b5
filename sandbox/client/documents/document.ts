import type { Data } from "../../common/objects.ts";
import { askNameAndType } from "../applications/create-dialog.ts";
import { TypeDataModel } from "../data/data-model.ts";
import { CONFIG, type DocumentName, game, Hooks, type Renderable } from "../environment.ts";
import { getProperty } from "../utils.ts";
import { fromUuid } from "./registry.ts";
import { StoredDocument } from "./stored-document.ts";
import type { User } from "./user.ts";

export type DescendantEvent = [
  parent: Document,
  collection: string,
  documents: Document[],
  data: unknown[],
  options: Data,
  userId: string,
];

const sheets = new WeakMap<Document, Renderable>();
let unprepared = 0;

/** Builds documents without preparing them, since their parent or the world will do that in its turn. */
export function withoutPreparation<T>(build: () => T): T {
  unprepared += 1;
  try {
    return build();
  } finally {
    unprepared -= 1;
  }
}

/** Prepares what is built here even in the midst of `withoutPreparation`. */
export function withPreparation<T>(build: () => T): T {
  const outer = unprepared;
  unprepared = 0;
  try {
    return build();
  } finally {
    unprepared = outer;
  }
}

function modelOf(document: Document): TypeDataModel | undefined {
  return document.system instanceof TypeDataModel ? document.system : undefined;
}

/** The live side of a document: preparation, its windows, and the methods that a system overrides. */
export class Document extends StoredDocument {
  declare readonly apps: Record<string, Renderable>;
  declare name: string;
  declare type?: string;
  declare system?: unknown;

  static async fromDropData({ data, uuid }: Data): Promise<Document> {
    const document = data ? new this.implementation(data as Data) : await fromUuid(uuid as string);
    if (document?.documentName !== this.documentName) throw new Error(`The drop is not a valid ${this.documentName}.`);
    return document;
  }

  /** For actors and items only. The new document's sheet opens. */
  static async createDialog(
    data: Data = {},
    operation: Data = {},
    { types = this.TYPES }: { types?: string[] } = {},
  ): Promise<Document | null | undefined> {
    const offered = types.filter((type) => type !== "base");
    const answer = await askNameAndType(this.documentName as "Actor" | "Item", offered);
    const created = answer && ((await this.create({ ...data, ...answer }, operation)) as Document | undefined);
    await created?.sheet?.render({ force: true });
    return created;
  }

  /** Runs on the writing client just before a batch is sent. It may add to the options. */
  static prepareWrite(_action: string, _data: Data[], _options: Data, _parent: Document | null): void {}

  get sheet(): Renderable | null {
    const registered = Object.values(CONFIG[this.documentName as DocumentName].sheetClasses[this.type ?? "base"] ?? {});
    const chosen = getProperty(this.flags, "core.sheetClass");
    const entry =
      registered.find(({ id }) => id === chosen) ?? registered.find((one) => one.default) ?? registered.at(-1);
    if (entry && !sheets.has(this)) sheets.set(this, new entry.cls({ document: this as never }));
    return sheets.get(this) ?? null;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  override _configure(options: Data): void {
    super._configure(options);
    Object.defineProperty(this, "apps", { value: {} });
  }

  override _initialize(options?: Data): void {
    withoutPreparation(() => super._initialize(options));
    if (unprepared === 0) this._safePrepareData();
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      Hooks.onError("ClientDocument#prepareData", error, { msg: `Failed data preparation for ${this.uuid}.` });
    }
  }

  prepareData(): void {
    modelOf(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    modelOf(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }

  prepareDerivedData(): void {}

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ force, ...context });
  }

  toDragData(): Data {
    return { type: this.documentName, ...(this.id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return modelOf(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return modelOf(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return modelOf(this)?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    modelOf(this)?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    modelOf(this)?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this.closeApps();
    modelOf(this)?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(...[, , , , options]: DescendantEvent): void {
    if (options.render !== false) this.render();
  }

  _onUpdateDescendantDocuments(...[, , , , options]: DescendantEvent): void {
    if (options.render !== false) this.render();
  }

  _onDeleteDescendantDocuments(...[, , , , options]: DescendantEvent): void {
    if (options.render !== false) this.render();
  }

  /** Closes the windows of this document and of all that it holds. */
  closeApps(): void {
    for (const app of Object.values(this.apps)) void app.close({ submit: false });
    for (const collection of Object.values(this.collections)) for (const child of collection) child.closeApps();
  }

  /** Runs on every client once this document, or one inside it, has changed. */
  refreshDependants(_options: Data): void {}
}
