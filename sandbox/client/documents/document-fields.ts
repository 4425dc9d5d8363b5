import { asData, asList, type Data, deepClone, isId, isPlain, randomID } from "../../common/objects.ts";
import { patched } from "../../common/patch.ts";
import { ObjectField, type Schema, TypedObjectField } from "../data/container-fields.ts";
import { DataField, type FieldOptions } from "../data/data-field.ts";
import type { DataModel } from "../data/data-model.ts";
import { BooleanField, FilePathField, NumberField, StringField } from "../data/simple-fields.ts";
import { CONFIG, type DocumentName, game } from "../environment.ts";
import type { Document } from "./document.ts";
import { documentClass, find } from "./registry.ts";

export class DocumentIdField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, nullable: true, blank: false };
  }

  protected override cleanType(value: unknown): string | null {
    return super.cleanType(typeof value === "object" ? (value as Data).id : value);
  }

  protected override checkType(value: unknown): void {
    if (!isId(value)) this.fail("must be a valid 16-character alphanumeric ID");
  }
}

/** Stored as an id, and read as the document. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(
    readonly documentName: string,
    options: FieldOptions = {},
  ) {
    super(options);
  }

  override initialize(value: unknown): unknown {
    return () => find(this.documentName, value);
  }
}

/** `system`: shaped by the model registered for the document's type, or free-form if there is none. */
class TypeDataField extends ObjectField {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  #model(siblings: Data = {}): typeof DataModel | undefined {
    return CONFIG[this.documentName].dataModels[String(siblings.type)] as typeof DataModel | undefined;
  }

  override cleanChange(change: unknown, current: unknown, siblings?: Data): unknown {
    const model = this.#model(siblings);
    if (!model || !isPlain(change)) return super.cleanChange(change, current, siblings);
    return model.schema.cleanChange(model.migrateDataSafe(change), current);
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const model = this.#model(parent._source);
    return model ? new model(value as Data, { parent, adopted: true }) : deepClone(value);
  }

  protected override cleanType(value: unknown, siblings?: Data): Data {
    const model = this.#model(siblings);
    if (!model) return super.cleanType(value);
    return model.cleanData(isPlain(value) ? model.migrateDataSafe(value) : (value as Data));
  }

  protected override checkType(value: unknown, previous: unknown, siblings: Data): void {
    this.#model(siblings)?.checkSource(value as Data, previous as Data | undefined);
  }
}

/** Each entry is validated by itself, when its collection builds it. */
export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true, initial: [] });
  }

  /** Unlike an array, this merges by id. */
  override cleanChange(change: unknown, current: unknown): unknown {
    const entries = new Map(asList(current).map((entry) => [entry._id, entry]));
    for (const entry of asList(change)) {
      const id = entry._id ?? randomID();
      const source = this.#cleanEntry(patched(deepClone(asData(entries.get(id))), { ...entry, _id: id }));
      documentClass(this.documentName).checkSource(source);
      entries.set(id, source);
    }
    return [...entries.values()];
  }

  override initialize(_value: unknown, parent: Document): unknown {
    return parent.getEmbeddedCollection(this.documentName).synchronise();
  }

  protected override cleanType(value: unknown): Data[] {
    return asList(value).map((entry) => this.#cleanEntry(isPlain(entry) ? entry : (entry as DataModel).toObject()));
  }

  #cleanEntry(entry: Data): Data {
    const model = documentClass(this.documentName);
    return model.cleanData(model.migrateDataSafe({ ...entry, _id: entry._id ?? randomID() }));
  }
}

export const text = (initial = ""): StringField => new StringField({ required: true, initial });
export const flag = (initial = false): BooleanField => new BooleanField({ initial });
export const number = (initial: number, options: FieldOptions = {}): NumberField =>
  new NumberField({ required: true, nullable: false, initial, ...options });
export const image = (initial: unknown = null): FilePathField => new FilePathField({ categories: ["IMAGE"], initial });
export const requiredName = (): StringField => new StringField({ required: true, blank: false });

export function commonFields(): Schema {
  return { _id: new DocumentIdField(), flags: new ObjectField(), _stats: new ObjectField() };
}

/** The fields of a document that can sit in the sidebar. */
export function directoryFields(): Schema {
  return {
    ...commonFields(),
    name: requiredName(),
    folder: new ForeignDocumentField("Folder"),
    sort: number(0, { integer: true }),
    ownership: new TypedObjectField(new NumberField({ choices: [-1, 0, 1, 2, 3] }), { initial: { default: 0 } }),
  };
}

export function subtypeFields(documentName: DocumentName, initial?: string): Schema {
  const choices = () => game.documentTypes[documentName];
  return { type: new StringField({ required: true, initial, choices }), system: new TypeDataField(documentName) };
}
