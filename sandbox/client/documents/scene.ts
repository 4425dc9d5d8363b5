import type { Data } from "../../common/objects.ts";
import { type Schema, SchemaField } from "../data/container-fields.ts";
import { game, generation } from "../environment.ts";
import { Grid, type GridData } from "../grid.ts";
import { type EmbeddedCollection, WorldCollection } from "./collections.ts";
import { directoryFields, EmbeddedCollectionField, flag, number, text } from "./document-fields.ts";
import { Document } from "./document.ts";
import type { MeasuredTemplateDocument, RegionDocument, WallDocument } from "./scene-objects.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

let viewedId: string | undefined;

export class Scene extends Document {
  static override documentName = "Scene";

  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: Grid;
  declare tokens: EmbeddedCollection<TokenDocument>;
  declare walls: EmbeddedCollection<WallDocument>;
  declare regions: EmbeddedCollection<RegionDocument>;
  declare templates?: EmbeddedCollection<MeasuredTemplateDocument>;

  static override defineSchema(): Schema {
    const {
      type = 1,
      distance = 1,
      units = "",
    } = (game.system.grid ?? {}) as { type?: number; distance?: number; units?: string };
    return {
      ...directoryFields(),
      active: flag(),
      navigation: flag(true),
      tokenVision: flag(true),
      backgroundColor: text("#999999"),
      width: number(4000, { integer: true, positive: true }),
      height: number(3000, { integer: true, positive: true }),
      padding: number(0.25, { min: 0, max: 0.5, step: 0.05 }),
      grid: new SchemaField({
        type: number(type, { choices: [0, 1, 2, 3, 4, 5] }),
        size: number(100, { integer: true, min: 20 }),
        distance: number(distance, { positive: true }),
        units: text(units),
      }),
      tokens: new EmbeddedCollectionField("Token"),
      walls: new EmbeddedCollectionField("Wall"),
      regions: new EmbeddedCollectionField("Region"),
      ...(generation === 13 && { templates: new EmbeddedCollectionField("MeasuredTemplate") }),
    };
  }

  /** The rule for diagonals is the world's, which here is always the manifest's. */
  override prepareBaseData(): void {
    const { diagonals = 0 } = (game.system.grid ?? {}) as Partial<GridData>;
    this.grid = new Grid({ ...(this._source.grid as GridData), diagonals });
  }

  get isView(): boolean {
    return this.id === viewedId;
  }

  /** Padding surrounds the scene in whole grid squares, so its corner is not the canvas's origin. */
  get dimensions(): Data {
    const { size, distance, units } = this.grid;
    const sceneX = Math.ceil((this.width * this.padding) / size) * size;
    const sceneY = Math.ceil((this.height * this.padding) / size) * size;
    const canvas = { width: this.width + 2 * sceneX, height: this.height + 2 * sceneY };
    const sceneRect = { x: sceneX, y: sceneY, width: this.width, height: this.height };
    return {
      ...canvas,
      size,
      distance,
      units,
      distancePixels: size / distance,
      sceneX,
      sceneY,
      sceneWidth: this.width,
      sceneHeight: this.height,
      sceneRect,
    };
  }

  async activate(): Promise<unknown> {
    return this.active ? this : this.update({ active: true });
  }

  async view(): Promise<this> {
    if (game.settings.get("core", "noCanvas")) return this;
    viewedId = this.id;
    const { canvas } = globalThis as { canvas?: { draw?(scene: Scene): unknown } };
    if (canvas && "draw" in canvas) await canvas.draw?.(this);
    return this;
  }

  /** A scene that does not say otherwise is activated if no other is active. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) this.#takeOver();
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active) this.#takeOver();
  }

  #takeOver(): void {
    for (const other of this.collection ?? []) if (other !== this) other.updateSource({ active: false });
    void this.view();
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  /** Without a canvas no scene is viewed. */
  get viewed(): Scene | undefined {
    return this.get(viewedId);
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }

  viewActive(): void {
    if (!game.settings.get("core", "noCanvas")) viewedId = this.active?.id;
  }
}
