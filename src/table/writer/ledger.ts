import { Refused } from "../problem.ts";
import { saveSetting, setting } from "../settings.ts";
import { assertTerm } from "./lease.ts";
import { inverseOf, isSettled, isStamped, makeWrite, type Write } from "./writes.ts";

/*
 * The ledger is a world setting that holds the last job's plan. The plan is stored before any of it is carried out,
 * and jobs run one at a time, so only that plan can be unfinished. The stamp of its last write marks it done.
 */

/** A request that has been carried out, and the cards that it made. */
export interface Receipt {
  user: string;
  id: string;
  cards: string[];
}

export interface Ledger {
  /** How many plans there have been. */
  order: number;
  plan: Write[];
  /** The request that the plan carries out, or blank. */
  request: string;
  receipts: Receipt[];
  /** The world time that fighters outside combat have reached, or null before any GM has been here. */
  time: number | null;
}

const RECEIPTS_PER_USER = 20;
const AT_ONCE = 20;

/** The order of the last plan that this tab has seen finished. */
let finished = -1;

export function ledger(): Ledger {
  return { order: 0, plan: [], request: "", receipts: [], time: null, ...setting("ledger") };
}

class WriteFailed extends Error {}

/** A failed update can resolve quietly, so each is read back, and tried once more. */
async function write(each: Write, term: string): Promise<void> {
  let reason = "";
  for (let attempt = 0; attempt < 2; attempt += 1) {
    assertTerm(term);
    if (isSettled(each)) return;
    await makeWrite(each).catch((error: unknown) => (reason = error instanceof Error ? error.message : String(error)));
  }
  assertTerm(term);
  if (!isSettled(each)) throw new WriteFailed(reason);
}

/** Fighters' writes go side by side, tokens before the actors that they may inherit from. The rest go in order. */
function inWaves(plan: readonly Write[]): Write[][][] {
  const byFighter = new Map<string, Write[]>();
  for (const each of plan) if (each.kind === "fighter") byFighter.set(each.key, [...(byFighter.get(each.key) ?? []), each]);
  const waves: Write[][][] = [];
  for (const kind of ["Scene", "Actor"]) {
    const lanes = [...byFighter].filter(([key]) => key.startsWith(kind)).map(([, lane]) => lane);
    for (let from = 0; from < lanes.length; from += AT_ONCE) waves.push(lanes.slice(from, from + AT_ONCE));
  }
  return [...waves, [plan.filter((each) => each.kind !== "fighter")]];
}

async function carryOut(plan: readonly Write[], term: string, inverses: Map<Write, Write>): Promise<void> {
  const runLane = async (lane: Write[]): Promise<void> => {
    for (const each of lane) {
      if (each.kind === "fighter" || !isSettled(each)) inverses.set(each, inverseOf(each));
      await write(each, term);
    }
  };
  for (const wave of inWaves(plan)) {
    const failure = (await Promise.allSettled(wave.map(runLane))).find((outcome) => outcome.status === "rejected");
    if (failure) throw failure.reason;
  }
}

async function store(next: Ledger, term: string): Promise<void> {
  assertTerm(term);
  const reason = await saveSetting("ledger", next).then(() => "", String);
  assertTerm(term);
  if (ledger().order !== next.order) throw new Refused("writeFailed", { reason });
}

/** Takes back what a failed plan had written, as a plan of its own, and says why. */
async function abandon(failure: WriteFailed, inverses: Map<Write, Write>, time: number | null, term: string): Promise<never> {
  const { order, request, receipts } = ledger();
  const plan = [...inverses].filter(([made]) => isStamped(made)).map(([, inverse]) => inverse);
  const data = { reason: failure.message };
  await store({ order: order + 1, plan, request: "", receipts: receipts.filter(({ id }) => id !== request), time }, term);
  finished = order + 1;
  try {
    await carryOut(plan, term, new Map());
  } catch (error) {
    throw error instanceof WriteFailed ? new Refused("halfWritten", data) : error;
  }
  throw new Refused("writeFailed", data);
}

/** Finishes the stored plan if it is not done, skipping each document that already bears its stamp. */
export async function finishPlan(term: string, timeBefore = ledger().time): Promise<void> {
  const { order, plan } = ledger();
  if (order === finished) return;
  const last = plan.at(-1);
  const inverses = new Map<Write, Write>();
  try {
    if (!last || last.kind === "fighter" || !isStamped(last)) await carryOut(plan, term, inverses);
    finished = order;
  } catch (error) {
    if (!(error instanceof WriteFailed)) throw error;
    await abandon(error, inverses, timeBefore, term);
  }
}

/** Stores a plan, with the receipt that makes its request unrepeatable, and carries it out. */
export async function commit(plan: Write[], receipt: Receipt | null, time: number | null, term: string): Promise<void> {
  const before = ledger();
  const own = before.receipts.filter(({ user }) => user === receipt?.user).slice(1 - RECEIPTS_PER_USER);
  const others = before.receipts.filter(({ user }) => user !== receipt?.user);
  const receipts = [...others, ...own, ...(receipt ? [receipt] : [])];
  await store({ order: before.order + 1, plan, request: receipt?.id ?? "", receipts, time }, term);
  await finishPlan(term, before.time);
}
