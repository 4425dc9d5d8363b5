import { registerAtWork, showAtWork } from "../applications/at-work.ts";
import { localize, problemText } from "../applications/words.ts";
import { currentMode, notify } from "../compatibility.ts";
import { worldIsNewer } from "../data/version.ts";
import { entersDiceByHand } from "../dice.ts";
import type { FighterActor } from "../fighters.ts";
import { refOf, shownName } from "../secrecy.ts";
import { currentLease, possibleWriters, writerIsAnotherUser } from "./lease.ts";
import { submit } from "./queue.ts";
import { newRequestId } from "./receipts.ts";
import { listen, signal } from "./socket.ts";
import { Refused, type Problem, type Result } from "../../play/problem.ts";
import type { Intent, Request } from "../../play/requests.ts";

interface Pending {
  request: Request;
  sent: number;
}

const RESEND_EVERY = 1000;
const WARN_AFTER = 6000;
const GIVE_UP_AFTER = 5 * 60_000;

/**
 * Requests that no writer has answered yet. They are kept for the tab, so that a reload sends them again. Only the
 * oldest is out at a time, so they are carried out in order, and its receipt cannot be crowded out by the tab's others.
 */
const outbox = new Map<string, Pending & { resolve: (result: Result) => void; warned: boolean }>();
const outboxName = (): string => `fracas.outbox.${game.world.id}.${game.user.id}`;

function saveOutbox(): void {
  const pending: Pending[] = [...outbox.values()].map(({ request: each, sent }) => ({ request: each, sent }));
  sessionStorage.setItem(outboxName(), JSON.stringify(pending));
}

function takeAnswer(id: string, result: Result | null): void {
  const pending = outbox.get(id);
  if (!pending || !result) return;
  outbox.delete(id);
  saveOutbox();
  Hooks.callAll("fracas.requestAnswered", pending.request, result);
  pending.resolve(result);
  resendRequests();
}

const failure = (key: string, data?: Record<string, string>): Result => ({
  ok: false,
  problem: new Refused(key, data).problem,
});

export function resendRequests(): void {
  const [pending] = outbox.values();
  if (!pending) return;
  const { id } = pending.request;
  const waited = Date.now() - pending.sent;
  if (waited > GIVE_UP_AFTER) return takeAnswer(id, failure("noAnswer"));
  if (currentLease()) void submit(pending.request, game.user).then((result) => takeAnswer(id, result));
  else signal("request", { request: pending.request });
  if (waited < WARN_AFTER || pending.warned || !writerIsAnotherUser()) return;
  for (const each of outbox.values()) each.warned = true;
  notify("warn", localize("FRACAS.Notice.waiting"));
}

function send(pending: Pending): Promise<Result> {
  return new Promise((resolve) => {
    outbox.set(pending.request.id, { ...pending, resolve, warned: false });
    saveOutbox();
    if (outbox.size === 1) resendRequests();
  });
}

async function gmOverrules(problem: Problem): Promise<boolean> {
  const paragraph = document.createElement("p");
  paragraph.textContent = problemText(problem);
  const content = document.createElement("div");
  content.append(paragraph);
  const agreed = await foundry.applications.api.DialogV2.confirm({
    classes: ["fracas"],
    window: { title: "FRACAS.Overrule.title" },
    position: { width: 420 },
    content,
    yes: { label: `FRACAS.Overrule.${problem.key}` },
    no: { label: "FRACAS.Overrule.cancel" },
  });
  return agreed === true;
}

function told(result: Result): Result {
  if (!result.ok) notify("warn", problemText(result.problem));
  return result;
}

async function sendAndTell(pending: Pending): Promise<Result> {
  const result = await send(pending);
  if (result.ok || !result.problem.overrulable || !game.user.isGM) return told(result);
  if (!(await gmOverrules(result.problem))) return result;
  return told(await send({ request: { ...pending.request, id: newRequestId(), force: true }, sent: Date.now() }));
}

/**
 * Sends an intent to the writer until it answers, and tells the user if it is refused. The intent is built, and so its
 * dice rolled, only once it is known that there is a GM and that these fighters are the user's.
 */
export async function requestAfter(fighters: readonly FighterActor[], build: () => Promise<Intent>): Promise<Result> {
  const foreign = fighters.find((actor) => !actor.isOwner);
  if (foreign) return told(failure("notYours", { name: shownName(refOf(foreign)) }));
  if (worldIsNewer()) return told(failure("newerWorld"));
  if (possibleWriters().length === 0) return told(failure(game.users.activeGM ? "noWriter" : "noGm"));
  return showAtWork(async () => {
    const intent = await build();
    const sent = { id: newRequestId(), intent, mode: currentMode(), ownDice: entersDiceByHand(), force: false };
    return sendAndTell({ request: sent, sent: Date.now() });
  });
}

export function request(intent: Intent): Promise<Result> {
  return requestAfter([], () => Promise.resolve(intent));
}

/** Starts this client's side of the exchange, and the writer's side for when it is the writer. */
export function openRequests(): void {
  registerAtWork();
  listen("result", ({ id, to, result }) => to === game.user.id && takeAnswer(id, result));
  listen("request", ({ request: sent }, user) => {
    const claimed = (sent as { id?: unknown } | null | undefined)?.id;
    const id = typeof claimed === "string" ? claimed.slice(0, 16) : "";
    void submit(sent, user).then((result) => result && signal("result", { id, to: user.id, result }));
  });
  setInterval(resendRequests, RESEND_EVERY);
  for (const pending of JSON.parse(sessionStorage.getItem(outboxName()) ?? "[]") as Pending[])
    void sendAndTell(pending);
}
