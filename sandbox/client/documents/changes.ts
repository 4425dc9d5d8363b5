import { type Data, deepClone } from "../../common/objects.ts";
import { patched } from "../../common/patch.ts";
import { type Change, type DocumentWrite, EMBEDDED } from "../../common/protocol.ts";
import { fromPatch } from "../data/operators.ts";
import { Hooks } from "../environment.ts";
import { CompendiumCollection } from "./compendium.ts";
import { type Document, withoutPreparation } from "./document.ts";
import { follow, lineage } from "./registry.ts";
import type { TokenDocument } from "./token.ts";
import { collectionOf, existing, type Operation } from "./writes.ts";

type DocumentChange = Change & DocumentWrite;

const EVENTS = { create: "Create", update: "Update", delete: "Delete" } as const;

function guarded(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    Hooks.onError("ClientDatabaseBackend", error, { msg: "Error thrown while handling a change." });
  }
}

/** Changes the sources, and gives the document for each entry of the change. */
function store({ action, documentName, data }: DocumentChange, place: Operation): (Document | undefined)[] {
  const collection = collectionOf(documentName, place);
  return data.map((entry) => {
    if (action === "create") return collection?.add(entry);
    const id = String(entry._id);
    const document = existing(documentName, id, place);
    if (action === "delete") collection?.remove(id);
    else if (collection instanceof CompendiumCollection) collection.indexEntry(entry);
    if (action === "delete" || !document) return document;
    if (!collection?.has(id)) return collection?.add(patched(document._source, entry));
    document.patchSource(deepClone(entry));
    return document;
  });
}

/** An unlinked token's actor is rebuilt from the delta that the server stored. */
function storeDelta(change: DocumentChange, place: Operation): (Document | undefined)[] {
  const look = () => change.data.map(({ _id }) => existing(change.documentName, String(_id), place));
  const before = look();
  const token = lineage(place.parent).find(({ documentName }) => documentName === "Token") as TokenDocument;
  token._source.delta = change.actorDelta;
  token.rebuildActor();
  return change.action === "delete" ? before : look();
}

function prepare(change: DocumentChange, parent: Document | null, documents: Document[]): void {
  // A token is prepared by itself, so that moving one does not prepare every other.
  const root = parent?.documentName === "Scene" ? undefined : lineage(parent).at(-1);
  if (root) root.reset();
  else if (change.action !== "delete") for (const document of documents) document.reset();
}

/** Applies a stored write on this client, then runs the callbacks and hooks that every client runs. */
export function applyDocumentChange(change: DocumentChange): Document[] {
  const { action, documentName, pack, userId } = change;
  const parent = follow(change.parent, pack);
  if (change.parent.length > 0 && !parent) return [];
  const options: Operation = { ...change.options, parent, pack };
  const found = change.actorDelta ? storeDelta(change, options) : withoutPreparation(() => store(change, options));
  const documents = found.filter((document) => document !== undefined);
  const entries = change.data.filter((_, index) => found[index]).map(fromPatch);
  if (documentName === "Combatant" && "combatTurn" in options) parent?.patchSource({ turn: options.combatTurn });
  if (!change.actorDelta) prepare(change, parent, documents);
  for (const document of [...documents, ...lineage(parent)]) guarded(() => document.refreshDependants(options));

  for (const [index, document] of documents.entries()) {
    const entry = entries[index] as Data;
    guarded(() => {
      if (action === "delete") document._onDelete(options, userId);
      else document[`_on${EVENTS[action]}`](entry, options, userId);
    });
    Hooks.callAll(action + documentName, document, ...(action === "update" ? [entry] : []), options, userId);
  }

  const field = parent && EMBEDDED[parent.documentName]?.[documentName];
  if (field) {
    const data = action === "delete" ? documents.map(({ id }) => id) : entries;
    for (const ancestor of lineage(parent)) {
      guarded(() =>
        ancestor[`_on${EVENTS[action]}DescendantDocuments`](parent, field, documents, data, options, userId),
      );
    }
  }
  if (options.render !== false)
    collectionOf(documentName, options)?.render(false, { renderContext: action + documentName, renderData: entries });
  return documents;
}
