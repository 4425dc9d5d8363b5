import { DataField, type FieldOptions } from "./data-field.ts";

export class BooleanField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override cleanType(value: unknown): boolean {
    if (typeof value === "string") return value === "true";
    return typeof value === "object" ? false : Boolean(value);
  }

  protected override checkType(value: unknown): void {
    if (typeof value !== "boolean") this.fail("must be a boolean");
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  static override get _defaults(): FieldOptions {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  protected override cleanType(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    let number = Number(value);
    if (this.integer) number = Math.round(number);
    if (this.step) {
      const base = this.min ?? 0;
      number = Number((base + Math.round((number - base) / this.step) * this.step).toFixed(8));
    }
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity) + 0;
  }

  protected override checkType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) this.fail("must be a finite number");
    if (this.integer && !Number.isInteger(value)) this.fail("must be an integer");
    if (this.positive && value <= 0) this.fail("must be a positive number");
    if (value < (this.min ?? -Infinity) || value > (this.max ?? Infinity)) this.fail("is out of range");
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, blank: false, ...options } : options);
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  protected override emptyValue(): unknown {
    return this.blank ? "" : undefined;
  }

  protected override cleanType(value: unknown): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override checkType(value: unknown): void {
    if (typeof value !== "string") this.fail("must be a string");
    if (value === "" && !this.blank) this.fail("may not be a blank string");
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
}

const EXTENSIONS: Record<string, RegExp> = {
  IMAGE: /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?.*)?$/i,
  AUDIO: /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?.*)?$/i,
};

export class FilePathField extends StringField {
  declare categories: string[];

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.categories.length === 0) throw new Error("A FilePathField needs its file categories.");
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, categories: [], nullable: true, blank: false, initial: null };
  }

  protected override checkType(value: unknown): void {
    super.checkType(value);
    if (value !== "" && !this.categories.some((category) => EXTENSIONS[category]?.test(String(value)))) {
      this.fail("does not have a valid file extension");
    }
  }
}
