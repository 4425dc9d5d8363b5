import { type Data, deepClone } from "../../common/objects.ts";
import { difference, patched, REPLACE, splitKey } from "../../common/patch.ts";
import { generation } from "../environment.ts";
import { expandObject } from "../utils.ts";
import { type Schema, SchemaField } from "./container-fields.ts";
import { DataModelValidationError } from "./data-field.ts";
import { fromPatch, toPatch } from "./operators.ts";

export interface ModelContext extends Data {
  parent?: DataModel | null;
  strict?: boolean;
  /** The data is a branch of its parent's source: already clean, and shared rather than copied. */
  adopted?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** Everything is set up inside the constructor, so a subclass's class fields overwrite it, as they do in Foundry. */
export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: Data | DataModel = {}, { parent = null, strict = true, adopted, ...options }: ModelContext = {}) {
    Object.defineProperty(this, "parent", { value: parent });
    const source = adopted ? data : this._initializeSource(data instanceof DataModel ? data.toObject() : data);
    Object.defineProperty(this, "_source", { value: source, writable: true });
    this._configure(options);
    if (strict && !adopted) this.validate();
    this._initialize({ strict, ...options });
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  /** v13 relies on the migration changing its argument, and v14 on what it returns. */
  static migrateDataSafe(source: Data): Data {
    try {
      const migrated = this.migrateData(source);
      if (generation === 13) return source;
      if (!migrated) throw new Error("migrateData must return the data.");
      return migrated;
    } catch (error) {
      console.error(`Failed data migration for ${this.name}:`, (error as Error).stack);
      return source;
    }
  }

  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source) as Data;
  }

  static validateJoint(_data: Data): void {}

  /** Throws unless a whole source is valid. */
  static checkSource(source: Data, previous?: Data): void {
    this.schema.check(source, previous, {});
    try {
      this.validateJoint(source);
    } catch (error) {
      throw new DataModelValidationError((error as Error).message);
    }
  }

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, { strict: false, ...context });
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  get invalid(): boolean {
    return !this.validate({ strict: false });
  }

  _initializeSource(data: Data): Data {
    const model = this.constructor as typeof DataModel;
    return model.cleanData(model.migrateDataSafe(deepClone(data)));
  }

  _configure(_options: Data): void {}

  _initialize(_options?: Data): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      if (typeof value !== "function") Object.assign(this, { [name]: value });
      else Object.defineProperty(this, name, { get: value as () => unknown, configurable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  validate({ changes, strict = true }: { changes?: Data; strict?: boolean } = {}): boolean {
    try {
      if (changes) this.dryRun(changes);
      else (this.constructor as typeof DataModel).checkSource(this._source);
      return true;
    } catch (error) {
      if (strict || !(error instanceof DataModelValidationError)) throw error;
      return false;
    }
  }

  /** Migrates, cleans and validates an update, and gives the patch that it amounts to. */
  dryRun(changes: Data, { diff = true, recursive = true }: Data = {}): Data {
    const model = this.constructor as typeof DataModel;
    let patch = toPatch(model.migrateDataSafe(expandObject(changes)));
    if (!recursive) {
      const replacing = (key: string) => (key === "_id" || splitKey(key)[0] ? key : REPLACE + key);
      patch = Object.fromEntries(Object.entries(patch).map(([key, value]) => [replacing(key), value]));
    }
    const cleaned = this.schema.cleanChange(patch, this._source) as Data;
    const changed = difference(this._source, cleaned);
    model.checkSource(patched(this._source, changed), this._source);
    return diff ? changed : cleaned;
  }

  /** Local and synchronous. It throws for invalid data. */
  updateSource(changes: Data = {}, options: Data = {}): Data {
    const patch = this.dryRun(changes, { recursive: options.recursive });
    if (!options.dryRun) {
      this.patchSource(patch);
      this._initialize();
    }
    return fromPatch(patch);
  }

  /** The source keeps its identity, since a parent's source may hold it. */
  patchSource(patch: Data): void {
    const next = patched(this._source, patch);
    for (const key of Object.keys(this._source)) if (!(key in next)) delete this._source[key];
    Object.assign(this._source, next);
  }

  clone(changes: Data = {}, context: ModelContext = {}): unknown {
    const model = this.constructor as typeof DataModel;
    return new model(patched(this.toObject(), toPatch(expandObject(changes))), { parent: this.parent, ...context });
  }

  toObject(source = true): Data {
    if (!source) throw new Error("The sandbox has no toObject(false).");
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

/** The `system` of a document. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
