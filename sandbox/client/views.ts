import type { Collection } from "./collection.ts";

/** Documents and services as the interface sees them. */
export type Data = Record<string, unknown>;

export interface Renderable {
  render(options?: Data | boolean): unknown;
  close(options?: Data): unknown;
}

export interface FieldView {
  name: string;
  fieldPath: string;
  label: string;
  hint: string;
  required: boolean;
  nullable: boolean;
  initial: unknown;
  blank?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
  step?: number;
  choices?: unknown;
  fields?: Record<string, FieldView>;
  element?: FieldView;
}

export interface DocumentView {
  readonly id: string;
  readonly uuid: string;
  readonly documentName: string;
  readonly parent: DocumentView | null;
  readonly pack: string | null;
  readonly name: string;
  readonly img?: string;
  readonly type?: string;
  readonly system?: Data;
  readonly sort?: number;
  readonly folder?: DocumentView | null;
  readonly _source: Data;
  readonly schema: { fields: Record<string, FieldView> };
  readonly apps: Record<string, Renderable>;
  readonly sheet: Renderable | null;
  readonly isOwner: boolean;
  readonly limited: boolean;
  readonly visible: boolean;
  readonly hasPlayerOwner: boolean;
  testUserPermission(user: UserView, level: string | number, options?: { exact?: boolean }): boolean;
  canUserModify(user: UserView, action: "create" | "update" | "delete"): boolean;
  validate(options?: { changes?: Data; clean?: boolean; fallback?: boolean }): boolean;
  toObject(): Data;
  toDragData(): Data;
  getFlag(scope: string, key: string): unknown;
  update(changes: Data, options?: Data): Promise<unknown>;
  delete(options?: Data): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: Data[], options?: Data): Promise<DocumentView[]>;
  updateEmbeddedDocuments(name: string, changes: Data[], options?: Data): Promise<DocumentView[]>;
  deleteEmbeddedDocuments(name: string, ids: string[], options?: Data): Promise<DocumentView[]>;
}

export interface DocumentClassView {
  readonly documentName: string;
  readonly TYPES: string[];
  create(data: Data, options?: Data): Promise<DocumentView | undefined>;
  createDialog(): Promise<DocumentView | null | undefined>;
  fromDropData(data: Data): Promise<DocumentView>;
}

export interface UserView extends DocumentView {
  readonly role: number;
  readonly color: string;
  readonly active: boolean;
  readonly isGM: boolean;
  readonly isActiveGM: boolean;
  readonly character: ActorView | null;
  /** Slot to macro id. */
  readonly hotbar: Record<string, string>;
  /** Canvas tokens; the board fills it. */
  readonly targets: Set<unknown>;
  can(permission: string): boolean;
  assignHotbarMacro(macro: MacroView | null, slot: number | string, options?: { fromSlot?: number }): Promise<unknown>;
}

export interface EffectView extends DocumentView {
  readonly statuses: Set<string>;
}

export interface ActorView extends DocumentView {
  readonly items: Collection<DocumentView>;
  readonly effects: Collection<EffectView>;
  readonly temporaryEffects: EffectView[];
  readonly statuses: Set<string>;
  readonly isToken: boolean;
  readonly token: TokenView | null;
  getTokenDocument(data?: Data): Promise<TokenView>;
  toggleStatusEffect(id: string, options?: { active?: boolean; overlay?: boolean }): Promise<unknown>;
  modifyTokenAttribute(attribute: string, value: number, isDelta?: boolean, isBar?: boolean): Promise<unknown>;
}

export interface BarView {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

export interface TokenView extends DocumentView {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly hidden: boolean;
  readonly disposition: number;
  readonly displayName: number;
  readonly displayBars: number;
  readonly texture: { src: string | null };
  readonly actorId: string | null;
  readonly actorLink: boolean;
  readonly actor: ActorView | null;
  readonly combatant: CombatantView | null;
  readonly inCombat: boolean;
  /** Whatever `canvas.tokens.get(id)` gives while the token's scene is viewed. */
  readonly object: unknown;
  getBarAttribute(bar: string): BarView | null;
  toggleCombatant(options?: { active?: boolean }): Promise<boolean>;
}

export interface SceneView extends DocumentView {
  readonly active: boolean;
  readonly tokens: Collection<TokenView>;
  readonly grid: { size: number; distance: number; units: string };
  readonly dimensions: Record<
    "width" | "height" | "size" | "distance" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight",
    number
  >;
  /** Makes this `game.scenes.viewed`, then calls `canvas.draw(scene)` if the canvas has it. */
  view(): Promise<unknown>;
  activate(): Promise<unknown>;
}

export interface CombatantView extends DocumentView {
  readonly initiative: number | null;
  readonly hidden: boolean;
  readonly defeated: boolean;
  readonly isDefeated: boolean;
  readonly actor: ActorView | null;
  readonly token: TokenView | null;
  readonly players: UserView[];
}

export interface CombatView extends DocumentView {
  readonly round: number;
  readonly turn: number | null;
  readonly active: boolean;
  readonly started: boolean;
  readonly scene: SceneView | null;
  readonly combatants: Collection<CombatantView>;
  readonly turns: CombatantView[];
  readonly combatant: CombatantView | undefined;
  activate(): Promise<unknown>;
  startCombat(): Promise<unknown>;
  endCombat(): Promise<unknown>;
  nextTurn(): Promise<unknown>;
  previousTurn(): Promise<unknown>;
  nextRound(): Promise<unknown>;
  previousRound(): Promise<unknown>;
  rollInitiative(ids: string | string[]): Promise<unknown>;
  rollAll(): Promise<unknown>;
  rollNPC(): Promise<unknown>;
  resetAll(): Promise<unknown>;
}

export interface MessageView extends DocumentView {
  readonly author: UserView | null;
  readonly timestamp: number;
  readonly isContentVisible: boolean;
  renderHTML(options?: Data): Promise<HTMLElement>;
}

export interface MacroView extends DocumentView {
  execute(scope?: Data): Promise<unknown>;
}

export interface IndexEntry extends Data {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
  type?: string;
}

export interface PackView {
  readonly collection: string;
  readonly documentName: string;
  readonly title: string;
  readonly locked: boolean;
  readonly visible: boolean;
  readonly index: Collection<IndexEntry>;
  getDocument(id: string): Promise<DocumentView | undefined>;
}

export interface WorldCollectionView<T> extends Collection<T> {
  /** Applications that are rendered again whenever a document here changes. */
  readonly apps: Renderable[];
  fromCompendium(document: DocumentView | Data, options?: Data): Data;
  importFromCompendium(pack: PackView, id: string, changes?: Data, options?: Data): Promise<T | undefined>;
}

export interface SettingView {
  id: string;
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Data, userId: string) => unknown;
}

export interface MenuView {
  namespace: string;
  key: string;
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => Renderable;
}

export interface SheetRegistration {
  id: string;
  cls: new (options: { document: never }) => Renderable;
  default?: boolean;
  label?: string;
}

export interface DocumentConfig extends Data {
  documentClass: DocumentClassView;
  dataModels: Data;
  /** Subtype, then sheet id. */
  sheetClasses: Record<string, Record<string, SheetRegistration>>;
  typeLabels: Record<string, string>;
}

export interface StatusView extends Data {
  id: string;
  name: string;
  img: string;
}
