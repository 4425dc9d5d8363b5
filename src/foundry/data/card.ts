import { MigratedModel } from "./base-model.ts";
import { MODES } from "../../play/card.ts";
import { choice, flag, text, texts, whole } from "./fields.ts";

const { ArrayField, ObjectField, SchemaField } = foundry.data.fields;

const cardSchema = () => ({
  action: new ObjectField(),
  fighters: new ArrayField(new ObjectField()),
  parts: new ArrayField(new ObjectField()),
  overrules: new ArrayField(new ObjectField()),
  status: choice(["open", "done", "undone"]),
  sender: text(),
  mode: choice(MODES),
  ownDice: flag(),
  encounter: text(),
  moment: new SchemaField(
    { round: whole(0), pass: whole(1), melee: whole(0, 0, Number.MAX_SAFE_INTEGER) },
    { required: true, nullable: true, initial: null },
  ),
  order: whole(0, 0, Number.MAX_SAFE_INTEGER),
  dependents: new ArrayField(new ObjectField()),
  tactic: new ObjectField({ required: true, nullable: true, initial: null }),
  stamps: texts(),
});

/** Stores a `Card`. */
export class CardModel extends MigratedModel<ReturnType<typeof cardSchema>, ChatMessage.Implementation> {
  static override readonly kind = "card";

  static override defineSchema(): ReturnType<typeof cardSchema> {
    return cardSchema();
  }
}
