import type { Data } from "./objects.ts";

export type Generation = 13 | 14;

/** Where each top-level document is kept, in a stored world and on `game`. The order is that of preparation. */
export const WORLD_COLLECTIONS = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  Macro: "macros",
  ChatMessage: "messages",
} as const;

/** The documents that each document holds, and the field that holds them. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens", Wall: "walls", MeasuredTemplate: "templates", Region: "regions" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

export type World = Record<(typeof WORLD_COLLECTIONS)[keyof typeof WORLD_COLLECTIONS], Data[]> & {
  /** By "namespace.key". */
  settings: Data;
  time: number;
};

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  path?: string;
  ownership?: Record<string, string>;
}

export interface Manifest extends Data {
  id: string;
  title: string;
  version: string;
  compatibility?: { minimum?: string; maximum?: string };
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Data>;
  packs?: PackMetadata[];
  socket?: boolean;
}

export type Action = "create" | "update" | "delete";

/** The ancestors of a document, outermost first. An unlinked token's actor is the child of that token. */
export type Path = [documentName: string, id: string][];

export interface DocumentWrite {
  type: "write";
  action: Action;
  documentName: string;
  parent: Path;
  pack: string | null;
  /** Whole documents, patches with an `_id`, or an `_id` alone. */
  data: Data[];
  options: Data;
}

export interface SettingWrite {
  type: "setting";
  key: string;
  value: unknown;
  options: Data;
}

export interface TimeWrite {
  type: "time";
  delta: number;
  options: Data;
}

export type Write = DocumentWrite | SettingWrite | TimeWrite;
export type Request = Write | { type: "pack"; pack: string } | { type: "sync" };

export interface Emission {
  type: "emit";
  channel: string;
  payload: unknown;
  recipients?: string[];
}

export type ClientMessage = (Request | Emission) & { requestId?: number };

/** A write that was stored. One inside an unlinked token's actor also carries that token's new delta. */
export type Change = Write & { userId: string; revision: number; actorDelta?: Data };

export interface Welcome {
  type: "welcome";
  userId: string;
  activeUsers: string[];
  /** Names the state of the world, so that a seat can tell whether it missed a change. */
  session: string;
  revision: number;
  /** Whether a seat that missed changes carries on regardless. */
  stayStale: boolean;
  manifest: Manifest;
  world: World;
  indexes: Record<string, Data[]>;
}

export type ServerMessage =
  | Welcome
  | { type: "change"; change: Change; requestId?: number }
  | { type: "reply"; requestId: number; result?: unknown; error?: string }
  | { type: "relay"; channel: string; payload: unknown; userId: string }
  | { type: "presence"; userId: string; active: boolean };

/** The subtypes that a manifest allows. Actors and Items have no built-in "base". */
export function subtypesOf(manifest: Manifest, documentName: string): string[] | undefined {
  const declared = Object.keys(manifest.documentTypes?.[documentName] ?? {});
  if (["Actor", "Item"].includes(documentName)) return declared;
  if (["ActiveEffect", "ChatMessage", "Combat", "Combatant"].includes(documentName)) return ["base", ...declared];
  return undefined;
}
