import { fieldsIn, type Field, type Fields } from "../../engine/fields.ts";
import { StoredModel } from "./base-model.ts";
import { choice, flag, html, text, texts } from "./fields.ts";
import type { StoredKind } from "./migrations.ts";

const { ArrayField, NumberField, SchemaField } = foundry.data.fields;

type DataSchema = foundry.data.fields.DataSchema;

/** What every actor and item keeps for the table's sake. */
interface Bookkeeping {
  /** The ids of the last writes that the writer made here, so that none is made twice. */
  stamps: string[];
  /** Faults found in the stored data and not yet reported to a GM. */
  repairs: string[];
}

/**
 * The type of a generated schema. Each field is declared by its value alone, since Foundry's types would otherwise work
 * every nested value out again from the options of its field.
 */
type SchemaFor<System> = {
  [Key in keyof System]: foundry.data.fields.DataField<
    { required: true },
    DeepPartial<System[Key]> | undefined,
    System[Key],
    System[Key]
  >;
};

type DeepPartial<Value> = Value extends readonly unknown[] ? Value : { [Key in keyof Value]?: DeepPartial<Value[Key]> };

export type ModelOf<System, Owner extends foundry.abstract.Document.Any> = typeof StoredModel<
  SchemaFor<System & Bookkeeping>,
  Owner
>;

function dataField(field: Field): foundry.data.fields.DataField.Any {
  switch (field.kind) {
    case "whole": {
      const { min, max, nullable = false } = field;
      return new NumberField({ required: true, nullable, integer: true, initial: field.initial as number, min, max });
    }
    case "decimal": {
      const { max, nullable = false } = field;
      return new NumberField({ required: true, nullable, initial: field.initial as number, min: 0, max });
    }
    case "flag":
      return flag(Boolean(field.initial));
    case "text":
      return field.format === "html" ? html() : text(String(field.initial));
    case "choice":
      return choice(field.choices, String(field.initial));
    case "rowName":
      return text(String(field.initial));
    case "group":
      return new SchemaField(schemaOf(field.fields));
    case "list":
      return new ArrayField(dataField(field.entry));
  }
}

function schemaOf(fields: Fields): DataSchema {
  return Object.fromEntries(fieldsIn("stored", fields).map(([key, field]) => [key, dataField(field)]));
}

/** The data model of one type of actor or item, built from its fields. `derive` adds what is not stored. */
export function modelOf<Owner extends foundry.abstract.Document.Any>(
  kind: StoredKind,
  fields: Fields,
  derive?: (owner: Owner, system: object) => void,
): typeof StoredModel<DataSchema, Owner> {
  return class FracasModel extends StoredModel<DataSchema, Owner> {
    static override readonly kind = kind;

    static override defineSchema(): DataSchema {
      return { stamps: texts(), repairs: texts(), ...schemaOf(fields) };
    }

    override prepareDerivedData(): void {
      derive?.(this.parent, this);
    }
  };
}
