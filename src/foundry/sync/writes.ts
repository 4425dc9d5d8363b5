import { applyChanges, copyOf, reversed } from "../../engine/changes.ts";
import { updatesBetween } from "../../files/stored/from-fighter.ts";
import { cutOffsUpdate } from "../cut-offs.ts";
import { announceTurn } from "../documents/turn-events.ts";
import { withoutEffects } from "../effects.ts";
import { actorByKey, fighterOf } from "../fighters.ts";
import { messageData } from "../applications/cards/message-data.ts";
import type { Card } from "../../play/card.ts";
import type { Write } from "../../play/draft/plan.ts";
import { recordsCleared } from "../map/fresh-moves.ts";
import { additions, isItemWritten, oppositeOf, sendItems } from "./holding-writes.ts";
import { isTokenAt, moveBack, sendMove } from "./token-writes.ts";

/** Any document that takes stamps. */
interface Stamped {
  name?: string | null;
  system: { stamps: string[] };
  _source: object;
  update(data: object, options?: object): Promise<unknown>;
}

type WriteOf<Kind extends Write["kind"]> = Extract<Write, { kind: Kind }>;

const STAMPS_KEPT = 4;

function documentOf(write: Write): Stamped | undefined {
  let found: unknown;
  if (write.kind === "encounter") found = game.combats.get(write.encounter);
  else if (write.kind === "card") found = game.messages.get(write.message);
  else if (write.kind === "award") found = actorByKey(write.key);
  else if (write.kind === "fighter" || write.kind === "quantity") {
    const actor = actorByKey(write.key);
    found = write.item === null ? actor : actor?.items.get(write.item);
  }
  return (found ?? undefined) as Stamped | undefined;
}

/** Whether an update is part of a plan, since each of those carries a stamp. */
export function isByWriter(changed: object): boolean {
  return foundry.utils.hasProperty(changed, "system.stamps");
}

export function isMade(write: Write): boolean {
  if (write.kind === "time") return game.time.worldTime === write.to;
  if (write.kind === "token") return isTokenAt(write, write.to);
  if (write.kind === "item") return isItemWritten(write) === true;
  return documentOf(write)?.system.stamps.includes(write.id) ?? false;
}

/** Whether a write has yet to be made. One whose document has gone never can be. */
export function isOwed(write: Write): boolean {
  if (write.kind === "token") return isTokenAt(write, write.from);
  if (write.kind === "item") return isItemWritten(write) === false;
  if (write.kind === "time" || documentOf(write)) return !isMade(write);
  return write.kind === "card" && write.isNew;
}

function stampsWith(write: Write): string[] {
  return [...(documentOf(write)?.system.stamps ?? []), write.id].slice(-STAMPS_KEPT);
}

function fighterUpdate({ key, item, changes, cutOffs }: WriteOf<"fighter">): object {
  const actor = actorByKey(key);
  if (!actor) return {};
  const before = fighterOf(actor);
  const after = copyOf(before);
  applyChanges(after, changes);
  const updates = updatesBetween(before, after);
  if (item !== null) return updates.items[item] ?? {};
  return { ...withoutEffects(actor, updates.actor), ...(cutOffs && cutOffsUpdate(key, cutOffs.to)) };
}

function cardData(write: WriteOf<"card">, card: Card): object {
  const data = messageData({ ...copyOf(card), stamps: stampsWith(write) } as Card);
  return { ...(documentOf(write) ? { whisper: data.whisper, system: data.system } : data), _id: write.message };
}

function sendCards(writes: readonly WriteOf<"card">[]): Promise<unknown> {
  const messages = ChatMessage.implementation;
  const data = writes.flatMap((write) => (write.card ? [cardData(write, write.card)] : []));
  if (data.length === 0) return messages.deleteDocuments(writes.map(({ message }) => message));
  if (writes.some(documentOf)) return messages.updateDocuments(data as ChatMessage.UpdateData[]);
  return messages.createDocuments(data as ChatMessage.CreateData[], { keepId: true });
}

async function sendFighters(first: WriteOf<"fighter">, writes: readonly WriteOf<"fighter">[]): Promise<unknown> {
  const actor = actorByKey(first.key);
  const data = writes.map((write) => ({
    ...fighterUpdate(write),
    _id: write.item ?? actorByKey(write.key)?.id,
    "system.stamps": stampsWith(write),
  }));
  if (first.item !== null) return actor?.updateEmbeddedDocuments("Item", data);
  return actor?.isToken ? actor.update({ ...data[0] }) : Actor.implementation.updateDocuments(data);
}

/** Writes with the same name go in one call. Foundry takes one kind of document, under one parent, in each. */
export function batchOf(write: Write): string {
  if (write.kind === "item") return `${write.exists ? "new" : "deleted"} items of ${write.key}`;
  if (write.kind === "card") return `${!write.card ? "deleted" : documentOf(write) ? "changed" : "new"} cards`;
  if (write.kind === "fighter" && write.item !== null) return `items of ${write.key}`;
  return write.kind === "fighter" && write.key.startsWith("Actor") ? "actors" : write.id;
}

export async function sendBatch(batch: readonly Write[], isRetry: boolean): Promise<unknown> {
  const [first] = batch;
  if (!first) return;
  if (first.kind === "time") return game.time.advance(first.to - game.time.worldTime);
  if (first.kind === "token") return sendMove(first);
  if (first.kind === "card") return sendCards(batch as WriteOf<"card">[]);
  if (first.kind === "fighter") return sendFighters(first, batch as WriteOf<"fighter">[]);
  if (first.kind === "item") return sendItems(batch as WriteOf<"item">[]);
  if (first.kind !== "encounter") {
    const document = documentOf(first);
    return document?.update({ ...additions(first, document), "system.stamps": stampsWith(first) });
  }
  const combat = game.combats.get(first.encounter);
  if (!combat) return;
  const { data, options } = announceTurn(combat, first.update, first.worldSeconds ?? 0, isRetry);
  await documentOf(first)?.update({ ...data, ...copyOf(first.update), "system.stamps": stampsWith(first) }, options);
  return recordsCleared(combat);
}

/** The write that would take this one back. Except for a fighter's, it must be worked out before this one is made. */
export function inverseOf(write: Write): Write {
  const id = foundry.utils.randomID();
  const document = documentOf(write);
  if (write.kind === "fighter") {
    const cutOffs = write.cutOffs && { from: write.cutOffs.to, to: write.cutOffs.from };
    return { ...write, id, changes: reversed(write.changes), cutOffs };
  }
  if ("key" in write) return { ...oppositeOf(write), id };
  if (write.kind === "token") return { ...write, ...moveBack(write), id };
  if (write.kind === "time") return { ...write, id, to: game.time.worldTime };
  if (write.kind === "card")
    return { ...write, id, isNew: false, card: document ? copyOf(document.system as unknown as Card) : null };
  const earlier = Object.entries(write.update).map(([path, value]): [string, unknown] => {
    const stored: unknown = document && foundry.utils.getProperty(document, path);
    // A keyed entry that is new goes back to empty.
    return [path, stored === undefined ? (Array.isArray(value) ? [] : "") : stored];
  });
  return { ...write, id, update: copyOf(Object.fromEntries(earlier)), worldSeconds: -(write.worldSeconds ?? 0) };
}
