import type { AnyMutableObject } from "fvtt-types/utils";
import { migrateSystem } from "./migrate.ts";
import type { StoredKind } from "./migrations.ts";
import { repairSource } from "./repair.ts";

type Schema = foundry.data.fields.DataSchema;
type Parent = foundry.abstract.Document.Any;

/** Data that opens whichever release stored it. */
export abstract class MigratedModel<Fields extends Schema, Owner extends Parent> extends foundry.abstract.TypeDataModel<
  Fields,
  Owner
> {
  declare static readonly kind: StoredKind;

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    migrateSystem(this.kind, source);
    return super.migrateData(source);
  }
}

/** An actor's or an item's data, which people and modules edit, and which opens even if what was stored is faulty. */
export abstract class StoredModel<Fields extends Schema, Owner extends Parent> extends MigratedModel<Fields, Owner> {
  /** Core gives each field the label and hint that it finds under this key's `FIELDS`. */
  static override LOCALIZATION_PREFIXES = ["FRACAS.Stored"];

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    const migrated = super.migrateData(source);
    repairSource(this.schema, migrated);
    return migrated;
  }
}
