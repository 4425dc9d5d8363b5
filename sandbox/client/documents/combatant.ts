import { asList, type Data, randomID } from "../../common/objects.ts";
import { patched } from "../../common/patch.ts";
import type { Schema } from "../data/container-fields.ts";
import { NumberField } from "../data/simple-fields.ts";
import { Roll } from "../dice/roll.ts";
import { CONFIG, CONST, game } from "../environment.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { commonFields, DocumentIdField, flag, image, subtypeFields, text } from "./document-fields.ts";
import { Document } from "./document.ts";
import { allOf, find } from "./registry.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends Document {
  static override documentName = "Combatant";

  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      ...subtypeFields("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: image(),
      initiative: new NumberField({ required: true }),
      hidden: flag(),
      defeated: flag(),
    };
  }

  /** When the order is about to change, `combatTurn` keeps the turn with whoever has it. */
  static override prepareWrite(action: string, data: Data[], options: Data, parent: Document | null): void {
    const combat = parent as Combat;
    const current = combat.combatant;
    if (!current || "combatTurn" in options) return;
    const entries = new Map(asList(combat._source.combatants).map((source) => [source._id, source]));
    for (const entry of data) {
      const _id = entry._id ?? randomID();
      if (action === "delete") entries.delete(_id);
      else entries.set(_id, { ...patched(entries.get(_id) ?? {}, entry), _id });
    }
    const { turns } = combat.clone({ combatants: [...entries.values()] }, { keepId: true, strict: false }) as Combat;
    const successor = combat.turns.slice(combat.turn ?? 0).find(({ id }) => entries.has(id));
    const turn = turns.findIndex(({ id }) => id === successor?.id);
    if (turn !== combat.turn) options.combatTurn = turn >= 0 ? turn : turns.length || null;
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return (find<Scene>("Scene", this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : find("Actor", this.actorId);
  }

  get players(): User[] {
    return allOf<User>("User").filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED ?? "") ?? false);
  }

  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "Unknown Combatant";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
    this.actorId ??= this.token?.actorId ?? null;
  }

  _getInitiativeFormula(): string {
    return String((CONFIG.Combat.initiative as Data).formula ?? game.system.initiative);
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), this.actor?.getRollData() as Data);
  }

  async rollInitiative(formula?: string): Promise<unknown> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
