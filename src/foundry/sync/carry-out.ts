import type { Write } from "../../play/draft/plan.ts";
import { breathe, pause } from "../breathing.ts";
import { actorByKey } from "../fighters.ts";
import { assertLease } from "./lease.ts";
import { batchOf, isOwed, sendBatch } from "./writes.ts";

/** A client applies a whole batch without a pause, so many actors go as several batches. */
const ACTORS_IN_A_BATCH = 20;
const SUSPICIOUSLY_SLOW = 5000;

export class WriteFailed extends Error {}

/** Sends a write until `isDone`, twice at most, since a failed update can resolve quietly. */
export async function writeAndCheck(
  send: (isRetry: boolean) => Promise<unknown>,
  isDone: () => boolean,
  lease: string,
): Promise<void> {
  let reason = "";
  for (let attempt = 0; ; attempt += 1) {
    assertLease(lease);
    if (isDone()) return;
    if (attempt === 2) throw new WriteFailed(reason);
    const began = Date.now();
    await send(attempt > 0).catch(
      (error: unknown) => (reason = error instanceof Error ? error.message : String(error)),
    );
    // A tab that slept through the write may have been replaced, so it reads its waiting messages before it goes on.
    if (Date.now() - began > SUSPICIOUSLY_SLOW) await game.time.sync();
  }
}

function inBatches(writes: readonly Write[]): Write[][] {
  const batches = new Map<string, Write[]>();
  let actors = 0;
  for (const write of writes) {
    const kind = batchOf(write);
    const name = kind === "actors" ? `actors.${Math.floor(actors++ / ACTORS_IN_A_BATCH)}` : kind;
    batches.set(name, [...(batches.get(name) ?? []), write]);
  }
  return [...batches.values()];
}

/** Sends all of the writes without waiting for any, and then waits until each has been made or has failed. */
async function sendTogether(writes: readonly Write[], lease: string): Promise<void> {
  const failures: unknown[] = [];
  const sent: Promise<unknown>[] = [];
  for (const batch of inBatches(writes)) {
    const send = (isRetry: boolean): Promise<unknown> => sendBatch(batch.filter(isOwed), isRetry);
    sent.push(writeAndCheck(send, () => !batch.some(isOwed), lease).catch((error: unknown) => failures.push(error)));
    // Foundry does most of a batch's work after the call has returned, too late for `breathe` to count it.
    await (batch.length < ACTORS_IN_A_BATCH ? breathe() : pause());
  }
  await Promise.all(sent);
  if (failures.length > 0) throw failures[0];
}

/**
 * Makes each write of a plan whose document does not already bear its stamp. An actor whose unlinked token is in
 * the plan too waits for the rest: the token would otherwise inherit the actor's change, and then add its own to that.
 * An item is also deleted last, once it has arrived wherever it is going.
 */
export async function carryOut(plan: readonly Write[], lease: string): Promise<void> {
  const tokens = plan.map((write) => ("key" in write ? actorByKey(write.key)?.token : null));
  const inheritedFrom = new Set(tokens.map((token) => token && `Actor.${token.actorId}`));
  const waits = (write: Write): boolean =>
    ("key" in write && inheritedFrom.has(write.key)) || (write.kind === "item" && !write.exists);
  for (const later of [false, true])
    await sendTogether(
      plan.filter((write) => waits(write) === later),
      lease,
    );
}
