import { asData, type Data } from "../../common/objects.ts";
import { type Schema, SchemaField } from "../data/container-fields.ts";
import { CONFIG, CONST, game, generation, Hooks } from "../environment.ts";
import { expandObject, getProperty, mergeObject } from "../utils.ts";
import { type ActiveEffect, changesOf } from "./active-effect.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { directoryFields, EmbeddedCollectionField, image, subtypeFields } from "./document-fields.ts";
import { Document } from "./document.ts";
import { applyChange, priorityOf } from "./effect-changes.ts";
import type { Item } from "./item.ts";
import { allOf, documentClass } from "./registry.ts";
import type { Scene } from "./scene.ts";
import { prototypeTokenFields } from "./token-fields.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

const basePrepared = new WeakSet<Actor>();

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON: string = CONST.DEFAULT_TOKEN;

  declare img: string;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      ...subtypeFields("Actor"),
      img: image((data: Data) => (this.implementation as typeof Actor).getDefaultArtwork(data).img),
      prototypeToken: new SchemaField(prototypeTokenFields()),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get itemTypes(): Record<string, Item[]> {
    const types = game.documentTypes.Item ?? [];
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  get inCombat(): boolean {
    return game.combat?.combatants.some((combatant) => combatant.actor?.uuid === this.uuid) ?? false;
  }

  override _initializeSource(data: Data): Data {
    const source = super._initializeSource(data);
    asData(source.prototypeToken).name ||= source.name;
    return source;
  }

  override _configure(options: Data): void {
    super._configure(options);
    this.statuses = new Set();
    this.token?.adoptActor(this);
  }

  /** v13's `legacyTransferral` leaves an item's effects where they are, doing nothing. Its copying is not imitated. */
  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    if (generation === 13 && CONFIG.ActiveEffect.legacyTransferral) return;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  applyActiveEffects(phase?: string): void {
    const changes = this.appliedEffects.flatMap(changesOf).filter((change) => change.key && change.phase === phase);
    for (const change of changes.sort((a, b) => priorityOf(a) - priorityOf(b)))
      mergeObject(this.overrides, expandObject(applyChange(this, change)));
  }

  override prepareData(): void {
    this.overrides = {};
    super.prepareData();
    if (generation === 14) this.applyActiveEffects("final");
  }

  override prepareBaseData(): void {
    basePrepared.add(this);
  }

  override prepareEmbeddedDocuments(): void {
    if (!basePrepared.delete(this) && generation === 14)
      throw new Error("Actor#prepareBaseData must call super in v14.");
    super.prepareEmbeddedDocuments();
    this.statuses = new Set(this.appliedEffects.flatMap((effect) => [...effect.statuses]));
    this.applyActiveEffects(generation === 14 ? "initial" : undefined);
  }

  getRollData(): unknown {
    return this.system;
  }

  getDependentTokens({
    scenes = allOf<Scene>("Scene"),
    linked = false,
  }: { scenes?: Scene | Scene[]; linked?: boolean } = {}): TokenDocument[] {
    const tokens = [scenes].flat().flatMap((scene) => scene.tokens.contents);
    if (this.token) return tokens.filter((token) => token === this.token);
    return this.pack ? [] : tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  /** Sees only the viewed scene, and nothing at all without a canvas. */
  getActiveTokens(linked = false, asDocuments = false): unknown[] {
    const drawn = this.getDependentTokens({ linked }).filter((token) => token.object);
    return asDocuments ? drawn : drawn.map((token) => token.object);
  }

  /** An appended number counts only the tokens that the viewed scene already holds. */
  async getTokenDocument(data: Data = {}, context: Data = {}): Promise<TokenDocument> {
    const prototype: Data = { ...asData(this.toObject().prototypeToken), actorId: this.id };
    if (prototype.appendNumber && !prototype.actorLink) {
      const placed = this.getDependentTokens({ scenes: (game.scenes.viewed ?? []) as Scene | Scene[] });
      prototype.name = `${String(prototype.name)} (${placed.length + 1})`;
    }
    return new (documentClass("Token"))(mergeObject(prototype, data), context) as TokenDocument;
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<boolean | Document | Document[] | undefined> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect.`);
    const marks = ({ id, statuses }: ActiveEffect) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId);
    const ids = this.effects.filter(marks).map(({ id }) => id);
    if (ids.length > 0) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return Boolean(active);
    }
    if (active === false) return undefined;
    const effects = documentClass("ActiveEffect") as typeof ActiveEffect;
    const effect = await effects.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return effects.create(effect.toObject(), { parent: this, keepId: true });
  }

  /** A bar is clamped between zero and its maximum. */
  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const found = getProperty(this.system, attribute);
    const bar = found as { value: number; max: number };
    const current = isBar ? bar.value : (found as number);
    const next = isDelta ? current + value : value;
    if (next === current) return this;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(next, 0), bar.max) }
      : { [`system.${attribute}`]: next };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (getProperty(this._source, "prototypeToken.texture.src") !== CONST.DEFAULT_TOKEN) return;
    const { img, texture } = (this.constructor as typeof Actor).getDefaultArtwork(this.toObject());
    this.updateSource({ "prototypeToken.texture.src": this.img === img ? texture.src : this.img });
  }

  override refreshDependants(options: Data): void {
    if (this.isToken) return;
    for (const token of this.getDependentTokens()) token.refreshDependants(options);
  }
}
