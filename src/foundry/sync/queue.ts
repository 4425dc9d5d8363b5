import { problemText } from "../applications/words.ts";
import { notify } from "../compatibility.ts";
import { assertTerm, currentTerm, Deposed } from "./lease.ts";
import { updateMirrors } from "./mirrors.ts";
import { commit, finishPlan, ledger, Stalled } from "./pending-writes.ts";
import type { Receipt } from "./receipts.ts";
import { world } from "../world.ts";
import { carryOutRequest } from "../../play/dispatch.ts";
import { Draft } from "../../play/draft/draft.ts";
import { Refused, type Result } from "../../play/problem.ts";
import { readRequest, type Request } from "../../play/requests.ts";
import type { User } from "../../play/world.ts";

const ANSWERS_KEPT = 500;

let line: {
  term: string;
  tail: Promise<unknown>;
  waiting: number;
  answers: Map<string, Promise<Result | null>>;
} | null = null;
let onCommitted: (keys: ReadonlySet<string>) => void = () => {};

/** `callback` gets the keys of the fighters that the plan changed. */
export function afterEachPlan(callback: typeof onCommitted): void {
  onCommitted = callback;
}

export function isWriting(): boolean {
  return line !== null && line.waiting > 0;
}

/** Each spell as the writer starts a new line, since a write that was cut off may never resolve. */
function lineFor(term: string): NonNullable<typeof line> {
  if (line?.term !== term) line = { term, tail: Promise.resolve(), waiting: 0, answers: new Map() };
  return line;
}

/** An earlier job's plan that had to be taken back is no reason to refuse this one. */
function reportEarlier(error: unknown): void {
  if (!(error instanceof Refused)) throw error;
  notify("error", problemText(error.problem));
}

/** Runs work after all that came before it. Resolves null if this tab is not the writer, or cannot write for now. */
export function enqueue<Value>(work: (term: string) => Promise<Value>): Promise<Value | null> {
  const term = currentTerm();
  if (!term) return Promise.resolve(null);
  const own = lineFor(term);
  own.waiting += 1;
  const turn = own.tail.then(async () => {
    try {
      assertTerm(term);
      await finishPlan(term).catch(reportEarlier);
      return await work(term);
    } catch (error) {
      if (error instanceof Deposed || error instanceof Stalled || currentTerm() !== term) return null;
      throw error;
    } finally {
      own.waiting -= 1;
    }
  });
  own.tail = turn.catch(() => undefined);
  return turn;
}

/** Lets a job draft its changes, then stores and carries out the plan. Returns the ids of the cards in it. */
export async function runJob(
  job: (draft: Draft) => Promise<void>,
  term: string,
  asked?: Omit<Receipt, "cards">,
): Promise<string[]> {
  const draft = new Draft(world, ledger());
  await job(draft);
  const plan = draft.toPlan();
  const cards = plan.flatMap((write) => (write.kind === "card" ? [write.message] : []));
  if (plan.length === 0 && draft.time === ledger().time) return cards;

  await commit(plan, asked ? { ...asked, cards: cards.slice(0, 8) } : null, draft.time, term);
  const keys = new Set(plan.flatMap((write) => (write.kind === "fighter" ? [write.key] : [])));
  // The job is done whatever becomes of its mirrors, which the review that follows it tries again.
  await updateMirrors(keys, term).catch((error: unknown) => error instanceof Deposed || console.warn(error));
  for (const callback of draft.afterwards) callback();
  onCommitted(keys);
  return cards;
}

function refusal(error: unknown): Result {
  if (error instanceof Refused) return { ok: false, problem: error.problem };
  console.error(error);
  return { ok: false, problem: new Refused("unexpected", { reason: String(error) }).problem };
}

/** Checks a request and carries it out, once however often it comes. Resolves null if it must be sent again. */
export function submit(sent: unknown, user: User): Promise<Result | null> {
  const term = currentTerm();
  if (!term) return Promise.resolve(null);
  let request: Request;
  try {
    request = readRequest(world, sent);
  } catch (error) {
    return Promise.resolve(refusal(error));
  }
  const asked = { user: user.id, id: request.id };

  const { answers } = lineFor(term);
  const name = `${asked.user}.${asked.id}`;
  const answer =
    answers.get(name) ??
    enqueue(async (): Promise<Result> => {
      const receipt = ledger().receipts.find(({ id, user: sender }) => id === asked.id && sender === asked.user);
      const cards = receipt?.cards ?? (await runJob((draft) => carryOutRequest({ draft, request, user }), term, asked));
      return { ok: true, cards };
    }).catch(refusal);
  answers.set(name, answer);
  void answer.then((result) => result ?? answers.delete(name));
  const [oldest = ""] = answers.keys();
  if (answers.size > ANSWERS_KEPT) answers.delete(oldest);
  return answer;
}
