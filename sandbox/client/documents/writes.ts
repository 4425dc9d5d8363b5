import { asData, type Data, deepClone, isPlain } from "../../common/objects.ts";
import type { Action } from "../../common/protocol.ts";
import { DataModelValidationError } from "../data/data-field.ts";
import { game, Hooks, ui } from "../environment.ts";
import { request } from "../services/connection.ts";
import { expandObject, isEmpty } from "../utils.ts";
import type { DocumentCollection } from "./collections.ts";
import type { Document } from "./document.ts";
import { currentUser, packs, pathTo, worldCollections } from "./registry.ts";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

type DocumentClass = typeof Document;

export function collectionOf(documentName: string, { parent, pack }: Operation): DocumentCollection | undefined {
  if (!parent) return pack ? packs.get(pack) : worldCollections.get(documentName);
  return parent.documentName === "Token" ? undefined : parent.getEmbeddedCollection(documentName);
}

export function existing(documentName: string, id: string, operation: Operation): Document | undefined {
  const collection = collectionOf(documentName, operation);
  if (!collection) return operation.parent?.getEmbeddedDocument(documentName, id);
  return collection.get(id) ?? collection.getInvalid(id, { strict: false });
}

async function required({ documentName }: DocumentClass, id: unknown, operation: Operation): Promise<Document> {
  if (typeof id !== "string") throw new Error(`Each ${documentName} to be changed needs an _id.`);
  if (operation.pack && !operation.parent) await packs.get(operation.pack)?.getDocument(id);
  const document = existing(documentName, id, operation);
  if (!document) throw new Error(`${documentName} "${id}" does not exist!`);
  return document;
}

/** Invalid data is reported and skipped: the caller's promise still resolves. */
function unlessInvalid<T>(documentName: string, attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof DataModelValidationError)) throw error;
    const msg = `${documentName} validation errors: ${error.message}`;
    ui.notifications?.error(msg, { console: false });
    Hooks.onError("ClientDatabaseBackend", error, { msg });
    return undefined;
  }
}

async function send(model: DocumentClass, action: Action, data: Data[], operation: Operation): Promise<Document[]> {
  if (data.length === 0) return [];
  const { parent = null, pack = parent?.pack ?? null, ...options } = operation;
  const { documentName } = model;
  model.prepareWrite(action, data, options, parent);
  try {
    const result = await request({ type: "write", action, documentName, parent: pathTo(parent), pack, data, options });
    return (result ?? []) as Document[];
  } catch (error) {
    ui.notifications?.error((error as Error).message, { console: false });
    throw error;
  }
}

function allowedByHook(hook: string, options: Data, ...parameters: unknown[]): boolean {
  return Boolean(options.noHook) || Hooks.call(hook, ...parameters, options, game.userId);
}

function stamp(document: Document): Data {
  const source = document.toObject();
  const versions = { coreVersion: game.version, systemId: game.system.id, systemVersion: game.system.version };
  source._stats = { ...asData(source._stats), ...versions, createdTime: Date.now() };
  if (source.ownership && !document.parent) source.ownership = { ...asData(source.ownership), [game.userId]: 3 };
  return source;
}

export async function createDocuments(
  model: DocumentClass,
  entries: Data[],
  operation: Operation,
): Promise<Document[]> {
  const options: Operation = { render: true, renderSheet: false, ...operation };
  const sources: Data[] = [];
  for (const entry of entries) {
    const data = isPlain(entry) ? expandObject(entry) : (entry as Document).toObject();
    if (!options.keepId) delete data._id;
    const document = unlessInvalid(model.documentName, () => {
      const built = new model(deepClone(data), { parent: options.parent, pack: options.pack });
      const broken = Object.values(built.collections).find((children) => children.invalidDocumentIds.size > 0);
      if (broken) throw new DataModelValidationError(`${broken.field}: holds an invalid document`);
      return built;
    });
    if (!document || (await document._preCreate(data, options, currentUser())) === false) continue;
    if (allowedByHook(`preCreate${model.documentName}`, options, document, data)) sources.push(stamp(document));
  }
  return send(model, "create", sources, options);
}

export async function updateDocuments(
  model: DocumentClass,
  updates: Data[],
  operation: Operation,
): Promise<Document[]> {
  const options: Operation = { diff: true, recursive: true, render: true, ...operation };
  const patches: Data[] = [];
  for (const update of updates) {
    const document = await required(model, update._id, options);
    const changes = expandObject(update);
    if ((await document._preUpdate(changes, options, currentUser())) === false) continue;
    if (!allowedByHook(`preUpdate${model.documentName}`, options, document, changes)) continue;
    const patch = unlessInvalid(model.documentName, () => document.dryRun(changes, options));
    if (patch && !isEmpty(patch)) patches.push({ ...patch, _id: document.id });
  }
  return send(model, "update", patches, options);
}

export async function deleteDocuments(model: DocumentClass, ids: string[], operation: Operation): Promise<Document[]> {
  const options: Operation = { render: true, ...operation };
  const doomed: Data[] = [];
  for (const id of options.deleteAll ? [...(collectionOf(model.documentName, options)?.keys() ?? [])] : new Set(ids)) {
    const document = await required(model, id, options);
    if ((await document._preDelete(options, currentUser())) === false) continue;
    if (allowedByHook(`preDelete${model.documentName}`, options, document)) doomed.push({ _id: id });
  }
  return send(model, "delete", doomed, options);
}
