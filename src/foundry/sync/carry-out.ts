import { type Write } from "../../play/draft/plan.ts";
import { assertTerm } from "./lease.ts";
import { isSettled, makeWrite } from "./writes.ts";

const AT_ONCE = 20;
const SUSPICIOUSLY_SLOW = 5000;
const CATCH_UP = 500;

export class WriteFailed extends Error {}

/**
 * Makes a write until `isDone`, twice at most, since a failed update can resolve quietly. A tab that slept through a
 * write may have been passed over, so it reads its waiting messages before it goes on.
 */
export async function writeAndCheck(
  write: (isRetry: boolean) => Promise<void>,
  isDone: () => boolean,
  term: string,
): Promise<void> {
  let reason = "";
  for (let attempt = 0; ; attempt += 1) {
    assertTerm(term);
    if (isDone()) return;
    if (attempt === 2) throw new WriteFailed(reason);
    const began = Date.now();
    await write(attempt > 0).catch(
      (error: unknown) => (reason = error instanceof Error ? error.message : String(error)),
    );
    if (Date.now() - began > SUSPICIOUSLY_SLOW) await new Promise((resolve) => setTimeout(resolve, CATCH_UP));
  }
}

/** Fighters' writes go side by side, tokens before the actors that they may inherit from. The rest go in order. */
function inWaves(plan: readonly Write[]): Write[][][] {
  const byFighter = new Map<string, Write[]>();
  for (const each of plan)
    if (each.kind === "fighter") byFighter.set(each.key, [...(byFighter.get(each.key) ?? []), each]);
  const waves: Write[][][] = [];
  for (const kind of ["Scene", "Actor"]) {
    const lanes = [...byFighter].filter(([key]) => key.startsWith(kind)).map(([, lane]) => lane);
    for (let from = 0; from < lanes.length; from += AT_ONCE) waves.push(lanes.slice(from, from + AT_ONCE));
  }
  return [...waves, [plan.filter((each) => each.kind !== "fighter")]];
}

/** Makes each write of a plan whose document does not already bear its stamp. */
export async function carryOut(plan: readonly Write[], term: string): Promise<void> {
  const runLane = async (lane: Write[]): Promise<void> => {
    for (const each of lane)
      await writeAndCheck(
        (isRetry) => makeWrite(each, isRetry),
        () => isSettled(each),
        term,
      );
  };
  for (const wave of inWaves(plan)) {
    const failure = (await Promise.allSettled(wave.map(runLane))).find((outcome) => outcome.status === "rejected");
    if (failure) throw failure.reason;
  }
}
