import type { Data } from "../../common/objects.ts";
import type { Schema } from "../data/container-fields.ts";
import { game, generation, Hooks, ui } from "../environment.ts";
import type { Actor } from "./actor.ts";
import { WorldCollection } from "./collections.ts";
import { CombatControls } from "./combat-controls.ts";
import { type CombatState, runTurnEvents } from "./combat-turns.ts";
import type { Combatant } from "./combatant.ts";
import * as fields from "./document-fields.ts";
import type { DescendantEvent } from "./document.ts";
import { allOf, currentUser } from "./registry.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";

export class Combat extends CombatControls {
  static override documentName = "Combat";

  declare active: boolean;
  declare scene: Scene | null;
  declare current: CombatState;
  declare previous: CombatState;

  static override defineSchema(): Schema {
    return {
      ...fields.commonFields(),
      ...fields.subtypeFields("Combat", "base"),
      ...(generation === 14 ? { name: fields.text() } : {}),
      scene: new fields.ForeignDocumentField("Scene"),
      combatants: new fields.EmbeddedCollectionField("Combatant"),
      active: fields.flag(),
      round: fields.number(0, { integer: true, min: 0 }),
      turn: fields.number(0, { integer: true, min: 0, nullable: true, initial: null }),
      sort: fields.number(0, { integer: true }),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active && (!this.scene || this.scene.id === game.scenes.current?.id);
  }

  override get visible(): boolean {
    return true;
  }

  override _configure(options: Data): void {
    super._configure(options);
    this.turns = [];
  }

  /** The order is sorted once here, and again only when the combatants change. */
  override prepareDerivedData(): void {
    if (this.combatants.size > 0 && this.turns.length === 0) this.setupTurns();
  }

  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    // An index past the end is the next round's first turn, in memory only.
    if (this.turn !== null && this.turn >= this.turns.length) [this.turn, this.round] = [0, this.round + 1];
    this.current = this._getCurrentState();
    this.previous ??= this.current;
    return this.turns;
  }

  /** Called unbound: `this` is undefined. */
  _sortCombatants(this: void, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _getCurrentState(): CombatState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  /** A world actor also matches the unlinked tokens that were made from it. */
  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  async activate(options: Data = {}): Promise<unknown> {
    const others = allOf<Combat>("Combat").filter((other) => other.active && other !== this);
    const updates = [...others.map(({ id }) => ({ _id: id, active: false })), { _id: this.id, active: true }];
    return Combat.updateDocuments(updates, options);
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEnter(_combatant: Combatant): Promise<void> {}
  async _onExit(_combatant: Combatant): Promise<void> {}

  async _clearMovementHistoryOnStartTurn({ token }: Combatant, _context: Data): Promise<void> {
    await token?.clearMovementHistory();
  }

  /** The events run for the active GM alone, so with no GM connected they are lost. */
  async _manageTurnEvents(): Promise<void> {
    const { previous, current } = this;
    if (!this.started) return;
    if (currentUser().isActiveGM) await runTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    this.#renderTracker(options, game.combat ? {} : { combat: this });
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    this.#follow(options, "combatants" in changed, changed.active && this.isActive ? { combat: this } : {});
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this.#renderTracker(options);
  }

  override _onCreateDescendantDocuments(...event: DescendantEvent): void {
    super._onCreateDescendantDocuments(...event);
    this.#follow(event[4], true);
    if (currentUser().isActiveGM) for (const combatant of event[2]) void this._onEnter(combatant as Combatant);
  }

  override _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    super._onUpdateDescendantDocuments(...event);
    this.#follow(event[4], true);
  }

  override _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    super._onDeleteDescendantDocuments(...event);
    this.#follow(event[4], true);
    if (currentUser().isActiveGM) for (const combatant of event[2]) void this._onExit(combatant as Combatant);
  }

  #follow(options: Data, reorder: boolean, tracker: Data = {}): void {
    const before = this.current ?? this._getCurrentState();
    if (reorder) this.setupTurns();
    this.current = this._getCurrentState();
    if (before.round !== this.round || before.combatantId !== this.current.combatantId) {
      this.previous = before;
      if (options.turnEvents !== false) void this._manageTurnEvents();
    }
    this.#renderTracker(options, tracker);
  }

  #renderTracker(options: Data, tracker: Data = {}): void {
    if (options.render !== false) void ui.combat?.render(tracker);
  }
}

export class CombatEncounters extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene.id === game.scenes.current?.id);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return (ui.combat ? this.get(ui.combat.viewed?.id) : this.active) ?? null;
  }
}
