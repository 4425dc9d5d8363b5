import type { Progress, Write } from "../../play/draft/plan.ts";
import { Refused } from "../../play/problem.ts";
import { breathe } from "../breathing.ts";
import { saveSetting, setting } from "../settings.ts";
import { carryOut, writeAndCheck, WriteFailed } from "./carry-out.ts";
import { withReceipt, type Receipt } from "./receipts.ts";
import { inverseOf, isMade, isOwed } from "./writes.ts";

/*
 * The `ledger` world setting holds the last job's plan. A plan is stored before any of it is carried out, and jobs run
 * one at a time, so only that plan can be unfinished. It is finished once each of its documents bears its stamp.
 */

export interface StoredPlan extends Progress {
  /** The lease under which it was stored. */
  term: string;
  plan: Write[];
  /** The id of the request that the plan carries out, or blank. */
  request: string;
  receipts: Receipt[];
  /** What any writer needs to take the plan back: inverses by write, and the time before. Null for a plan that does that. */
  before: { inverses: Record<string, Write>; time: number | null } | null;
}

const EMPTY: StoredPlan = { order: 0, term: "", plan: [], request: "", receipts: [], time: null, before: null };

/** The news that a writer has gone can overtake its last writes, so the next writer gives them this long to arrive. */
const LATE_WRITES = 1000;

/** A plan can be neither finished nor taken back for now. It stands, unanswered, and each later job tries it again. */
export class Stalled extends Error {}

const stored = (): StoredPlan => ({ ...EMPTY, ...setting("ledger") });
const isStored = ({ order, term }: StoredPlan, found = stored()): boolean =>
  found.order === order && found.term === term;

/** A fighter's changes are their own inverse. Any other write's must be worked out before it is made. */
function inversesOf(plan: readonly Write[]): Record<string, Write> {
  const overwriting = plan.filter((write) => write.kind !== "fighter" && isOwed(write));
  return Object.fromEntries(overwriting.map((write) => [write.id, inverseOf(write)]));
}

/** Stores and carries out one writer's plans. It goes by its own copy, which an earlier writer's late write cannot replace. */
export class PlanStore {
  readonly lease: string;
  last = stored();
  private isFinished = false;

  constructor(lease: string) {
    this.lease = lease;
    // Release 1.0 stored no inverse for a plan's last write.
    const { plan, before } = this.last;
    if (before) this.last.before = { ...before, inverses: { ...inversesOf(plan), ...before.inverses } };
  }

  /** Finishes the last plan if it is not done. Throws `Refused` if it could not be, once it has been taken back. */
  async finish(): Promise<void> {
    if (this.isFinished) return;
    const { plan, before, term } = this.last;
    if (term !== this.lease && plan.some(isOwed)) await new Promise((resolve) => setTimeout(resolve, LATE_WRITES));
    try {
      await carryOut(plan, this.lease);
      this.isFinished = true;
    } catch (error) {
      if (!(error instanceof WriteFailed)) throw error;
      if (before) await this.takeBack(before);
      this.isFinished = true;
      throw new Refused(before ? "writeFailed" : "halfWritten", { reason: error.message });
    }
  }

  /** Stores a plan, with the receipt that makes its request unrepeatable, and carries it out. */
  async commit(plan: Write[], time: number | null, receipt?: Receipt): Promise<void> {
    await breathe();
    const before = { inverses: inversesOf(plan), time: this.last.time };
    const receipts = receipt ? withReceipt(this.last.receipts, receipt) : this.last.receipts;
    await this.store({ plan, request: receipt?.id ?? "", receipts, time, before }).catch((error: unknown) => {
      throw error instanceof WriteFailed ? new Refused("writeFailed", { reason: error.message }) : error;
    });
    await breathe();
    await this.finish();
  }

  /** Notes world time in which nothing happened. The next writer can run it again, so it is not worth a write. */
  skipTo(time: number | null): void {
    this.last = { ...this.last, time };
  }

  /**
   * The finished plan would look unfinished to the next writer, as when its card is deleted or world time moves on. A
   * player can delete an item or move a token while no writer is here, so a plan that wrote either always could.
   */
  looksUnfinished(): boolean {
    return this.last.plan.some((write) => write.kind === "item" || write.kind === "token" || isOwed(write));
  }

  /** A writer that was replaced while it slept may store one more plan as it wakes. That plan must never be begun. */
  isOverwritten(): boolean {
    return !isStored(this.last);
  }

  /** Stores an empty plan if what is stored would mislead the next writer. */
  async checkpoint(): Promise<void> {
    const { time } = this.last;
    if (this.isOverwritten() || this.looksUnfinished() || time !== stored().time) await this.commit([], time);
  }

  private async store(contents: Omit<StoredPlan, "order" | "term">): Promise<void> {
    const next = { ...contents, order: this.last.order + 1, term: this.lease };
    await writeAndCheck(
      () => saveSetting("ledger", next),
      () => isStored(next),
      this.lease,
    );
    [this.last, this.isFinished] = [next, false];
  }

  /** Takes back what a failed plan had written, its card included, as a plan of its own. */
  private async takeBack({ inverses, time }: NonNullable<StoredPlan["before"]>): Promise<void> {
    const plan = this.last.plan.filter(isMade).map((made) => inverses[made.id] ?? inverseOf(made));
    const receipts = this.last.receipts.filter(({ id }) => id !== this.last.request);
    await this.store({ plan, request: "", receipts, time, before: null }).catch((error: unknown) => {
      throw error instanceof WriteFailed ? new Stalled() : error;
    });
    await this.finish();
  }
}
