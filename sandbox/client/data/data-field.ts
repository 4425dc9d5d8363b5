import { asData, type Data, deepClone } from "../../common/objects.ts";

/** Data that cleaning could not repair. An update that meets one fails quietly; any other error is thrown. */
export class DataModelValidationError extends Error {}

export type FieldOptions = Data;

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare choices?: unknown;
  name = "";
  parent: DataField | undefined = undefined;
  readonly options: FieldOptions;

  constructor(options: FieldOptions = {}) {
    this.options = options;
    for (const [key, fallback] of Object.entries(new.target._defaults)) {
      Object.assign(this, { [key]: key in options ? options[key] : fallback });
    }
  }

  static get _defaults(): FieldOptions {
    return { required: false, nullable: false, initial: undefined, gmOnly: false, label: "", hint: "" };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(siblings?: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (data?: Data) => unknown)(siblings);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this.emptyValue();
  }

  /** Repairs what it can, silently. A null where none is allowed goes back to the initial value. */
  clean(value: unknown, siblings?: Data): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(siblings);
    return given === undefined || given === null ? given : this.cleanType(given, siblings);
  }

  /** Cleans one branch of a patch. Only the fields that merge need to know the current value. */
  cleanChange(change: unknown, _current: unknown, siblings?: Data): unknown {
    return this.clean(change, siblings);
  }

  /** Gives the failure, if there is one. */
  validate(value: unknown): DataModelValidationError | undefined {
    try {
      this.check(value, undefined, {});
      return undefined;
    } catch (error) {
      if (error instanceof DataModelValidationError) return error;
      throw error;
    }
  }

  /** Throws for an invalid value. A branch that is shared with `previous` has been checked already. */
  check(value: unknown, previous: unknown, siblings: Data): void {
    if (value === undefined) return this.required ? this.fail("may not be undefined") : undefined;
    if (value === null) return this.nullable ? undefined : this.fail("may not be null");
    if (value === previous) return;
    this.checkType(value, previous, siblings);
    if (this.choices && value !== "" && !this.#isChoice(value)) this.fail(`${String(value)} is not a valid choice`);
    const { validate, validationError = "is not a valid value" } = this.options;
    if (typeof validate === "function" && !this.passes(() => validate(value, {}))) this.fail(String(validationError));
  }

  /** The prepared form of a stored value. A function becomes a getter. */
  initialize(value: unknown, _model?: unknown): unknown {
    return value;
  }

  protected emptyValue(): unknown {
    return undefined;
  }

  protected cleanType(value: unknown, _siblings?: Data): unknown {
    return value;
  }

  protected checkType(_value: unknown, _previous: unknown, _siblings: Data): void {}

  protected fail(reason: string): never {
    throw new DataModelValidationError(`${this.fieldPath || "value"}: ${reason}`);
  }

  /** A system's validator may return false or throw. */
  protected passes(validator: () => unknown): boolean {
    try {
      return validator() !== false;
    } catch (error) {
      return this.fail((error as Error).message);
    }
  }

  protected adopt(field: DataField, name: string): DataField {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
    if (field.parent) throw new Error(`The "${field.fieldPath}" field already has a parent and may not be reused.`);
    return Object.assign(field, { name, parent: this });
  }

  #isChoice(value: unknown): boolean {
    const choices: unknown = typeof this.choices === "function" ? this.choices() : this.choices;
    return Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(asData(choices), String(value));
  }
}
