import type { Collection } from "./collection.ts";
import { strict } from "./strict.ts";
import type { Manifest } from "../common/protocol.ts";
import type * as View from "./views.ts";

export { Collection } from "./collection.ts";
export { CONST } from "./constants.ts";
export { Hooks } from "./hooks.ts";
export { strict };
export type * from "./views.ts";

/** The server writes this into the page, ahead of every script. */
declare const SANDBOX: { generation: 13 | 14; prefix: string; modules: Manifest[] };

export const { generation, prefix, modules } = SANDBOX;

export interface Game extends View.Data {
  ready: boolean;
  version: string;
  release: { generation: number; build: number };
  system: View.Data & { id: string; title: string; version: string };
  world: { id: string; title: string };
  documentTypes: Record<string, string[]>;
  user: View.UserView;
  userId: string;
  users: View.WorldCollectionView<View.UserView> & { activeGM: View.UserView | null };
  actors: View.WorldCollectionView<View.ActorView>;
  items: View.WorldCollectionView<View.DocumentView>;
  folders: View.WorldCollectionView<View.DocumentView>;
  macros: View.WorldCollectionView<View.MacroView>;
  messages: View.WorldCollectionView<View.MessageView>;
  scenes: View.WorldCollectionView<View.SceneView> &
    Record<"active" | "current" | "viewed", View.SceneView | undefined>;
  combats: View.WorldCollectionView<View.CombatView> & {
    /** The encounters of the viewed scene, and those of no scene. */
    combats: View.CombatView[];
    active: View.CombatView | undefined;
  };
  /** `ui.combat.viewed` once the tracker exists, and the active encounter before that. */
  readonly combat: View.CombatView | null;
  packs: Collection<View.PackView>;
  time: { readonly worldTime: number; advance(seconds: number, options?: View.Data): Promise<number> };
  i18n: {
    lang: string;
    /** Nested by the dots in each key. The interface may merge its own keys in. */
    translations: View.Data;
    has(key: string): boolean;
    localize(key: string): string;
    format(key: string, data?: View.Data): string;
  };
  settings: {
    settings: Map<string, View.SettingView>;
    menus: Map<string, View.MenuView>;
    register(namespace: string, key: string, setting: Partial<View.SettingView>): void;
    get(namespace: string, key: string): unknown;
    set(namespace: string, key: string, value: unknown): Promise<unknown>;
  };
}

export type DocumentName =
  | "ActiveEffect"
  | "Actor"
  | "ChatMessage"
  | "Combat"
  | "Combatant"
  | "Folder"
  | "Item"
  | "JournalEntry"
  | "JournalEntryPage"
  | "Macro"
  | "MeasuredTemplate"
  | "Region"
  | "RollTable"
  | "Scene"
  | "TableResult"
  | "Token"
  | "User"
  | "Wall";

export interface Config extends View.Data, Record<DocumentName, View.DocumentConfig> {
  statusEffects: View.StatusView[];
  specialStatusEffects: Record<string, string>;
  sounds: { dice: string };
  time: { roundTime: number; turnTime: number };
  Dice: View.Data;
  TextEditor: {
    enrichers: {
      pattern: RegExp;
      enricher(match: RegExpMatchArray): Promise<HTMLElement | null> | HTMLElement | null;
    }[];
  };
}

export interface Interface extends View.Data {
  notifications?: Record<"info" | "warn" | "error", (message: string, options?: View.Data) => unknown>;
  chat?: {
    postOne(message: View.MessageView, options?: View.Data): unknown;
    updateMessage(message: View.MessageView, options?: View.Data): unknown;
    deleteMessage(id: string, options?: View.Data): unknown;
  };
  combat?: { viewed?: View.CombatView | null; render(options?: View.Data): unknown };
}

/** These are filled in as the client boots. Until a member is there, reading it throws. */
export const game = strict("game", {} as Game);
export const CONFIG = strict("CONFIG", {} as Config);
export const foundry = strict("foundry", {} as View.Data);
export const ui: Interface = {};
