import { asData, asList, type Data } from "./objects.ts";
import { splitKey } from "./patch.ts";
import type { Action } from "./protocol.ts";

/** A document as both the server and a seat can describe it. */
export interface Subject {
  documentName: string;
  _source: Data;
  parent: Subject | null;
}

export type Lookup = (documentName: "Actor" | "Scene", id: unknown) => Data | undefined;

const NONE = 0;
const OWNER = 3;
const ASSISTANT = 3;
const LOCKED = 2;

const PLAYER_FIELDS: Record<string, string[]> = {
  Combat: ["_id", "round", "turn"],
  Combatant: ["_id", "initiative", "flags", "defeated", "system"],
};
const GM_FIELDS = ["ownership", "role", "author"];

export function isGM(user: Data): boolean {
  return Number(user.role) >= ASSISTANT;
}

function granted(user: Data, ownership: unknown): number {
  const levels = asData(ownership);
  return Number(levels[String(user._id)] ?? levels.default ?? NONE);
}

function tokenLevel(user: Data, token: Data, lookup: Lookup): number {
  const own = token.actorLink ? {} : asData(asData(token.delta).ownership);
  return granted(user, { ...asData(lookup("Actor", token.actorId)?.ownership), ...own });
}

export function ownershipLevel(user: Data, { documentName, _source: source, parent }: Subject, lookup: Lookup): number {
  if (isGM(user)) return OWNER;
  if (documentName === "User") return source._id === user._id ? OWNER : NONE;
  if (source.author === user._id) return OWNER;
  if (documentName === "Token") return tokenLevel(user, source, lookup);
  if (documentName === "Combatant") {
    const token = asList(lookup("Scene", source.sceneId)?.tokens).find(({ _id }) => _id === source.tokenId);
    return tokenLevel(user, token ?? source, lookup);
  }
  return parent ? ownershipLevel(user, parent, lookup) : granted(user, source.ownership);
}

export function mayWrite(user: Data, action: Action, subject: Subject, patch: Data, lookup: Lookup): boolean {
  if (isGM(user)) return true;
  const { documentName, parent, _source: source } = subject;
  const owns = ownershipLevel(user, subject, lookup) === OWNER;
  if (action !== "update") {
    if (documentName === "ChatMessage" || documentName === "Macro") return source.author === user._id;
    return owns && parent !== null && documentName !== "Token";
  }
  const fields = Object.keys(patch).map((key) => splitKey(key)[1]);
  if (fields.some((field) => GM_FIELDS.includes(field))) return false;
  if (documentName === "Wall")
    return fields.every((field) => field === "_id" || field === "ds") && ![source.ds, patch.ds].includes(LOCKED);
  const allowed = PLAYER_FIELDS[documentName];
  return (owns || documentName === "Combat") && fields.every((field) => allowed?.includes(field) ?? true);
}
