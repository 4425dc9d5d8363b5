import { applyDelta, mergeEntries } from "../common/actor-delta.ts";
import { asData, asList, type Data, deepClone } from "../common/objects.ts";
import { patched } from "../common/patch.ts";
import type { Lookup, Subject } from "../common/permissions.ts";
import { EMBEDDED } from "../common/protocol.ts";

/** Somewhere that documents of one kind are stored. */
export interface Container {
  find(id: unknown): Data | undefined;
  put(source: Data): void;
  patch(patch: Data): void;
  remove(id: unknown): void;
}

/** A list that is read afresh each time, and saved whole. */
export function listContainer(read: () => Data[], save: (entries: Data[]) => void): Container {
  const find = (id: unknown) => read().findLast(({ _id }) => _id === id);
  const put = (source: Data) => {
    const index = read().findLastIndex(({ _id }) => _id === source._id);
    save(index < 0 ? [...read(), source] : read().with(index, source));
  };
  return {
    find,
    put,
    patch: (patch) => put(patched(find(patch._id) ?? {}, patch)),
    remove: (id) => save(read().filter(({ _id }) => _id !== id)),
  };
}

/** The items or effects of an unlinked token's actor. One that is edited is copied whole into the delta. */
function deltaContainer(tokens: Container, tokenId: unknown, base: Data, field: string): Container {
  const own = listContainer(
    () => asList(asData(tokens.find(tokenId)?.delta)[field]),
    (entries) => tokens.patch({ _id: tokenId, delta: { [field]: entries } }),
  );
  const find = (id: unknown) =>
    mergeEntries(base[field], asData(tokens.find(tokenId)?.delta)[field]).find(({ _id }) => _id === id);
  const isInherited = (id: unknown) => asList(base[field]).some(({ _id }) => _id === id);
  return {
    find,
    put: own.put,
    patch: (patch) => own.put(patched(deepClone(find(patch._id) ?? {}), patch)),
    remove: (id) => (isInherited(id) ? own.put({ _id: id, _tombstone: true }) : own.remove(id)),
  };
}

function syntheticActorContainer(tokens: Container, tokenId: unknown, base: Data | undefined): Container {
  const refuse = () => {
    throw new Error("A token's actor cannot be created or deleted.");
  };
  return {
    find: (id) => (base && id === base._id ? applyDelta(base, tokens.find(tokenId)?.delta) : undefined),
    patch: ({ _id: _actorId, ...delta }) => tokens.patch({ _id: tokenId, delta }),
    put: refuse,
    remove: refuse,
  };
}

export interface Place extends Subject {
  parent: Place | null;
  container: Container;
}

/** Where a stored document keeps its children of one kind. */
export function childContainer(place: Place, documentName: string, lookup: Lookup): Container {
  const { container, _source: source, parent } = place;
  if (place.documentName === "Token" && documentName === "Actor") {
    return syntheticActorContainer(container, source._id, lookup("Actor", source.actorId));
  }
  const field = EMBEDDED[place.documentName]?.[documentName];
  if (!field) throw new Error(`${documentName} is not embedded in ${place.documentName}.`);
  if (parent?.documentName === "Token") {
    return deltaContainer(parent.container, parent._source._id, lookup("Actor", source._id) ?? {}, field);
  }
  return listContainer(
    () => asList(container.find(source._id)?.[field]),
    (entries) => container.patch({ _id: source._id, [field]: entries }),
  );
}
