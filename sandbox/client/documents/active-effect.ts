import { type Data, deepClone } from "../../common/objects.ts";
import { ObjectField, type Schema, SetField } from "../data/container-fields.ts";
import { StringField } from "../data/simple-fields.ts";
import { CONFIG, game } from "../environment.ts";
import { commonFields, flag, image, number, requiredName, subtypeFields, text } from "./document-fields.ts";
import { Document } from "./document.ts";

/** A status marker. Changes and durations are not imitated. */
export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  declare statuses: Set<string>;
  declare disabled: boolean;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      ...subtypeFields("ActiveEffect", "base"),
      name: requiredName(),
      img: image(),
      description: text(),
      disabled: flag(),
      duration: new ObjectField(),
      origin: new StringField({ nullable: true, blank: false, initial: null }),
      sort: number(0),
      statuses: new SetField(new StringField({ required: true, blank: false })),
    };
  }

  static async fromStatusEffect(statusId: string, context: Data = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect.`);
    const statuses = [...new Set([statusId, ...((status.statuses ?? []) as string[])])];
    const data = { ...deepClone({ ...status }), name: game.i18n.localize(status.name), statuses };
    return new this.implementation(data, context) as ActiveEffect;
  }

  get active(): boolean {
    return !this.disabled;
  }

  get isTemporary(): boolean {
    return this.statuses.size > 0;
  }
}
