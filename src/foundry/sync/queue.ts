import { problemText } from "../applications/words.ts";
import { notify } from "../compatibility.ts";
import { assertLease, currentLease, LeaseLost } from "./lease.ts";
import type { Receipt } from "./receipts.ts";
import { PlanStore, Stalled } from "./stored-plan.ts";
import { world } from "../world.ts";
import { carryOutRequest } from "../../play/dispatch.ts";
import { Draft } from "../../play/draft/draft.ts";
import type { Write } from "../../play/draft/plan.ts";
import { Refused, type Result } from "../../play/problem.ts";
import { readRequest, type Request } from "../../play/requests.ts";
import type { User } from "../../play/world.ts";
import { untilMirrored } from "./mirror-wait.ts";

const ANSWERS_KEPT = 500;

/** The work of one writer. Each lease starts a new one, since a write that was cut off may never resolve. */
interface Queue {
  plans: PlanStore;
  tail: Promise<unknown>;
  waiting: number;
  /** By user and request id. */
  answers: Map<string, Promise<Result | null>>;
}

let current: Queue | null = null;
let onPlanDone: (keys: readonly string[]) => void = () => {};

/** `callback` gets the keys of the fighters that the plan wrote to, even if it was then taken back. */
export function afterEachPlan(callback: typeof onPlanDone): void {
  onPlanDone = callback;
}

export function isWriting(): boolean {
  return current !== null && current.waiting > 0;
}

function currentQueue(): Queue | null {
  const lease = currentLease();
  if (!lease) return null;
  if (current?.plans.lease !== lease)
    current = { plans: new PlanStore(lease), tail: Promise.resolve(), waiting: 0, answers: new Map() };
  return current;
}

/** An earlier job's plan that had to be taken back is no reason to refuse this one. */
function reportEarlier(error: unknown): void {
  if (!(error instanceof Refused)) throw error;
  notify("error", problemText(error.problem));
}

/** Runs work after all that came before it. Resolves null if this tab is not the writer, or cannot write for now. */
export function enqueue<Value>(work: (plans: PlanStore) => Promise<Value>): Promise<Value | null> {
  const queue = currentQueue();
  if (!queue) return Promise.resolve(null);
  const { plans } = queue;
  queue.waiting += 1;
  const done = queue.tail.then(async () => {
    try {
      assertLease(plans.lease);
      await plans.finish().catch(reportEarlier);
      return await work(plans);
    } catch (error) {
      if (error instanceof LeaseLost || error instanceof Stalled || currentLease() !== plans.lease) return null;
      throw error;
    } finally {
      queue.waiting -= 1;
    }
  });
  queue.tail = done.catch(() => undefined);
  return done;
}

export const keysWrittenBy = (plan: readonly Write[]): string[] =>
  plan.flatMap((write) => ("key" in write ? [write.key] : []));

let announced: Promise<void> = Promise.resolve();

/** Fires a plan's `fracas.apply` hooks beside the queue, in the order of the plans, once its fighters' icons are up. */
function announce(callbacks: readonly (() => void)[], keys: readonly string[]): void {
  announced = Promise.all([announced, untilMirrored(keys)])
    .then(() => callbacks.forEach((callback) => callback()))
    .catch(console.error);
}

/** Resolves once the hooks of every plan so far have fired at this client. */
export function untilAnnounced(): Promise<void> {
  return announced;
}

/** Lets a job draft its changes, then stores and carries out the plan. Returns the ids of the cards in it. */
export async function runJob(
  job: (draft: Draft) => Promise<void>,
  plans: PlanStore,
  asked?: Omit<Receipt, "cards">,
): Promise<string[]> {
  const draft = new Draft(world, plans.last);
  await job(draft);
  await world.breathe();
  const plan = draft.toPlan();
  const cards = plan.flatMap((write) => (write.kind === "card" ? [write.message] : []));
  if (plan.length === 0) {
    plans.skipTo(draft.time);
    return cards;
  }
  try {
    await plans.commit(plan, draft.time, asked && { ...asked, cards: cards.slice(0, 8) });
    if (draft.afterwards.length > 0) announce(draft.afterwards, keysWrittenBy(plan));
  } finally {
    onPlanDone(keysWrittenBy(plan));
  }
  return cards;
}

function refusal(error: unknown): Result {
  if (error instanceof Refused) return { ok: false, problem: error.problem };
  console.error(error);
  return { ok: false, problem: new Refused("unexpected", { reason: String(error) }).problem };
}

/** Checks a request and carries it out, once however often it comes. Resolves null if it must be sent again. */
export function submit(sent: unknown, user: User): Promise<Result | null> {
  const answers = currentQueue()?.answers;
  if (!answers) return Promise.resolve(null);
  let request: Request;
  try {
    request = readRequest(world, sent);
  } catch (error) {
    return Promise.resolve(refusal(error));
  }
  const asked = { user: user.id, id: request.id };

  const name = `${asked.user}.${asked.id}`;
  const answer =
    answers.get(name) ??
    enqueue(async (plans): Promise<Result> => {
      const receipt = plans.last.receipts.find(({ id, user: sender }) => id === asked.id && sender === asked.user);
      const cards =
        receipt?.cards ?? (await runJob((draft) => carryOutRequest({ draft, request, user }), plans, asked));
      return { ok: true, cards };
    }).catch(refusal);
  answers.set(name, answer);
  void answer.then((result) => result ?? answers.delete(name));
  const [oldest = ""] = answers.keys();
  if (answers.size > ANSWERS_KEPT) answers.delete(oldest);
  return answer;
}
