import { applyDelta } from "../../common/actor-delta.ts";
import { asData, type Data, deepClone } from "../../common/objects.ts";
import { ArrayField, ObjectField, type Schema } from "../data/container-fields.ts";
import { DataModel } from "../data/data-model.ts";
import { NumberField } from "../data/simple-fields.ts";
import { game, generation } from "../environment.ts";
import { getProperty } from "../utils.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import { DocumentIdField, flag, number, text } from "./document-fields.ts";
import { Document, withPreparation } from "./document.ts";
import { allOf, currentUser, documentClass, find, lineage } from "./registry.ts";
import { prototypeTokenFields } from "./token-fields.ts";

export const DEFAULT_LEVEL = { id: "defaultLevel0000", elevation: { base: 0 } };

/** There are no Region documents here. A test puts a listener in a token's `regions` to stand for one. */
interface Region {
  _triggerEvent(name: string, data: Data): Promise<void>;
}

const syntheticActors = new WeakMap<TokenDocument, Actor>();

/** What an unlinked token stores of its own. Write to it through the token's actor. */
class ActorDelta {
  constructor(readonly parent: TokenDocument) {}

  get _source(): Data {
    return asData(this.parent._source.delta);
  }

  get syntheticActor(): Actor | null {
    return this.parent.actorLink ? null : this.parent.actor;
  }

  toObject(): Data {
    return { system: {}, items: [], effects: [], flags: {}, ...deepClone(this._source) };
  }
}

class ActorDeltaField extends ObjectField {
  override initialize(_value: unknown, token: TokenDocument): ActorDelta {
    return new ActorDelta(token);
  }
}

function viewedCombat(): Combat | null {
  return game.combat as unknown as Combat | null;
}

export class TokenDocument extends Document {
  static override documentName = "Token";

  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare texture: { src: string | null };
  declare _movementHistory: Data[];
  readonly regions = new Set<Region>();

  static override defineSchema(): Schema {
    return {
      _id: new DocumentIdField(),
      ...prototypeTokenFields(),
      actorId: new DocumentIdField(),
      delta: new ActorDeltaField(),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      ...(generation === 14 && { level: text(DEFAULT_LEVEL.id) }),
      sort: number(0, { integer: true }),
      hidden: flag(),
      _movementHistory: new ArrayField(new ObjectField()),
    };
  }

  static async createCombatants(tokens: TokenDocument[], { combat = viewedCombat() } = {}): Promise<Document[]> {
    if (!combat && !currentUser().isGM) throw new Error("There is no active encounter in the viewed scene.");
    const scene = tokens[0]?.parent?.id;
    const encounter = combat ?? ((await documentClass("Combat").create({ scene, active: true })) as Combat);
    const joining = [...new Set(tokens)].filter((token) => encounter.getCombatantsByToken(token).length === 0);
    return encounter.createEmbeddedDocuments(
      "Combatant",
      joining.map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden })),
    );
  }

  static async deleteCombatants(tokens: TokenDocument[], { combat = viewedCombat() } = {}): Promise<Document[]> {
    const ids = tokens.flatMap((token) => combat?.getCombatantsByToken(token) ?? []).map(({ id }) => id);
    return combat?.deleteEmbeddedDocuments("Combatant", ids) ?? [];
  }

  get baseActor(): Actor | null {
    return find("Actor", this.actorId);
  }

  /** An unlinked token's actor has the same id as its base. */
  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    if (!syntheticActors.has(this)) {
      const source = applyDelta(base._source, this._source.delta);
      withPreparation(() => new (documentClass("Actor"))(source, { parent: this, strict: false }));
    }
    return syntheticActors.get(this) ?? null;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get object(): unknown {
    const { canvas } = globalThis as { canvas?: { ready: boolean; tokens: { get(id: string): unknown } } };
    const drawn = canvas?.ready && this.parent !== null && this.parent.id === game.scenes.viewed?.id;
    return drawn ? (canvas.tokens.get(this.id) ?? null) : null;
  }

  get combatant(): Combatant | null {
    return viewedCombat()?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  get movementHistory(): Data[] {
    return this._movementHistory;
  }

  async clearMovementHistory(): Promise<void> {
    if (this._movementHistory.length > 0) await this.update({ _movementHistory: [] });
  }

  /** The actor announces itself before it is prepared, so that its preparation can reach `token.actor`. */
  adoptActor(actor: Actor): void {
    if (!syntheticActors.has(this)) syntheticActors.set(this, actor);
  }

  rebuildActor(): void {
    const actor = syntheticActors.get(this);
    const base = this.baseActor;
    if (!actor) return;
    if (!base || this.actorLink || base.id !== actor.id) {
      syntheticActors.delete(this);
      return actor.closeApps();
    }
    actor._source = actor._initializeSource(applyDelta(base._source, this._source.delta));
    withPreparation(() => actor.reset());
  }

  override refreshDependants(options: Data): void {
    // A write to this token's own actor has rebuilt it already.
    if (lineage(options.parent as Document | null).includes(this)) return;
    this.rebuildActor();
    if (options.render !== false) syntheticActors.get(this)?.render();
  }

  override getEmbeddedDocument(name: string, id: string): Document | undefined {
    return name === "Actor" && this.actor?.id === id ? this.actor : undefined;
  }

  override closeApps(): void {
    super.closeApps();
    syntheticActors.get(this)?.closeApps();
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getBarAttribute(bar: string, { alternative }: { alternative?: string } = {}): Data | null {
    const attribute = alternative ?? (asData(this._source[bar]).attribute as string | null);
    const system = this.actor?.system;
    const found = attribute ? getProperty(system, attribute) : undefined;
    const isStored = (path: string) =>
      !(system instanceof DataModel) || system.schema.getField(path) instanceof NumberField;
    if (typeof found === "number")
      return { type: "value", attribute, value: found, editable: isStored(`${attribute}`) };
    if (typeof found !== "object" || !found || !("value" in found && "max" in found)) return null;
    const [value, max] = [found.value, found.max].map((part) => Math.trunc(Number(part ?? 0)));
    return { type: "bar", attribute, value, max, editable: isStored(`${attribute}.value`) };
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    await (this.constructor as typeof TokenDocument)[active ? "createCombatants" : "deleteCombatants"]([this]);
    return this.inCombat;
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (userId !== game.userId) return;
    for (const combat of allOf<Combat>("Combat")) void TokenDocument.deleteCombatants([this], { combat });
  }
}
