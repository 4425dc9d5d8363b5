import { type Write } from "../../play/draft/plan.ts";
import { Refused } from "../../play/problem.ts";
import { saveSetting, setting } from "../settings.ts";
import { carryOut, writeAndCheck, WriteFailed } from "./carry-out.ts";
import { currentTerm } from "./lease.ts";
import { withReceipt, type Receipt } from "./receipts.ts";
import { inverseOf, isMade } from "./writes.ts";

/*
 * The ledger is a world setting that holds the last job's plan. The plan is stored before any of it is carried out,
 * and jobs run one at a time, so only that plan can be unfinished. The stamp of its last write marks it done.
 */

export interface Ledger {
  /** How many plans there have been. */
  order: number;
  /** The writer's term in which it was stored. */
  term: string;
  plan: Write[];
  /** The request that the plan carries out, or blank. */
  request: string;
  receipts: Receipt[];
  /** The world time that fighters outside combat have reached, or null before any GM has been here. */
  time: number | null;
  /** What any writer needs to take the plan back: inverses by write, and the time before. Null for a plan that does that. */
  before: { inverses: Record<string, Write>; time: number | null } | null;
}

const EMPTY: Ledger = { order: 0, term: "", plan: [], request: "", receipts: [], time: null, before: null };

/** A plan can be neither finished nor taken back for now. It stands, unanswered, and each later job tries it again. */
export class Stalled extends Error {}

/** The writer goes by its own copy, which a late write from the writer before it cannot replace. */
let own: { term: string; ledger: Ledger; finished: boolean } | null = null;

const stored = (): Ledger => ({ ...EMPTY, ...setting("ledger") });

function ownCopy(term: string): NonNullable<typeof own> {
  if (own?.term !== term) own = { term, ledger: stored(), finished: false };
  return own;
}

export function ledger(): Ledger {
  const term = currentTerm();
  return term ? ownCopy(term).ledger : stored();
}

const isStored = ({ order, term }: Ledger, found = stored()): boolean => found.order === order && found.term === term;

export function isOverwritten(): boolean {
  return !isStored(ledger());
}

async function store(contents: Omit<Ledger, "order" | "term">, term: string): Promise<void> {
  const next = { ...contents, order: ledger().order + 1, term };
  await writeAndCheck(
    () => saveSetting("ledger", next),
    () => isStored(next),
    term,
  );
  own = { term, ledger: next, finished: false };
}

/** Takes back what a failed plan had written, as a plan of its own. */
async function takeBack(term: string): Promise<void> {
  const { plan: failed, request, receipts, before } = ledger();
  const plan = failed.filter(isMade).map((made) => before?.inverses[made.id] ?? inverseOf(made));
  const kept = receipts.filter(({ id }) => id !== request);
  await store({ plan, request: "", receipts: kept, time: before?.time ?? null, before: null }, term).catch(
    (error: unknown) => {
      throw error instanceof WriteFailed ? new Stalled() : error;
    },
  );
  await finishPlan(term);
}

/** Finishes the stored plan if it is not done. Throws `Refused` if it could not be, once it has been taken back. */
export async function finishPlan(term: string): Promise<void> {
  const state = ownCopy(term);
  const { plan, before } = state.ledger;
  const last = plan.at(-1);
  try {
    if (!state.finished && (!last || last.kind === "fighter" || !isMade(last))) await carryOut(plan, term);
    state.finished = true;
  } catch (error) {
    if (!(error instanceof WriteFailed)) throw error;
    if (before) await takeBack(term);
    state.finished = true;
    throw new Refused(before ? "writeFailed" : "halfWritten", { reason: error.message });
  }
}

/** Stores a plan, with the receipt that makes its request unrepeatable, and carries it out. */
export async function commit(plan: Write[], receipt: Receipt | null, time: number | null, term: string): Promise<void> {
  const { receipts, time: timeBefore } = ledger();
  // A fighter's changes are their own inverse's data, and nothing can fail after the last write.
  const overwriting = plan.slice(0, -1).filter((write) => write.kind !== "fighter");
  const before = {
    inverses: Object.fromEntries(overwriting.map((write) => [write.id, inverseOf(write)])),
    time: timeBefore,
  };
  const contents = {
    plan,
    request: receipt?.id ?? "",
    receipts: receipt ? withReceipt(receipts, receipt) : receipts,
    time,
    before,
  };
  await store(contents, term).catch((error: unknown) => {
    throw error instanceof WriteFailed ? new Refused("writeFailed", { reason: error.message }) : error;
  });
  await finishPlan(term);
}
