import { asData, type Data, deepClone } from "../../common/objects.ts";
import { ObjectField, type Schema, SetField } from "../data/container-fields.ts";
import { StringField } from "../data/simple-fields.ts";
import { CONFIG, CONST, game, generation } from "../environment.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { commonFields, flag, image, number, requiredName, subtypeFields, text } from "./document-fields.ts";
import { Document } from "./document.ts";
import { changesField, type EffectChange, migrateChanges } from "./effect-changes.ts";
import { effectRegistry } from "./effect-registry.ts";
import type { User } from "./user.ts";

const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };
if (generation === 14) Object.assign(CONST, { ACTIVE_EFFECT_SHOW_ICON: SHOW_ICON });

/** A status marker, and changes to its actor's prepared data. */
export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  static registry = generation === 14 ? effectRegistry : undefined;

  declare statuses: Set<string>;
  declare disabled: boolean;
  declare transfer: boolean;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      ...subtypeFields("ActiveEffect", "base"),
      name: requiredName(),
      img: image(),
      description: text(),
      ...(generation === 13 && { changes: changesField() }),
      disabled: flag(),
      transfer: flag(true),
      duration: new ObjectField(),
      ...(generation === 14 && { start: new ObjectField() }),
      origin: new StringField({ nullable: true, blank: false, initial: null }),
      sort: number(0),
      ...(generation === 14 && { showIcon: number(SHOW_ICON.CONDITIONAL, { choices: Object.values(SHOW_ICON) }) }),
      statuses: new SetField(new StringField({ required: true, blank: false })),
    };
  }

  static override migrateData(source: Data): Data {
    return generation === 14 ? migrateChanges(source) : source;
  }

  static async fromStatusEffect(statusId: string, context: Data = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect.`);
    const statuses = [...new Set([statusId, ...((status.statuses ?? []) as string[])])];
    const data = { ...deepClone({ ...status }), name: game.i18n.localize(status.name), statuses };
    return new this.implementation(data, context) as ActiveEffect;
  }

  /** In v14 an effect with a duration notes when it starts, and unless told otherwise ends at the start of a turn. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const duration = asData(this._source.duration);
    if (generation === 13 || Object.keys(duration).length === 0) return;
    const combat = game.combat as unknown as Combat | null;
    const now = {
      time: game.time.worldTime,
      combat: combat?.id,
      round: combat?.round,
      combatant: combat?.combatant?.id,
    };
    this.updateSource({
      start: { ...now, ...asData(this._source.start) },
      duration: { expiry: "turnStart", ...duration },
    });
  }

  /** The end of a turn is found by its index, which is wrong once the order has changed. */
  isExpiryEvent(event: string, context: Data = {}): boolean {
    const [{ expiry }, start] = [asData(this._source.duration), asData(this._source.start)];
    const combat = (context.combat ?? game.combat) as Combat | null;
    const [own] = combat?.getCombatantsByActor(this.target as Actor) ?? [];
    if (event === "updateWorldTime") return !expiry || (!own && expiry !== "combatStart");
    if (event !== expiry || !combat || !own) return false;
    const awaited = (start.combat === combat.id && start.combatant) || own.id;
    if (event === "turnEnd") return combat.turns[combat.previous.turn ?? -1]?.id === awaited;
    return event !== "turnStart" || combat.combatant?.id === awaited;
  }

  get isSuppressed(): boolean {
    return generation === 14 && asData(this._source.duration).expired === true;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  /** The actor that it changes, or the item if it is not transferred. */
  get target(): Document | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  /** Whether a token shows its icon. In v14 a status is not enough. */
  get isTemporary(): boolean {
    return generation === 14 ? this._source.showIcon === SHOW_ICON.ALWAYS : this.statuses.size > 0;
  }
}

export function changesOf(effect: ActiveEffect): EffectChange[] {
  return ((generation === 14 ? effect.system : effect) as { changes: EffectChange[] }).changes;
}
