import { applyChanges, copyOf, reversed } from "../../engine/changes.ts";
import { updatesBetween } from "../../files/stored/from-fighter.ts";
import { cutOffsUpdate } from "../cut-offs.ts";
import { announceTurn } from "../documents/turn-events.ts";
import { withoutEffects } from "../effects.ts";
import { actorByKey, fighterOf } from "../fighters.ts";
import { messageData } from "../applications/cards/message-data.ts";
import type { Card } from "../../play/card.ts";
import type { Write } from "../../play/draft/plan.ts";

/** Any document that takes stamps. */
interface Stamped {
  name?: string | null;
  system: { stamps: string[] };
  update(data: object, options?: object): Promise<unknown>;
  delete(): Promise<unknown>;
}

const STAMPS_KEPT = 4;

function documentOf(write: Write): Stamped | undefined {
  let found: unknown;
  if (write.kind === "encounter") found = game.combats.get(write.encounter);
  else if (write.kind === "card") found = game.messages.get(write.message);
  else if (write.kind === "fighter") {
    const actor = actorByKey(write.key);
    found = write.item === null ? actor : actor?.items.get(write.item);
  }
  return (found ?? undefined) as Stamped | undefined;
}

export function isMade(write: Write): boolean {
  if (write.kind === "time") return game.time.worldTime === write.to;
  return documentOf(write)?.system.stamps.includes(write.id) ?? false;
}

/** Whether a write has been made, or never can be because its document has gone. */
export function isSettled(write: Write): boolean {
  if (write.kind === "time" || documentOf(write)) return isMade(write);
  return !(write.kind === "card" && write.isNew);
}

function fighterUpdate({ key, item, changes, cutOffs }: Extract<Write, { kind: "fighter" }>): object {
  const actor = actorByKey(key);
  if (!actor) return {};
  const before = fighterOf(actor);
  const after = copyOf(before);
  applyChanges(after, changes);
  const updates = updatesBetween(before, after);
  if (item !== null) return updates.items[item] ?? {};
  return { ...withoutEffects(actor, updates.actor), ...(cutOffs && cutOffsUpdate(key, cutOffs.to)) };
}

export async function makeWrite(write: Write, isRetry: boolean): Promise<void> {
  if (write.kind === "time") return void (await game.time.advance(write.to - game.time.worldTime));
  const document = documentOf(write);
  const stamps = [...(document?.system.stamps ?? []), write.id].slice(-STAMPS_KEPT);
  if (write.kind === "fighter") await document?.update({ ...fighterUpdate(write), "system.stamps": stamps });
  else if (write.kind === "encounter") {
    const combat = game.combats.get(write.encounter);
    const turn = combat && announceTurn(combat, write.update, write.worldSeconds ?? 0, isRetry);
    if (turn) await document?.update({ ...turn.data, ...copyOf(write.update), "system.stamps": stamps }, turn.options);
  } else if (!write.card) await document?.delete();
  else {
    const data = messageData({ ...copyOf(write.card), stamps } as Card);
    if (document) await document.update({ whisper: data.whisper, system: data.system });
    else await ChatMessage.implementation.create({ ...data, _id: write.message }, { keepId: true });
  }
}

/** The write that would take this one back. Except for a fighter's, it must be worked out before this one is made. */
export function inverseOf(write: Write): Write {
  const id = foundry.utils.randomID();
  const document = documentOf(write);
  if (write.kind === "fighter") {
    const cutOffs = write.cutOffs && { from: write.cutOffs.to, to: write.cutOffs.from };
    return { ...write, id, changes: reversed(write.changes), cutOffs };
  }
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
