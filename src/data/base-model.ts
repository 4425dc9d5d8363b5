import type { AnyMutableObject } from "fvtt-types/utils";
import { repairSource } from "./repair.ts";

/** An actor's or an item's data, which opens even if what was stored is faulty. */
export abstract class RepairedModel<
  Schema extends foundry.data.fields.DataSchema, Parent extends foundry.abstract.Document.Any,
> extends foundry.abstract.TypeDataModel<Schema, Parent> {
  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    repairSource(this.schema, source);
    return super.migrateData(source);
  }
}
