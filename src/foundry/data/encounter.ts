import { MigratedModel } from "./base-model.ts";
import { ORDERS } from "../../rulesets/index.ts";
import { MAP_CHOICES, ORDER_CHOICES, PAINFUL_CHOICES } from "../../play/encounter.ts";
import { choice, flag, signed, text, texts, whole } from "./fields.ts";

const { ArrayField, NumberField, SchemaField, TypedObjectField } = foundry.data.fields;

const count = (initial = 0) => whole(initial, 0, Number.MAX_SAFE_INTEGER);
const turns = () => new ArrayField(new SchemaField({ round: count(), pass: count(1), id: text() }));

const encounterSchema = () => ({
  order: choice(ORDER_CHOICES),
  painful: choice(PAINFUL_CHOICES),
  map: choice(MAP_CHOICES),
  seconds: count(),
  furthest: count(),
  orders: new ArrayField(new SchemaField({ round: count(), option: choice(ORDERS), order: choice(ORDERS) })),
  settled: count(),
  pass: count(1),
  lineup: new ArrayField(
    new SchemaField({
      id: text(),
      joined: count(),
      alias: count(),
      value: new NumberField({ required: true, nullable: true, initial: null }),
      since: count(),
    }),
  ),
  current: text(),
  delayed: turns(),
  trail: turns(),
  initiative: new TypedObjectField(new ArrayField(new SchemaField({ id: text(), face: signed() }))),
  clock: new TypedObjectField(new ArrayField(new SchemaField({ record: text(), from: count(), ends: flag() }))),
  spent: new TypedObjectField(
    new ArrayField(
      new SchemaField({
        record: text(),
        kind: choice(["action", "defence", "pass"]),
        round: count(),
        pass: count(1),
        melee: count(),
      }),
    ),
  ),
  moves: new TypedObjectField(
    new ArrayField(
      new SchemaField({
        round: count(),
        pass: count(1),
        ran: text(),
        ranPast: new NumberField({ required: true, nullable: false, initial: 0, min: 0 }),
        stood: text(),
        owed: text(),
        stopped: text(),
      }),
    ),
  ),
  targets: new TypedObjectField(text()),
  seen: new TypedObjectField(text()),
  journal: new TypedObjectField(text()),
  entries: count(),
  stamps: texts(),
});

/** Stores an `Encounter`. */
export class EncounterModel extends MigratedModel<ReturnType<typeof encounterSchema>, Combat.Implementation> {
  static override readonly kind = "encounter";

  static override defineSchema(): ReturnType<typeof encounterSchema> {
    return encounterSchema();
  }
}
