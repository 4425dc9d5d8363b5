import { applyDelta } from "../../common/actor-delta.ts";
import { asData, type Data, deepClone } from "../../common/objects.ts";
import { CONST } from "../constants.ts";
import { ArrayField, ObjectField, type Schema } from "../data/container-fields.ts";
import { DataModel } from "../data/data-model.ts";
import { NumberField } from "../data/simple-fields.ts";
import { game, generation, Hooks } from "../environment.ts";
import type { Grid, Offset } from "../grid.ts";
import { getProperty } from "../utils.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import { DocumentIdField, flag, number, text } from "./document-fields.ts";
import { Document, withPreparation } from "./document.ts";
import { allOf, currentUser, documentClass, find, lineage } from "./registry.ts";
import type { Scene } from "./scene.ts";
import { prototypeTokenFields } from "./token-fields.ts";
import {
  historyAfter,
  type Movement,
  type MoveOptions,
  planMovement,
  type Position,
  type Waypoint,
} from "./token-movement.ts";
import type { User } from "./user.ts";

export const DEFAULT_LEVEL = { id: "defaultLevel0000", elevation: { base: 0 } };

/** No Region here holds a token. A test puts a listener in a token's `regions` to stand for one. */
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
  declare disposition: number;
  declare texture: { src: string | null };
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare _movementHistory: Waypoint[];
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
      ...(generation === 14 && { level: text(DEFAULT_LEVEL.id), depth: number(1, { min: 0 }) }),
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

  get isSecret(): boolean {
    return (
      this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.actor?.testUserPermission(currentUser(), "OBSERVER")
    );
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

  get scene(): Scene {
    return this.parent as Scene;
  }

  /** In pixels. Rows or columns of hexes overlap by a quarter. */
  getSize(): { width: number; height: number } {
    const { isHexagonal, columns, sizeX, sizeY } = this.scene.grid;
    const span = (spaces: number, overlaps: boolean) => (overlaps && spaces > 1 ? 0.75 * spaces + 0.25 : spaces);
    return { width: span(this.width, columns) * sizeX, height: span(this.height, isHexagonal && !columns) * sizeY };
  }

  getCenterPoint({ x, y, elevation }: Position = this): Position {
    const { width, height } = this.getSize();
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getSnappedPosition({ x, y, elevation }: Position = this): Position {
    const { grid } = this.scene;
    const [right, down] = [grid.sizeX / 2, grid.sizeY / 2];
    const centre = grid.getCenterPoint({ x: x + right, y: y + down });
    return { x: Math.round(centre.x - right), y: Math.round(centre.y - down), elevation };
  }

  /** The spaces whose centres the token covers, and at least one. On hexes its shape is an ellipse. */
  getOccupiedGridSpaceOffsets(position: Position = this): Offset[] {
    const { grid } = this.scene;
    if (grid.isGridless) return [];
    const centre = this.getCenterPoint(this.getSnappedPosition(position));
    const { width, height } = this.getSize();
    const middle = grid.getOffset(centre);
    const reach = Math.ceil(Math.max(this.width, this.height) / 2);
    const steps = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach);
    const covered = steps
      .flatMap((down) => steps.map((right) => ({ i: middle.i + down, j: middle.j + right })))
      .filter((offset) => {
        const { x, y } = grid.getCenterPoint(offset);
        const shares = [Math.abs(x - centre.x) / width, Math.abs(y - centre.y) / height];
        return (grid.isSquare ? Math.max(...shares) : Math.hypot(...shares)) < 0.5;
      });
    const layer = generation === 14 && { k: Math.floor(position.elevation / grid.distance) };
    return (covered.length > 0 ? covered : [middle]).map((offset) => ({ ...offset, ...layer }));
  }

  measureMovementPath(waypoints: Position[]): ReturnType<Grid["measurePath"]> {
    const { sizeX, sizeY } = this.scene.grid;
    const firstSpace = ({ x, y, elevation }: Position) => ({ x: x + sizeX / 2, y: y + sizeY / 2, elevation });
    return this.scene.grid.measurePath(waypoints.map(firstSpace));
  }

  /** Says whether the token moved at all. */
  async move(waypoints: Partial<Waypoint> | Partial<Waypoint>[], options: Data = {}): Promise<boolean> {
    const { method, constrainOptions, ...rest } = options;
    const movement = { [this.id]: { waypoints: [waypoints].flat(), method, constrainOptions } };
    return (await this.update({}, { ...rest, movement })) !== undefined;
  }

  /** Takes back a recorded move and all after it, or else every recorded move. */
  async revertRecordedMovement(movementId?: string): Promise<boolean> {
    const history = this.movementHistory;
    const first = history.findIndex((waypoint) => movementId === undefined || waypoint.movementId === movementId);
    const back = first < 0 ? undefined : history[Math.max(0, first - 1)];
    if (!back) return false;
    const movement = { [this.id]: { waypoints: [{ ...back, action: "displace" }], method: "undo" } };
    return (await this.update({ _movementHistory: history.slice(0, first) }, { movement, isUndo: true })) !== undefined;
  }

  _shouldRecordMovementHistory(): boolean {
    return this.inCombat && Boolean(game.combat?.started);
  }

  async _preUpdateMovement(_movement: Movement, _operation: Data): Promise<boolean | void> {}

  _onUpdateMovement(_movement: Movement, _operation: Data, _user: User | null): void {}

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const asked = asData(options.movement)[this.id] as MoveOptions | undefined;
    const moves = (["x", "y", "elevation"] as const).some((axis) => axis in changes && changes[axis] !== this[axis]);
    if (!asked && !moves) return;
    const movement = planMovement(this, changes, asked);
    Object.assign(changes, movement.destination);
    if (movement.passed.waypoints.length === 0) return;
    if ((await this._preUpdateMovement(movement, options)) === false) return false;
    if (!Hooks.call("preMoveToken", this, movement, options)) return false;
    if (movement.recorded) changes._movementHistory = historyAfter(movement);
    options._movement = { ...asData(options._movement), [this.id]: movement };
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if ("_movementHistory" in changed) Hooks.callAll("recordToken", this);
    const movement = asData(options._movement)[this.id] as Movement | undefined;
    if (!movement) return;
    const user = find<User>("User", userId);
    this._onUpdateMovement(movement, options, user);
    Hooks.callAll("moveToken", this, movement, options, user);
  }

  get movementHistory(): Waypoint[] {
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
